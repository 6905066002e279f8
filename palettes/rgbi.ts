import { listedPalette, type Palette, type Rgb } from './palette.ts';

/**
 * The sixteen colours of a CGA monitor. Index bits are I R G B. The monitor cuts the green of index 6, which turns dark
 * yellow into brown.
 */
export const RGBI_COLOURS: readonly Rgb[] = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555, 0x5555ff, 0x55ff55,
  0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

/** The sixteen RGBI colours as measured at the guns of an IBM 5153. */
export const IBM_5153_COLOURS: readonly Rgb[] = [
  0x000000, 0x0000c4, 0x00c400, 0x00c4c4, 0xc40000, 0xc400c4, 0xc47e00, 0xc4c4c4, 0x4e4e4e, 0x4e4edc, 0x4edc4e,
  0x4ef3f3, 0xdc4e4e, 0xf34ef3, 0xf3f34e, 0xffffff,
];

export const RGBI: Palette = listedPalette(RGBI_COLOURS);

export const RGBI_DEFAULTS: readonly number[] = RGBI_COLOURS.map((_, index) => index);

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

/** The levels of MDA's attributes: dark, dim, normal and bright. */
export const MDA_LEVELS: readonly number[] = [TEXT.black, TEXT.darkGrey, TEXT.grey, TEXT.white];

/** What a program writes to CGA's ports 3D8h and 3D9h. */
export type CgaPalette = readonly [modeControl: number, colorSelect: number];

/** What CGA's 320 x 200 mode can show on black: its two palettes and mode 5's, each bright or dim. */
export const CGA_PALETTES = {
  'cyan-magenta': [0x2a, 0x30],
  'cyan-magenta-dim': [0x2a, 0x20],
  'green-red': [0x2a, 0x10],
  'green-red-dim': [0x2a, 0x00],
  'cyan-red': [0x2e, 0x30],
  'cyan-red-dim': [0x2e, 0x20],
} as const satisfies Record<string, CgaPalette>;
