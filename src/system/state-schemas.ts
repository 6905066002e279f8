/** Schemas for the system's parts of a program's state. Only the code that reads a saved game loads them. */
import * as v from 'valibot';
import type { Random } from './random.ts';
import type { RecordedGame } from './replay/recorded-game.ts';
import { COUNT } from './schema.ts';
import type { Entry } from './scores/score-file.ts';
import type { MoveLog } from './timeline.ts';
import type { HeldKeys } from './ui/auto-repeat.ts';
import type { OpenMenus } from './ui/menus.ts';
import type { NameEntry } from './ui/name-entry.ts';

const LONGEST_LINE = 256;

export const RANDOM: v.GenericSchema<Random> = v.object({ state: COUNT });

export function moveLogOf<Move>(move: v.GenericSchema<Move>): v.GenericSchema<MoveLog<Move>> {
  return v.object({ moves: v.array(v.tuple([move, COUNT])), position: COUNT });
}

export const RECORDED_GAME: v.GenericSchema<RecordedGame> = v.object({
  game: v.string(),
  seed: COUNT,
  options: v.array(COUNT),
  moves: v.array(COUNT),
  ticks: COUNT,
});

export function heldKeysOf<Command extends string>(commands: readonly Command[]): v.GenericSchema<HeldKeys<Command>> {
  const held = v.array(v.object({ source: v.string(), command: v.picklist(commands) }));
  return v.object({ held, ticksLeft: COUNT });
}

export const LINE = v.object({
  text: v.pipe(
    v.string(),
    v.check((text) => text.length <= LONGEST_LINE && !/\p{Cc}/u.test(text)),
  ),
  isTouched: v.boolean(),
});

export const NAME_ENTRY = v.object({
  name: v.literal('name'),
  score: COUNT,
  line: LINE,
  replay: v.optional(v.string()),
}) satisfies v.GenericSchema<NameEntry>;

export const LAST_NAME = { playerName: LINE.entries.text };

export const ENTRY: v.GenericSchema<Entry> = v.object({ score: COUNT, name: v.string() });

export const OPEN_MENUS = v.object({
  name: v.literal('menus'),
  menu: v.optional(COUNT),
  item: v.optional(COUNT),
  picked: v.optional(v.boolean()),
  whileHeld: v.boolean(),
}) satisfies v.GenericSchema<OpenMenus>;
