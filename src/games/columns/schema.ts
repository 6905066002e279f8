/** The state of COLUMNS. Players have it stored, so any change but a new optional field needs a new format. */
import * as v from 'valibot';
import {
  CHALLENGE_END,
  CHALLENGE_MARK,
  CHALLENGE_PAGE,
  CHALLENGE_STATE,
  COUNT,
  ENTRY,
  heldKeysOf,
  LAST_NAME,
  listOf,
  NAME_ENTRY,
  RANDOM,
  RECORDED_GAME,
  whole,
} from '../../system/index.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, COLOUR_COUNT } from './rules/board.ts';
import type { ColumnsGame } from './rules/game.ts';
import { TOP_LEVEL } from './rules/levels.ts';

const HIGHEST = BOARD_HEIGHT + 3;
const COLOUR = whole(0, COLOUR_COUNT - 1);
const LEVEL = whole(0, TOP_LEVEL);
const SQUARE = v.object({ column: whole(0, BOARD_WIDTH - 1), height: whole(0, HIGHEST) });

export const GAME: v.GenericSchema<unknown, ColumnsGame> = v.object({
  random: RANDOM,
  board: listOf(listOf(COLOUR, 0, HIGHEST), BOARD_WIDTH),
  // A puzzle runs out of tiles.
  next: v.union([listOf(COLOUR, 3), listOf(COLOUR, 0)]),
  tiles: v.optional(listOf(listOf(COLOUR, 3), 0, 3)),
  phase: v.variant('name', [
    v.object({ name: v.literal('falling'), tile: v.object({ ...SQUARE.entries, boxes: listOf(COLOUR, 3) }) }),
    v.object({ name: v.picklist(['flashing', 'collapsing']), removed: listOf(SQUARE, 0, 4 * BOARD_WIDTH * HIGHEST) }),
    v.object({ name: v.literal('over') }),
  ]),
  ticks: COUNT,
  score: COUNT,
  level: LEVEL,
  boxesRemoved: COUNT,
  turn: v.object({ rowsDropped: COUNT, waves: COUNT, points: COUNT }),
});

export const SCENE = v.variant('name', [
  v.object({ name: v.literal('top-ten'), newest: v.optional(ENTRY), lastScore: v.optional(COUNT) }),
  v.object({
    name: v.literal('play'),
    game: GAME,
    recorded: v.optional(RECORDED_GAME),
    challenge: v.optional(CHALLENGE_MARK),
    paused: v.boolean(),
    keys: heldKeysOf(['left', 'right']),
  }),
  v.object({ ...NAME_ENTRY.entries, game: GAME }),
  v.object({ ...CHALLENGE_PAGE, ended: v.optional(v.object({ game: GAME, ...CHALLENGE_END })) }),
  v.object({ name: v.literal('quit'), message: v.string() }),
]);

export const STATE = v.object({
  scenes: listOf(SCENE, 1),
  seeds: RANDOM,
  beep: v.boolean(),
  startLevel: LEVEL,
  ...LAST_NAME,
  ...CHALLENGE_STATE,
});
