/** The state of Tile World. Players have it stored, so any change but a new optional field needs a new format. */
import * as v from 'valibot';
import { COUNT, heldKeysOf, LINE, listOf, loggedTicks, moveLogOf, RANDOM, whole } from '../../system/index.ts';
import { REPEATING } from './keys.ts';
import { KEEP_PENDING, type Attempt } from './play/attempt.ts';
import { SPEEDS, TICK_MS, type Pace } from './play/pace.ts';
import { BY_PRIORITY, type Steering } from './play/steering.ts';
import { isInput, TICK_LIMIT } from './rules/moves.ts';
import { MAP_NOTES } from './screens/overview.ts';
import { FULL_VOLUME } from './volume.ts';

const MOVE_CODE = v.pipe(v.number(), v.check(isInput));
const CONDITIONS = {
  seed: whole(0, 2 ** 32 - 1),
  stepping: whole(0, 7),
  slideDirection: v.picklist<number[]>([1, 2, 4, 8]),
};

export const ATTEMPT = v.object({
  hash: COUNT,
  ...CONDITIONS,
  pedantic: v.boolean(),
  assisted: v.boolean(),
  log: v.pipe(
    moveLogOf(v.union([v.literal(KEEP_PENDING), MOVE_CODE])),
    v.check((log) => log.position <= loggedTicks(log) && loggedTicks(log) <= TICK_LIMIT),
  ),
}) satisfies v.GenericSchema<Attempt>;

const PACE: v.GenericSchema<Pace> = v.object({
  speed: v.picklist(SPEEDS),
  sinceTickMs: v.pipe(v.number(), v.minValue(0), v.maxValue(TICK_MS.ms)),
});

const KEYS = v.array(v.object({ source: v.string(), direction: v.picklist(BY_PRIORITY), rank: COUNT, polls: COUNT }));

const STEERING: v.GenericSchema<Steering> = v.object({
  held: KEYS,
  taps: KEYS,
  steps: v.optional(v.array(v.picklist(BY_PRIORITY))),
  click: v.optional(MOVE_CODE),
  pollsToPreserve: COUNT,
});

const [FLAG, WORDS] = [v.boolean(), v.string()];

/** `furthest` is the last tick that has been reached, and `target` the tick that a long seek is on its way to. */
const PLAYBACK = v.object({
  name: v.literal('playback'),
  solution: v.object({ ...CONDITIONS, ticks: whole(-1), moves: v.array(v.object({ tick: COUNT, code: MOVE_CODE })) }),
  log: moveLogOf(MOVE_CODE),
  length: COUNT,
  furthest: COUNT,
  target: v.optional(COUNT),
  pace: PACE,
  paused: FLAG,
  isReference: v.optional(FLAG),
  isBuiltIn: v.optional(FLAG),
});

/** The scenes of one level. Those that need an attempt have the latest of `attempts`, but for the start's own. */
const LEVEL_SCENE = v.variant('name', [
  v.object({ name: v.literal('start'), attempt: v.optional(ATTEMPT), warning: v.optional(WORDS) }),
  v.object({
    name: v.literal('play'),
    /** After a rewind the game is `waiting`, so that the player has time to see where Chip is. */
    phase: v.picklist(['running', 'paused', 'rewinding', 'waiting']),
    /** While it is `waiting`, a direction plays one move and time stops again. */
    isStepping: v.optional(FLAG),
    steering: STEERING,
    rewind: v.optional(v.object({ source: WORDS, heldMs: COUNT, ticksOwed: v.number() })),
  }),
  v.object({ name: v.literal('catching-up') }),
  PLAYBACK,
  v.object({ name: v.literal('result'), isRecord: FLAG, playback: v.optional(PLAYBACK) }),
]);

const SET_SCENE = v.variant('name', [
  v.object({ name: v.literal('ending'), elapsedMs: v.optional(COUNT) }),
  v.object({ name: v.picklist(['scores', 'solution-files', 'offer']), chosen: COUNT }),
  v.object({
    name: v.literal('story'),
    isAfterWin: FLAG,
    page: COUNT,
    cause: v.optional(v.picklist(['playback', 'asked'])),
  }),
  v.object({ name: v.literal('prompt'), question: v.picklist(['password', 'delete', 'skip']), line: LINE }),
]);

const PROGRAM_SCENE = v.variant('name', [
  v.object({ name: v.literal('sets'), chosen: COUNT, ruleset: v.optional(v.picklist(['ms', 'lynx'])) }),
  v.object({ name: v.literal('help'), chosen: COUNT }),
  v.object({ name: v.literal('topic'), topic: COUNT, page: COUNT }),
  v.object({ name: v.literal('credits'), elapsedMs: v.optional(COUNT) }),
  v.object({ name: v.literal('quit') }),
]);

/** What lasts from one attempt to the next. `attempts` has the latest last, so that rewind can undo a restart. */
export const LEVEL = v.object({
  stepping: CONDITIONS.stepping,
  slideDirection: CONDITIONS.slideDirection,
  wholeMap: FLAG,
  mapNotes: v.optional(v.picklist(MAP_NOTES)),
  pace: PACE,
  attempts: v.array(ATTEMPT),
});

/**
 * `place` is the level's in the set, from 0. `lastLoss` is an attempt's seed, so that no attempt counts twice.
 * A visit is to a level that a link has named, and leaves the player's own place in the set as it was.
 */
export const SET = v.object({
  place: COUNT,
  hash: COUNT,
  losses: COUNT,
  lastLoss: v.optional(COUNT),
  isVisit: v.optional(FLAG),
  /** The levels whose epilogues have been shown and, as negative numbers, whose prologues have. */
  told: v.optional(v.array(v.number())),
  level: LEVEL,
});

/** What the player has decided about a set's solutions that no file holds. Levels are given by their places. */
export const MARKS = v.object({
  set: WORDS,
  solutionFile: v.optional(WORDS),
  deprecated: v.array(v.object({ place: COUNT, ticks: whole(-1), assisted: FLAG })),
  declined: v.array(COUNT),
  offered: v.optional(v.array(COUNT)),
});

const PASSING_TEXT = v.optional(v.object({ text: WORDS, msLeft: COUNT }));

export const STATE = v.object({
  scenes: listOf(v.variant('name', [LEVEL_SCENE, SET_SCENE, PROGRAM_SCENE]), 1, 8),
  seeds: RANDOM,
  keys: heldKeysOf([...REPEATING, 'erase']),
  feedback: v.object({
    volume: whole(0, FULL_VOLUME),
    message: PASSING_TEXT,
    noise: PASSING_TEXT,
    flashMs: v.optional(COUNT),
  }),
  /** The file name of the set that is being played, or was last. */
  setName: v.optional(WORDS),
  set: v.optional(SET),
  showsStories: v.optional(FLAG),
  marks: v.array(MARKS),
  /** A win is kept here until its solution is on the disk, so that a reload just then loses nothing. */
  unsavedWin: v.optional(v.object({ set: WORDS, place: COUNT, attempt: ATTEMPT })),
});
