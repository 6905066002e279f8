import type { Pixels } from '../../../hardware/scan-out.ts';

export interface Picture {
  readonly rgba: Pixels;
  readonly width: number;
  readonly height: number;
}

const GAMMA = 2.2;
const LIGHT = Float32Array.from({ length: 256 }, (_, level) => (level / 255) ** GAMMA);

/**
 * A picture at another size, with its channels multiplied by `tint`. It averages light, as the eye does from afar.
 * A canvas would average levels, which darkens every dither and every line of text.
 */
export function shrink(from: Picture, width: number, height: number, tint: readonly number[]): Picture {
  const [columns, rows] = [sharesOf(from.width, width), sharesOf(from.height, height)];
  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  const line = new Float32Array(4 * from.width);
  rows.forEach((row, y) => {
    line.fill(0);
    for (const { at, share } of row) {
      for (let byte = 0; byte < line.length; byte++) line[byte] += share * LIGHT[from.rgba[at * line.length + byte]];
    }
    columns.forEach((column, x) => {
      for (let gun = 0; gun < 3; gun++) {
        let light = 0;
        for (const { at, share } of column) light += share * line[4 * at + gun];
        rgba[4 * (y * width + x) + gun] = tint[gun] * light ** (1 / GAMMA);
      }
    });
  });
  return { rgba, width, height };
}

/** For each of `to` pixels along one axis, those of `from` that it covers, and how much of it each makes up. */
function sharesOf(from: number, to: number): { at: number; share: number }[][] {
  return Array.from({ length: to }, (_, pixel) => {
    const [start, end] = [(pixel * from) / to, ((pixel + 1) * from) / to];
    const first = Math.floor(start);
    return Array.from({ length: Math.ceil(end) - first }, (__, step) => {
      const at = first + step;
      return { at, share: (Math.min(at + 1, end) - Math.max(at, start)) / (end - start) };
    });
  });
}
