/** The state of WellTrix. Players have it stored, so a change to its fields needs a new format and an upgrade step. */
import * as v from 'valibot';
import {
  COUNT,
  ENTRY,
  heldKeysOf,
  LAST_NAME,
  listOf,
  NAME_ENTRY,
  newLine,
  noKeysHeld,
  OPEN_MENUS,
  parseStored,
  RANDOM,
  whole,
} from '../../system/index.ts';
import type { MenuTarget, SavedFormat } from '../../system/index.ts';
import type { WelltrixGame } from './rules/game.ts';
import { LOCK_PIECES, TOP_LEVEL, TOP_SPEED } from './rules/numbers.ts';
import { LANES, PLACES, RIM, SIDE, WALL_DEPTH } from './rules/well.ts';
import { MOVEMENTS } from './tooltypes.ts';

const SQUARE = v.object({ lane: whole(0, LANES - 1), depth: whole(-RIM, WALL_DEPTH + SIDE - 1) });
const SHAPE = listOf(v.tuple([whole(-SIDE, SIDE), whole(-SIDE, SIDE)]), 1, SIDE * SIDE);
const DEALT = v.object({ shape: SHAPE, bonus: v.boolean() });
const LINES = listOf(whole(0, SIDE - 1), 0, SIDE);
const [LEVEL, SPEED, FLAG] = [whole(1, TOP_LEVEL), whole(1, TOP_SPEED), v.boolean()];

const GAME: v.GenericSchema<unknown, WelltrixGame> = v.object({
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
});

/** What fills the screen. */
const BACKDROP = v.variant('name', [
  v.object({ name: v.picklist(['title', 'quit']) }),
  v.object({ name: v.literal('play'), game: GAME, keys: heldKeysOf(['left', 'right', 'up', 'down']) }),
]);

/** A window that stops the game while it is open. */
const DIALOG = v.variant('name', [
  v.object({ name: v.picklist(['help', 'about', 'pause']) }),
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

const STATE = v.object({
  /** The backdrop, and over it perhaps a window, and then perhaps the menus. */
  scenes: v.tupleWithRest([BACKDROP], v.variant('name', [DIALOG, OPEN_MENUS])),
  seeds: RANDOM,
  /** The options that the player has set from within the game. Each stands until its tooltype changes. */
  choices: v.partial(v.object({ LEVEL, SPEED, MOVE: v.picklist(MOVEMENTS), NEXT: FLAG, SOUND: FLAG, VERBOSE: FLAG })),
  /** The latest debugging messages, while VERBOSE is on. */
  log: v.array(v.string()),
  ...LAST_NAME,
});

export type State = v.InferOutput<typeof STATE>;
export type SceneState<Name = string> = State['scenes'][number] & { name: Name };
export type Dialog = v.InferOutput<typeof DIALOG>;

export type Button = 'close' | 'copy' | 'save' | 'close-debug' | 'forget';
/** What the pointer can be over. */
export type Target = MenuTarget | { readonly kind: 'button'; readonly button: Button };

export function playing(game: WelltrixGame): SceneState<'play'> {
  return { name: 'play', game, keys: noKeysHeld() };
}

export function gameIn({ scenes: [backdrop] }: State): WelltrixGame | undefined {
  return backdrop.name === 'play' ? backdrop.game : undefined;
}

export function dialogIn({ scenes: [, above] }: State): Dialog | undefined {
  return above?.name === 'menus' ? undefined : above;
}

/** Format 1 held the rules' game, or else the score of a finished game that still wanted its name. */
export function readSaved(stored: unknown, format: SavedFormat, present: State): State {
  if (format === 2) return parseStored(STATE, stored);
  const { game } = parseStored(v.object({ game: v.optional(GAME) }), stored);
  if (game) return { ...present, scenes: [playing(game)] };
  const { score } = parseStored(v.object({ score: COUNT }), stored);
  return { ...present, scenes: [{ name: 'title' }, { name: 'name', score, line: newLine() }] };
}
