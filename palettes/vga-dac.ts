import { channels, rgb, type Palette } from './palette.ts';
import { RGBI_COLOURS } from './rgbi.ts';

const widen = (level: number): number => Math.floor((255 * (level & 63) + 31) / 63);

/** A DAC entry has six bits a gun, held here as red << 12 | green << 6 | blue. */
export const VGA_DAC: Palette = {
  toRgb: (entry) => rgb(widen(entry >> 12), widen(entry >> 6), widen(entry)),
  fromRgb: (colour) => channels(colour).reduce((entry, level) => (entry << 6) | Math.round((level * 63) / 255), 0),
};

export const VGA_DEFAULTS: readonly number[] = RGBI_COLOURS.map((colour) => VGA_DAC.fromRgb(colour));

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** The five levels that a gun climbs through in each wheel of 24 hues. */
const WHEELS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];

function wheel(levels: readonly number[]): number[] {
  const gun = (hue: number): number => levels[Math.max(Math.min(hue % 24, 16 - (hue % 24), 4), 0)];
  return Array.from({ length: 24 }, (_, hue) => (gun(hue) << 12) | (gun(hue + 16) << 6) | gun(hue + 8));
}

/** What the BIOS loads in the modes of 256 colours. The last eight are black. */
export const VGA_256_DEFAULTS: readonly number[] = [
  ...VGA_DEFAULTS,
  ...GREYS.map((level) => level * 0x1041),
  ...WHEELS.flatMap(wheel),
  ...Array<number>(8).fill(0),
];
