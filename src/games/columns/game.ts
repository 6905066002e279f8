import type { Game } from '../../system/game.ts';
import { BINDINGS } from './keys.ts';
import { readOptions, SWITCHES } from './options.ts';
import { ColumnsProgram } from './program.ts';
import { TopTen } from './top-ten.ts';

export const columns: Game = {
  id: 'columns',
  title: 'COLUMNS',
  defaultAdapter: 'vga',
  bindings: BINDINGS,
  switches: SWITCHES,
  pad: [
    { key: 'ArrowLeft', label: 'Left' },
    { key: 'ArrowRight', label: 'Right' },
    { key: 'ArrowUp', label: 'Cycle' },
    { key: 'ArrowDown', label: 'Drop' },
  ],
  async launch(system) {
    const options = readOptions(system.args);
    const topTen = new TopTen(system);
    await topTen.load(options.cut);
    return new ColumnsProgram(system, options, topTen);
  },
};
