import { listedPalette, type Palette, type Rgb } from './palette.ts';

/** Index bits are I R G B. The monitor cuts the green of index 6, which turns dark yellow into brown. */
export const RGBI_COLOURS: readonly Rgb[] = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555, 0x5555ff, 0x55ff55,
  0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

export const RGBI: Palette = listedPalette(RGBI_COLOURS);

/** The sixteen text colours by name. */
export const TEXT = {
  black: 0,
  blue: 1,
  green: 2,
  cyan: 3,
  red: 4,
  magenta: 5,
  brown: 6,
  grey: 7,
  darkGrey: 8,
  lightBlue: 9,
  lightGreen: 10,
  lightCyan: 11,
  lightRed: 12,
  lightMagenta: 13,
  yellow: 14,
  white: 15,
} as const;
