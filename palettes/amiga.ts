import { channels, rgb, type Palette } from './palette.ts';

/** A register is 0RGB, four bits a gun. A finer colour is cut, not rounded: FF8A00 becomes F80. */
export const AMIGA: Palette = {
  toRgb: (register) => rgb(17 * ((register >> 8) & 15), 17 * ((register >> 4) & 15), 17 * (register & 15)),
  fromRgb: (colour) => channels(colour).reduce((register, level) => (register << 4) | (level >> 4), 0),
};

/** Workbench 1.3's blue, white, black and orange. */
export const WORKBENCH_PENS: readonly number[] = [0x05a, 0xfff, 0x002, 0xf80];
