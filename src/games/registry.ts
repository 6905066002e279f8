/** The one list of games. Nothing else outside a game's folder knows its name. */
import type { Game } from '../system/game.ts';

/** By id, in the order that the site lists them. The first is the default. */
const LOADERS: Readonly<Record<string, () => Promise<Game>>> = {
  columns: async () => (await import('./columns/game.ts')).columns,
  welltrix: async () => (await import('./welltrix/game.ts')).welltrix,
  tworld: async () => (await import('./tworld/game.ts')).tileWorld,
};

export const GAME_IDS: readonly string[] = Object.keys(LOADERS);

/** Loads a game's code, with its commands and switches. `id` must be one of `GAME_IDS`. */
export function loadGame(id: string): Promise<Game> {
  return LOADERS[id]();
}
