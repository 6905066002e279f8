/** Where the picture lies on the glass. The shaders, the software display and the pointer all go by this. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import type { MonitorParams } from './display.ts';
import type { Crt } from './monitors.ts';

export type Pair = [across: number, down: number];

/** All that the beam sweeps, in the mode's pixels: the picture with its border. */
export interface Raster {
  readonly size: Pair;
  readonly border: Pair;
}

/** The radius of the glass's corners, as a share of its height. */
export const CORNER_RADIUS = 0.045;

export function rasterOf({ width, height }: DisplayMode, crt: Crt | undefined): Raster {
  const [across, down] = [width, height].map((pixels) => Math.round(pixels * (crt?.border ?? 0)));
  return { size: [width + 2 * across, height + 2 * down], border: [across, down] };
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

/** How dark the gaps between scan lines may be, from 0 to 1. A black pixel in every three would break up text. */
export function lineDepth(pitchPixels: number): number {
  return resolved(pitchPixels) * Math.min(pitchPixels / 4.5, 1);
}
