import type { Game } from '../../system/game.ts';
import { TopTen } from '../../system/scores/top-ten.ts';
import { BINDINGS } from './keys.ts';
import { readOptions, SWITCHES } from './options.ts';
import { ColumnsProgram } from './program.ts';

export const columns: Game = {
  id: 'columns',
  title: 'COLUMNS',
  defaultAdapter: 'vga',
  bindings: BINDINGS,
  switches: SWITCHES,
  async launch(system) {
    const options = readOptions(system.args);
    const topTen = new TopTen(system, 'COLUMNS.HIS');
    await topTen.load(options.cut);
    return new ColumnsProgram(system, options, topTen);
  },
};
