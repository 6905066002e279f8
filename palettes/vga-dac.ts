import { channels, rgb, type Palette } from './palette.ts';
import { RGBI_COLOURS } from './rgbi.ts';

const widen = (level: number): number => Math.floor((255 * (level & 63) + 31) / 63);

/** A DAC entry has six bits a gun, held here as red << 12 | green << 6 | blue. */
export const VGA_DAC: Palette = {
  toRgb: (entry) => rgb(widen(entry >> 12), widen(entry >> 6), widen(entry)),
  fromRgb: (colour) => channels(colour).reduce((entry, level) => (entry << 6) | Math.round((level * 63) / 255), 0),
};

export const VGA_DEFAULTS: readonly number[] = RGBI_COLOURS.map((colour) => VGA_DAC.fromRgb(colour));
