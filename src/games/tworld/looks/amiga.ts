/** The looks of the Amiga's four-colour modes, to which the copper gives many more. */
import { HORIZONS } from '../screens/layout.ts';
import type { Look } from '../screens/look.ts';
import { copperFor, STATUS_BAR, type Wash } from './copper.ts';
import { DUSK, LAKE } from './sky.ts';

const [DARK, COOL, WARM, BRIGHT] = [0, 1, 2, 3];

const STATUS: Wash[] = [STATUS_BAR, [COOL, 24, 25, [0xffffff, 0x99ccff]], [WARM, 24, 25, [0xffff99, 0xffbb22]]];

function look(height: number): Look {
  return {
    copper: copperFor(height, {
      title: [
        [DARK, 0, 7, [...DUSK.slice(0, 3), ...DUSK.slice(2, 5)]],
        [DARK, 7, 24, LAKE],
        [WARM, 1, 6.5, [0xffffff, 0xffff66, 0xffcc00, 0xff8800]],
        [BRIGHT, 1, 6.5, [0xffffff, 0xffffff, 0x88eeff, 0x4499ff]],
        ...STATUS,
      ],
      level: [
        [DARK, 0, 24, [0x330044, 0x110044, 0x001133, 0x002222]],
        [COOL, 0, 24, [0x8877ee, 0x4488ee, 0x33aacc, 0x33bb99]],
        [WARM, 0, 24, [0xff5555, 0xff7722, 0xff9922]],
        ...STATUS,
      ],
      page: [[DARK, 0, 2.7, [0x110033, 0x662277, 0x441166, 0x110033]], [DARK, 2.7, 24, LAKE.slice(1)], ...STATUS],
      ending: [[DARK, 0, HORIZONS.ending, DUSK.slice(0, 4)], [DARK, HORIZONS.ending, 24, LAKE], ...STATUS],
    }),
  };
}

export const LOOKS = { amiga: look(200), 'amiga-pal': look(256) };
