import type { Game } from '../game.ts';
import type { HeadlessMachine, HeadlessOptions } from './headless.ts';

/** Runs a game with no page and no real time. The hardware is loaded only now, since a page has its own. */
export async function startMachine(game: Game, options: HeadlessOptions = {}): Promise<HeadlessMachine> {
  return (await import('./headless.ts')).start(game, options);
}
