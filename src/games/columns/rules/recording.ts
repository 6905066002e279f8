/** The rules as replays and pages know them. Both depend on what is here, so it may be added to, but never changed. */
import type { TimedRules } from '../../../system/index.ts';
import { move, newGame, tick, type ColumnsGame, type Happening, type Move } from './game.ts';
import { TICK_MS } from './levels.ts';

/** The one option is the starting level. */
export const RULES: TimedRules<ColumnsGame, Move, Happening> = {
  tickMs: TICK_MS,
  moves: ['left', 'right', 'cycle', 'drop', 'faster'],
  newGame,
  move,
  tick,
  outcome: ({ phase }) => (phase.name === 'over' ? 'lost' : undefined),
};

export function summaryOf({ score, level, boxesRemoved, board, next, phase }: ColumnsGame): object {
  return { score, level, boxesRemoved, board, next, phase: phase.name, tile: 'tile' in phase ? phase.tile : undefined };
}
