/** A game in progress as it is stored. Players have these, so a change to the game's fields needs an upgrade step. */
import { checked, either, fields, FLAG, listOf, oneOf, whole } from '../../system/shape.ts';
import type { WelltrixGame } from './rules/game.ts';
import { LOCK_PIECES, TOP_LEVEL, TOP_SPEED } from './rules/numbers.ts';
import { LANES, PLACES, RIM, SIDE, WALL_DEPTH } from './rules/well.ts';

/** A game, or the score of one that is over and still wants its name. */
export type SavedGame = { readonly game: WelltrixGame } | { readonly game?: undefined; readonly score: number };

const count = whole(0);
const square = { lane: whole(0, LANES - 1), depth: whole(-RIM, WALL_DEPTH + SIDE - 1) };
const squares = listOf(fields(square), 1, PLACES);
const shape = listOf(listOf(whole(-SIDE, SIDE), 2), 1, SIDE * SIDE);
const dealt = fields({ shape, bonus: FLAG });
const lines = listOf(whole(0, SIDE - 1), 0, SIDE);

const GAME = fields({
  random: fields({ state: count }),
  well: listOf(oneOf('empty', 'settled', 'trapped', 'fragment'), PLACES),
  locks: listOf(whole(0, LOCK_PIECES + 1), 4),
  phase: either(
    fields({ name: oneOf('falling'), piece: fields({ ...square, shape }) }),
    fields({ name: oneOf('sliding'), kind: oneOf('dropped', 'split', 'fragment'), parts: listOf(squares, 1, SIDE) }),
    fields({
      name: oneOf('clearing'),
      lines: fields({ rows: lines, columns: lines }),
      placed: either(oneOf(undefined), listOf(fields(square), 0, PLACES)),
    }),
    fields({ name: oneOf('over'), ending: oneOf('locked', 'stacked', 'blocked') }),
  ),
  ticks: count,
  current: dealt,
  next: dealt,
  bonusesOwed: count,
  level: whole(1, TOP_LEVEL),
  speed: whole(1, TOP_SPEED),
  score: count,
  lines: count,
});

export function readSavedGame(saved: unknown): SavedGame {
  return checked(saved, either(fields({ game: GAME }), fields({ game: oneOf(undefined), score: count })));
}
