import type { Game, Manifest } from '../../system/index.ts';
import { BINDINGS } from './keys.ts';
import { TICK_MS } from './pointing.ts';
import { WorkbenchProgram } from './program.ts';
import { readSaved } from './saved-state.ts';
import type { State } from './state.ts';

export function shell(programs: () => Manifest[]): Game<State> {
  return {
    id: 'workbench',
    title: 'Workbench',
    defaultAdapter: 'amiga',
    tickMs: TICK_MS,
    bindings: BINDINGS,
    loadSwitches: async () => [{ form: 'COMMAND', help: 'A first command, which is typed for you in the CLI' }],
    loadSaveReader: async () => ({ readSaved }),
    async launch(system) {
      const program = new WorkbenchProgram(system, programs);
      await program.load();
      return { program, preferences: { mode: system.adapter === 'cga' ? 'cga-mono' : system.adapter } };
    },
  };
}
