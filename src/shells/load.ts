import { manifestOf } from '../games/manifests.ts';
import { GAME_IDS } from '../games/registry.ts';
import type { Game } from '../system/game.ts';
import type { Manifest } from '../system/manifest.ts';
import { SHELL_MANIFESTS } from './manifests.ts';

/** Games may be registered at any time. */
const programs = (): Manifest[] =>
  GAME_IDS.filter((id) => !SHELL_MANIFESTS.some((shell) => shell.id === id)).map(manifestOf);

const loaded = new Map<string, Game>();

export async function loadShell(id: string): Promise<Game> {
  const { shell } = await (id === 'dos' ? import('./dos/game.ts') : import('./workbench/game.ts'));
  // The runner knows a program by its identity.
  if (!loaded.has(id)) loaded.set(id, shell(programs));
  return loaded.get(id)!;
}
