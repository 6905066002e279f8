import type { PadIcon } from '../../system/pad.ts';
import { icon } from '../buttons.ts';

/** SVG paths to be stroked rather than filled, in a square of 24 units. */
const PATHS = {
  turn: 'M19.5 13a7.5 7.5 0 1 1-2.3-6.4L20 9.2M20 4v5.2h-5.2',
  restart: 'M4.5 13a7.5 7.5 0 1 0 2.3-6.4L4 9.2M4 4v5.2h5.2',
  drop: 'M12 3v12M6.5 10l5.5 5.5L17.5 10M5 20.5h14',
  play: 'M8 5v14l11-7z',
  enter: 'M19 5v6a3 3 0 0 1-3 3H5M10 9l-5 5 5 5',
  rewind: 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  pause: 'M8.5 5v14M15.5 5v14',
  back: 'M6 6l12 12M18 6L6 18',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  menus: 'M4 6h16M4 12h16M4 18h16',
  more: 'M4 12h1M11.5 12h1M19 12h1',
  keyboard: 'M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14.5h8',
  arrow: 'M5 15.5l7-7 7 7',
} satisfies Record<PadIcon, string> & Record<string, string>;

export type IconName = keyof typeof PATHS;

export const padIcon = (name: IconName): SVGElement => icon(PATHS[name], '0 0 24 24');
