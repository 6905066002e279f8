import type { Game } from '../../system/game.ts';
import { BINDINGS } from './keys.ts';
import { WelltrixProgram } from './program.ts';
import { Setup } from './setup.ts';

export const welltrix: Game = {
  id: 'welltrix',
  title: 'WellTrix',
  defaultAdapter: 'amiga',
  bindings: BINDINGS,
  switches: [
    { form: 'topaz/9', help: 'A font and its size, 11 at most' },
    { form: 'NAME=value', help: 'Any tooltype, such as MOVE=CLOCK' },
  ],
  async launch(system) {
    const setup = new Setup(system);
    await setup.load();
    return new WelltrixProgram(system, setup);
  },
};
