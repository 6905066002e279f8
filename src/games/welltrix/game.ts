import { COPPER, CopperWriter, type Game } from '../../system/index.ts';
import { BINDINGS } from './keys.ts';
import { WelltrixProgram } from './program.ts';
import { TICK_MS } from './rules/numbers.ts';
import { loadArt } from './screens/art.ts';
import type { State } from './state.ts';
import { SAMPLES } from './tunes.ts';

export const welltrix: Game<State> = {
  id: 'welltrix',
  title: 'WellTrix',
  defaultAdapter: 'amiga',
  tickMs: TICK_MS,
  bindings: BINDINGS,
  loadSwitches: async () => [
    { form: 'topaz/9', help: 'A font and its size, 11 at most' },
    { form: 'NAME=value', help: 'Any tooltype, such as MOVE=CLOCK' },
  ],
  loadSaveReader: () => import('./saved-game.ts'),
  loadReplays: () => import('./replays.ts'),
  loadArt,
  loadSamples: () => SAMPLES.load(),
  async launch(system) {
    // Its first mode is the Amiga's, so the copper's code comes with the game's.
    COPPER.loaded ??= { CopperWriter };
    const program = new WelltrixProgram(system);
    await program.setup.load();
    return { program, preferences: { mode: system.adapter === 'cga' ? 'cga-color' : system.adapter } };
  },
};
