/** The manifests of the registry's games. They are kept apart from it because an embed's first frame needs none. */
import { scoreFileOf } from '../system/game-id.ts';
import type { Manifest } from '../system/manifest.ts';
import { GAME_IDS } from './registry.ts';

const FOUND = Object.values(import.meta.glob<Manifest>('./*/manifest.ts', { import: 'manifest', eager: true }));

/** A registered game has no command line and no kinds of file, and its one file is its Top Ten. */
export function manifestOf(id: string): Manifest {
  const plain = {
    id,
    title: id,
    platform: '',
    prompt: '',
    example: '',
    blurb: '',
    paths: [scoreFileOf(id)],
    fileKinds: [],
  };
  return FOUND.find((manifest) => manifest.id === id) ?? plain;
}

/** The manifests of the built-in games, in the registry's order. */
export const MANIFESTS: readonly Manifest[] = GAME_IDS.map(manifestOf).filter((manifest) => FOUND.includes(manifest));
