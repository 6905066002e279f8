import { channels, rgb, type Palette } from './palette.ts';

/** A register is 0RGB, four bits a gun. A finer colour is cut, not rounded: FF8A00 becomes F80. */
export const AMIGA: Palette = {
  toRgb: (register) => rgb(17 * ((register >> 8) & 15), 17 * ((register >> 4) & 15), 17 * (register & 15)),
  fromRgb: (colour) => channels(colour).reduce((register, level) => (register << 4) | (level >> 4), 0),
};

/** The 32 registers of a new screen under system 1.3. The pointer is drawn in 17 to 19. */
export const SCREEN_PENS: readonly number[] = [
  0x05a, 0xfff, 0x002, 0xf80, 0x00f, 0xf0f, 0x0ff, 0xfff, 0x620, 0xe50, 0x9f1, 0xeb0, 0x55f, 0x92f, 0x0f8, 0xccc, 0x000,
  0xd22, 0x000, 0xfca, 0x444, 0x555, 0x666, 0x777, 0x888, 0x999, 0xaaa, 0xbbb, 0xccc, 0xddd, 0xeee, 0xfff,
];

/** Workbench 1.3's blue, white, black and orange. */
export const WORKBENCH_PENS: readonly number[] = SCREEN_PENS.slice(0, 4);
