import * as v from 'valibot';
import { ADAPTERS } from '../../../display-modes/index.ts';
import type { Call } from '../call.ts';
import type { Binding } from '../keys.ts';
import { COUNT } from '../schema.ts';
import { newField, type Field } from './field.ts';

export interface ConsoleState {
  /** What has been printed. */
  lines: string[];
  /** The rest of a paged command's output, which waits for a key. */
  unprinted: string[];
  /** How many rows the player has looked back. */
  scrolled: number;
  field: Field;
  history: string[];
  /** How far back in the history the field is. */
  recalled: number;
  /** What the field held before Tab, and which of its completions it has now. */
  completing?: { stem: string; at: number };
  /** The keys that came while a command was running, as characters and names of commands. */
  ahead: string[];
  /** What is left of a first command, which types itself. */
  script: string;
  /** The field holds a command that came from a link. */
  isLinked: boolean;
  /** The current folder's path on the disk. */
  folder: string;
  /** Set while a command is running, or Tab is looking for completions. */
  running?: { isPaged: boolean; isLinked: boolean };
  /** What the running command has asked of the host. */
  call?: Call;
}

export function newConsole(firstCommand: string, isLinked: boolean): ConsoleState {
  const script = firstCommand.replace(/\p{Cc}/gu, ' ').trim();
  const empty = { lines: [], unprinted: [], history: [], ahead: [], scrolled: 0, recalled: 0, folder: '' };
  return { ...empty, field: newField(), script: script && `${script}\n`, isLinked: isLinked && script !== '' };
}

const TEXTS = v.array(v.string());

export const PROGRAM_CALL = v.object({ game: v.string(), args: v.string(), adapter: v.picklist(ADAPTERS) });

/** What of a console outlasts a reload. */
export const CONSOLE = v.object({
  lines: TEXTS,
  history: TEXTS,
  field: v.object({ text: v.string(), cursor: COUNT }),
  script: v.string(),
  isLinked: v.boolean(),
  folder: v.string(),
  call: v.fallback(v.optional(PROGRAM_CALL), undefined),
});

/** A game that was running is run again, but without the switches that change files, which have had their effect. */
export function restoredConsole({ call, ...saved }: v.InferOutput<typeof CONSOLE>): ConsoleState {
  const waiting = call && { call: { ...call, guarded: true }, running: { isPaged: false, isLinked: false } };
  return { ...newConsole('', false), ...saved, ...waiting };
}

/** The keys that every console has, besides those of any prompt. */
export const CONSOLE_KEYS: readonly Binding[] = [
  { command: 'delete', keys: ['Delete'], help: 'Delete a character' },
  { command: 'look-back', keys: ['PageUp'], help: 'Look back' },
  { command: 'look-on', keys: ['PageDown'], help: 'Look on' },
  { command: 'break', keys: ['Ctrl-C'], help: 'Stop a command' },
];
