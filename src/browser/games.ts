import type { Game } from '../system/game.ts';

/** Each game's code is loaded only when it is asked for. */
const GAMES: Readonly<Record<string, () => Promise<Game>>> = {
  columns: async () => (await import('../games/columns/game.ts')).columns,
  welltrix: async () => (await import('../games/welltrix/game.ts')).welltrix,
  tworld: async () => (await import('../games/tworld/game.ts')).tileWorld,
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

export function loadGame(id: string): Promise<Game> {
  return GAMES[id]();
}
