/** From a video signal to light, for whole colour registers. light.glsl does the same for pixels. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { EGA_200_LINES } from '../../../palettes/ega.ts';
import { channels, rgb, type Rgb } from '../../../palettes/palette.ts';
import { RGBI, RGBI_COLOURS } from '../../../palettes/rgbi.ts';
import type { KnobValues, MonitorParams } from './display.ts';
import type { Crt } from './monitors.ts';

export const GAMMA = 2.2;

/** The levels of a tube's red, green and blue guns, each from 0 to 1. */
type Guns = number[];

export const signalOf = (colour: Rgb): Guns => channels(colour).map((level) => level / 255);

/** The signal of the grey that is as bright as a colour. */
export function greyOf([red, green, blue]: Guns): number {
  return (0.2126 * red ** GAMMA + 0.7152 * green ** GAMMA + 0.0722 * blue ** GAMMA) ** (1 / GAMMA);
}

/** Contrast is the amplifier's gain, and brightness its black level. */
export function amplifierOf({ brightness, contrast }: KnobValues): { gain: number; blackLevel: number } {
  return { gain: 0.4 + 1.2 * contrast, blackLevel: 0.5 * (brightness - 0.5) };
}

/** What a register's value asks of a tube's guns. */
export function driveOf({ palette }: DisplayMode, register: number, crt: Crt | undefined): Guns {
  const colour = palette.toRgb(register);
  const signal = signalOf(colour);
  if (crt && !crt.mask) return signal.fill(greyOf(signal));
  if (!crt?.rgbi || (palette !== RGBI && palette !== EGA_200_LINES)) return signal;
  // The tube's own hues, but at the standard brightness, so that a change of monitor is not a change of exposure.
  const own = signalOf(crt.rgbi[RGBI_COLOURS.indexOf(colour)]);
  const scale = greyOf(signal) / (greyOf(own) || 1);
  return own.map((level) => Math.min(level * scale, 1));
}

/** A drive as it is seen, after the knobs and the phosphor. */
export function seen(drive: Guns, params: MonitorParams): Guns {
  const { gain, blackLevel } = amplifierOf(params);
  return signalOf(params.crt?.white ?? 0xffffff).map((white, gun) => {
    const level = (drive[gun] * gain) / (1 + Math.max(gain - 1, 0) * drive[gun]);
    return white * Math.max(level + blackLevel * (1 - level), 0);
  });
}

/** A colour as one word, in the form that `PixelOf` gives. */
export function packed([red, green, blue]: Guns): number {
  return 0xff000000 | rgb(Math.round(255 * blue), Math.round(255 * green), Math.round(255 * red));
}
