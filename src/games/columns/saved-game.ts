/** A game in progress as it is stored. Players have these, so a change to the game's fields needs an upgrade step. */
import { checked, either, fields, listOf, oneOf, whole, type Shape } from '../../system/shape.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, COLOUR_COUNT } from './rules/board.ts';
import type { ColumnsGame } from './rules/game.ts';
import { TOP_LEVEL } from './rules/levels.ts';

const HIGHEST = BOARD_HEIGHT + 3;
const count = whole(0);
const boxes = (fewest: number, most: number): Shape => listOf(whole(0, COLOUR_COUNT - 1), fewest, most);
const square = { column: whole(0, BOARD_WIDTH - 1), height: whole(0, HIGHEST) };

const GAME = fields({
  random: fields({ state: count }),
  board: listOf(boxes(0, HIGHEST), BOARD_WIDTH),
  next: boxes(3, 3),
  phase: either(
    fields({ name: oneOf('falling'), tile: fields({ ...square, boxes: boxes(3, 3) }) }),
    fields({ name: oneOf('flashing', 'collapsing'), removed: listOf(fields(square), 0, 4 * BOARD_WIDTH * HIGHEST) }),
    fields({ name: oneOf('over') }),
  ),
  ticks: count,
  score: count,
  level: whole(0, TOP_LEVEL),
  boxesRemoved: count,
  turn: fields({ rowsDropped: count, waves: count, points: count }),
});

export function readSavedGame(saved: unknown): ColumnsGame {
  return checked(saved, GAME);
}
