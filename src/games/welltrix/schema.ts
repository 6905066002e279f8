/** The state of WellTrix. Players have it stored, so any change but a new optional field needs a new format. */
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
  OPEN_MENUS,
  RANDOM,
  RECORDED_GAME,
  whole,
} from '../../system/index.ts';
import type { WelltrixGame } from './rules/game.ts';
import { LOCK_PIECES, TOP_LEVEL, TOP_SPEED } from './rules/numbers.ts';
import { LESSON_COUNT } from './rules/tutorial.ts';
import { LANES, PLACES, RIM, SIDE, WALL_DEPTH } from './rules/well.ts';
import { MOVEMENTS } from './tooltypes.ts';

const SQUARE = v.object({ lane: whole(0, LANES - 1), depth: whole(-RIM, WALL_DEPTH + SIDE - 1) });
const SHAPE = listOf(v.tuple([whole(-SIDE, SIDE), whole(-SIDE, SIDE)]), 1, SIDE * SIDE);
const DEALT = v.object({ shape: SHAPE, bonus: v.boolean() });
const LINES = listOf(whole(0, SIDE - 1), 0, SIDE);
const [LEVEL, SPEED, FLAG] = [whole(1, TOP_LEVEL), whole(1, TOP_SPEED), v.boolean()];

export const GAME: v.GenericSchema<unknown, WelltrixGame> = v.object({
  random: RANDOM,
  well: listOf(v.picklist(['empty', 'settled', 'trapped', 'fragment']), PLACES),
  locks: listOf(whole(0, LOCK_PIECES + 1), 4),
  phase: v.variant('name', [
    v.object({ name: v.literal('falling'), piece: v.object({ ...SQUARE.entries, shape: SHAPE }) }),
    v.object({
      name: v.literal('sliding'),
      kind: v.picklist(['dropped', 'split', 'fragment']),
      parts: listOf(listOf(SQUARE, 1, PLACES), 1, SIDE),
    }),
    v.object({
      name: v.literal('clearing'),
      lines: v.object({ rows: LINES, columns: LINES }),
      placed: v.optional(listOf(SQUARE, 0, PLACES)),
    }),
    v.object({ name: v.literal('over'), ending: v.picklist(['locked', 'stacked', 'blocked']) }),
  ]),
  ticks: COUNT,
  current: DEALT,
  next: DEALT,
  bonusesOwed: COUNT,
  level: LEVEL,
  speed: SPEED,
  score: COUNT,
  lines: COUNT,
  lesson: v.optional(v.object({ number: whole(0, LESSON_COUNT), isLearnt: FLAG, isRetry: FLAG })),
});

/** What fills the screen. */
const BACKDROP = v.variant('name', [
  v.object({ name: v.picklist(['title', 'quit']) }),
  v.object({
    name: v.literal('play'),
    game: GAME,
    recorded: v.optional(RECORDED_GAME),
    challenge: v.optional(CHALLENGE_MARK),
    keys: heldKeysOf(['left', 'right', 'up', 'down']),
    /** The ticks that are left of a DisplayBeep, and of the rest that follows its flash. */
    beepTicks: v.optional(COUNT),
  }),
  v.object({ ...CHALLENGE_PAGE, ended: v.optional(v.object({ game: GAME, ...CHALLENGE_END })) }),
]);

/** A window that stops the game while it is open. */
export const DIALOG = v.variant('name', [
  v.object({ name: v.picklist(['help', 'about', 'pause', 'figures']) }),
  v.object({ name: v.literal('scores'), newest: v.optional(ENTRY) }),
  v.object({ name: v.literal('dump'), copied: FLAG }),
  v.object({
    ...NAME_ENTRY.entries,
    /** What ended the game, if it was not lost. After `quit` the program ends, once the prompt is answered. */
    endedBy: v.optional(v.picklist(['end', 'quit'])),
    /** The player is being asked whether to forget the score. */
    isAsking: v.optional(FLAG),
  }),
]);

export const STATE = v.object({
  /** The backdrop, and over it perhaps a window, and then perhaps the menus. */
  scenes: v.tupleWithRest([BACKDROP], v.variant('name', [DIALOG, OPEN_MENUS])),
  seeds: RANDOM,
  /** The options that the player has set from within the game. Each stands until its tooltype changes. */
  choices: v.partial(v.object({ LEVEL, SPEED, MOVE: v.picklist(MOVEMENTS), NEXT: FLAG, SOUND: FLAG, VERBOSE: FLAG })),
  /** The latest debugging messages, while VERBOSE is on. */
  log: v.array(v.string()),
  ...LAST_NAME,
  ...CHALLENGE_STATE,
});
