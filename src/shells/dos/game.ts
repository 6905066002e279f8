import * as v from 'valibot';
import { CONSOLE, CONSOLE_KEYS, COUNT, parseStored, restoredConsole } from '../../system/index.ts';
import type { Binding, Game, Manifest } from '../../system/index.ts';
import { textModeOf } from './mode.ts';
import { TICK_MS } from './power-on.ts';
import { DosProgram, type State } from './program.ts';

const BINDINGS: readonly Binding[] = [
  { command: 'accept', keys: ['Enter'], help: 'Run the command' },
  { command: 'complete', keys: ['Tab'], help: 'Complete a name' },
  { command: 'up', keys: ['ArrowUp'], help: 'An earlier command' },
  { command: 'down', keys: ['ArrowDown'], help: 'A later command' },
  { command: 'cancel', keys: ['Escape'], help: 'Clear the line' },
  ...CONSOLE_KEYS,
];

const SAVED = v.object({ ms: COUNT, console: CONSOLE });

export function shell(programs: () => Manifest[]): Game<State> {
  return {
    id: 'dos',
    title: 'DOS',
    defaultAdapter: 'vga',
    tickMs: TICK_MS,
    bindings: BINDINGS,
    loadSwitches: async () => [{ form: 'COMMAND', help: 'A first command, which is typed for you' }],
    loadSaveReader: async () => ({
      readSaved(stored) {
        const { ms, console } = parseStored(SAVED, stored);
        return { ms, console: restoredConsole(console) };
      },
    }),
    launch: async (system) => ({
      program: new DosProgram(system, programs),
      preferences: { mode: textModeOf(system.adapter) },
    }),
  };
}
