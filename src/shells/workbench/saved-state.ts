/** What of the desktop outlasts a reload. */
import * as v from 'valibot';
import { CONSOLE, COUNT, parseStored, PROGRAM_CALL, restoredConsole } from '../../system/index.ts';
import { INFO_GADGETS, type State } from './state.ts';

const NUMBER = v.pipe(v.number(), v.finite());
const NAME = v.picklist(['disk', 'cli', 'info']);
const TEXTS = v.array(v.string());

const SAVED = v.object({
  windows: v.array(v.object({ name: NAME, rect: v.object({ x: NUMBER, y: NUMBER, width: NUMBER, height: NUMBER }) })),
  active: v.optional(NAME),
  selected: v.optional(v.string()),
  moved: v.record(v.string(), v.tuple([NUMBER, NUMBER])),
  topRow: COUNT,
  message: v.optional(v.string()),
  console: CONSOLE,
  call: v.optional(PROGRAM_CALL),
  info: v.optional(
    v.object({
      icon: v.string(),
      saved: v.optional(TEXTS),
      entries: TEXTS,
      shown: COUNT,
      field: v.optional(v.object({ text: v.string(), cursor: COUNT })),
      focus: v.picklist(INFO_GADGETS),
    }),
  ),
});

export function readSaved(stored: unknown): State {
  const { console, call, ...saved } = parseStored(SAVED, stored);
  const names = saved.windows.map(({ name }) => name);
  if ((saved.active && !names.includes(saved.active)) || names.includes('info') !== (saved.info !== undefined))
    throw new Error('it is damaged');
  return {
    ...saved,
    ticks: 0,
    flashTicks: 0,
    console: restoredConsole(console),
    call: call && { ...call, guarded: false },
  };
}
