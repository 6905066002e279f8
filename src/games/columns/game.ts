import { messageOf, TopTen, type Game } from '../../system/index.ts';
import { BINDINGS } from './keys.ts';
import { firstMode, readOptions, SCORE_FILE, withoutCut, type Options } from './options.ts';
import { ColumnsProgram } from './program.ts';
import { TICK_MS } from './rules/levels.ts';
import { loadArt } from './screens/art.ts';
import type { State } from './state.ts';
import { SAMPLES } from './tunes.ts';

const loadUsage = async (): Promise<string> => (await import('./usage.ts')).USAGE;

async function optionsIn(args: string): Promise<Options> {
  try {
    return readOptions(args);
  } catch (error) {
    throw new Error(`${messageOf(error)}\n\n${await loadUsage()}`);
  }
}

export const columns: Game<State> = {
  id: 'columns',
  title: 'COLUMNS',
  defaultAdapter: 'vga',
  tickMs: TICK_MS,
  bindings: BINDINGS,
  loadSwitches: async () => (await import('./usage.ts')).SWITCHES,
  safeArgs: withoutCut,
  loadSaveReader: () => import('./saved-game.ts'),
  loadReplays: () => import('./replays.ts'),
  loadArt,
  loadSamples: () => SAMPLES.load(),
  async launch(system) {
    const options = await optionsIn(system.args);
    const topTen = new TopTen(system, SCORE_FILE);
    await topTen.load(options.cut);
    const mode = firstMode(system.adapter, options);
    if (options.display === 'text' && !mode.endsWith('-text')) {
      system.report('The Amiga has no text mode for /T.');
    }
    const preferences = { mode, insistsOnMode: options.display !== undefined, monochrome: options.monochrome };
    return {
      program: new ColumnsProgram(system, options, topTen, options.help ? await loadUsage() : undefined),
      preferences,
    };
  },
};
