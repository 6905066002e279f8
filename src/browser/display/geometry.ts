/** Where the picture lies on the glass. The shaders, the software display and the pointer all go by this. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { LINE_CLOCKS } from '../../hardware/amiga-registers.ts';
import { timeOfLine } from '../../hardware/beam.ts';
import type { MonitorParams } from './display.ts';
import type { Crt } from './monitors.ts';

export type Pair = [across: number, down: number];

/** All that the beam sweeps, in the mode's pixels: the picture with its border. */
export interface Raster {
  readonly size: Pair;
  readonly border: Pair;
  /** The part of the border that the adapter colours. Beyond it the signal is blanked. */
  readonly litBorder: Pair;
  /** How many times the beam crosses the tube. */
  readonly scanLines: number;
}

/** The radius of the glass's corners, as a share of its height. */
export const CORNER_RADIUS = 0.045;

export function rasterOf({ width, height, adapter, isDoubleScanned }: DisplayMode, crt?: Crt): Raster {
  const [across, down] = [width, height].map((pixels) => Math.round(pixels * (crt?.border ?? 0)));
  const scans = isDoubleScanned ? 2 : 1;
  // VGA colours one character cell a side, and EGA sixteen pixels. The others colour more than a tube shows.
  const widest = adapter === 'vga' ? [width / 80, 8 / scans] : adapter === 'ega' ? [16, 16] : [across, down];
  return {
    size: [width + 2 * across, height + 2 * down],
    border: [across, down],
    litBorder: [Math.min(across, widest[0]), Math.min(down, widest[1])],
    scanLines: scans * (height + 2 * down),
  };
}

/** How many of the raster's pixels the Amiga's beam has drawn by a time of the copper's. */
export function pixelsDrawnBy(time: number, { size: [width, height], border }: Raster): number {
  const pixelsPerClock = (width - 2 * border[0]) / 160;
  const swept = pixelsPerClock * (time - timeOfLine(-border[1])) + border[0];
  const period = pixelsPerClock * LINE_CLOCKS;
  return Math.min(Math.max(Math.floor(swept / period) * width + Math.min(swept % period, width), 0), width * height);
}

/** How far the corners are drawn in, as shares of the way to the centre. */
export function bulgeOf({ crt, curvature }: MonitorParams): Pair {
  return crt ? [0.034 * curvature, 0.05 * curvature] : [0, 0];
}

/** The place in the picture that shows at a place on the canvas, both in shares. crt.glsl bends in the same way. */
export function pictureAt(place: Pair, mode: DisplayMode, params: MonitorParams): Pair {
  const { size, border } = rasterOf(mode, params.crt);
  const bulge = bulgeOf(params);
  const centred = place.map((share) => 2 * share - 1);
  const along = (axis: number): number => {
    const bent = centred[axis] * (1 + bulge[axis] * centred[1 - axis] ** 2);
    return 0.5 + (0.5 * bent * size[axis]) / (size[axis] - 2 * border[axis]);
  };
  return [along(0), along(1)];
}

/**
 * How much of a pattern can be shown, from 0 to 1, if it repeats every so many pixels. At two pixels it would beat
 * against them.
 */
export function resolved(periodPixels: number): number {
  const share = Math.min(Math.max((periodPixels - 2.1) / 0.9, 0), 1);
  return share * share * (3 - 2 * share);
}

/** How dark the gaps between scan lines are, from 0 to 1. A black pixel in every three would break up text. */
export function lineDepth(crt: Crt, mode: DisplayMode, pitchPixels: number): number {
  const gaps = (mode.height === 200 && crt.gapsAt200Lines) || crt.gaps;
  return gaps * resolved(pitchPixels) * Math.min(pitchPixels / 4.5, 1);
}
