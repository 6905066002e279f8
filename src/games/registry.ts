/** The one list of games. Nothing else outside a game's folder knows its name. */
import type { Game } from '../system/game.ts';

/** By id, in the order that the site lists them. The first is the default. */
const LOADERS: Record<string, () => Promise<Game>> = {
  columns: async () => (await import('./columns/game.ts')).columns,
  welltrix: async () => (await import('./welltrix/game.ts')).welltrix,
  tworld: async () => (await import('./tworld/game.ts')).tileWorld,
};

const ids = Object.keys(LOADERS);

/** The ids of all games. The list grows as games are registered. */
export const GAME_IDS: readonly string[] = ids;

/** What a page says of a game of its own. */
export interface GameManifest {
  /** The id that the game was defined with, for the `game` attribute. */
  readonly id: string;
  /** Gives the game that `defineGame` made. It is called whenever an element starts that game. */
  readonly load: () => Game | Promise<Game>;
}

/** Throws if the id is taken. `defineGame` has checked the rest by the time that the game is loaded. */
export function addGame({ id, load }: GameManifest): void {
  if (ids.includes(id)) throw new Error(`The id "${id}" is taken`);
  ids.push(id);
  LOADERS[id] = async () => {
    const game = await load();
    if (game?.id !== id) throw new TypeError(`load() must give the game defined as "${id}"`);
    return game;
  };
}

/** Loads a game's code, with its commands and switches. `id` must be one of `GAME_IDS`. */
export function loadGame(id: string): Promise<Game> {
  return LOADERS[id]();
}
