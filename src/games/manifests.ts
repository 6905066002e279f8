/** The manifests of the registry's games. They are kept apart from it because an embed's first frame needs none. */
import type { Manifest } from '../system/manifest.ts';
import { GAME_IDS } from './registry.ts';

const FOUND = Object.values(import.meta.glob<Manifest>('./*/manifest.ts', { import: 'manifest', eager: true }));

/** `id` must be one of `GAME_IDS`. */
export function manifestOf(id: string): Manifest {
  return FOUND.find((manifest) => manifest.id === id)!;
}

export const MANIFESTS: readonly Manifest[] = GAME_IDS.map(manifestOf);
