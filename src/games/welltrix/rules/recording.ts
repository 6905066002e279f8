/** The rules as replays and pages know them. Both depend on what is here, so it may be added to, but never changed. */
import type { TimedRules } from '../../../system/index.ts';
import { move, movingSquares, newGame, tick, type Happening, type Move, type WelltrixGame } from './game.ts';
import { TICK_MS } from './numbers.ts';

/** The options are the level and the starting speed. */
export const RULES: TimedRules<WelltrixGame, Move, Happening> = {
  tickMs: TICK_MS,
  moves: ['clockwise', 'anticlockwise', 'spin', 'drop', 'faster', 'clear-walls'],
  newGame,
  move,
  tick,
  outcome: ({ phase }) => (phase.name === 'over' ? 'lost' : undefined),
};

export function summaryOf(game: WelltrixGame): object {
  const { score, level, speed, lines, locks, well, phase, next } = game;
  return { score, level, speed, lines, locks, well, phase: phase.name, piece: movingSquares(game), next: next.shape };
}
