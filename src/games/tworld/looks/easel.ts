import type { Bitmap, Rect } from '../../../system/index.ts';
import type { PixelPalette } from '../art/pixels/palettes.ts';
import { dotOf, type Picture } from '../art/pixels/picture.ts';

/** A machine's pens for what lies round the tiles. Each ramp is listed from the top down. */
export interface Scheme extends Pick<PixelPalette, 'pens' | 'isWide'> {
  readonly sky: readonly number[];
  readonly lake: readonly number[];
  readonly well: readonly number[];
  readonly plate: readonly number[];
  /** The paint of the lake's ripples, if words can be read over them. */
  readonly ripple?: string;
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const BY_LINE = [2, 10, 6, 14];

/** Paints on a bitmap in the letters of the pixel art. All of it is clipped. */
export class Easel {
  /** How many pixels across stand for one of the art's. */
  readonly unit: number;

  constructor(
    readonly bitmap: Bitmap,
    readonly scheme: Scheme,
    screenWidth = bitmap.width,
  ) {
    this.unit = screenWidth / 320;
  }

  fill(x: number, y: number, across: number, down: number, paint: string | number): void {
    const [{ pens, width, height }, { pens: tables, isWide }] = [this.bitmap, this.scheme];
    const dot = typeof paint === 'string' ? dotOf(paint) : paint;
    const [even, odd] = [tables[0][dot], tables[1][dot]];
    const left = Math.max(isWide ? x & ~1 : x, 0);
    const right = Math.min(isWide ? (x + across + 1) & ~1 : x + across, width);
    for (let line = Math.max(y, 0); line < Math.min(y + down, height); line++) {
      const start = line * width;
      if (even === odd && right - left > 16) pens.fill(even, start + left, start + right);
      else for (let at = left; at < right; at++) pens[start + at] = (isWide ? line : line + at) & 1 ? odd : even;
    }
  }

  /** Runs down through a ramp of pens, dithering from each to the next. `area` must lie within the bitmap. */
  ramp(area: Rect, ramp: readonly number[]): void {
    const [{ pens, width }, { isWide }] = [this.bitmap, this.scheme];
    for (let y = area.y; y < area.y + area.height; y++) {
      const level = Math.floor((16 * (ramp.length - 1) * (y - area.y)) / area.height);
      const [start, end] = [y * width + area.x, y * width + area.x + area.width];
      const [upper, lower] = [ramp[level >> 4], ramp[(level >> 4) + 1] ?? ramp[level >> 4]];
      pens.fill(isWide && BY_LINE[y & 3] < (level & 15) ? lower : upper, start, end);
      for (let first = 0; first < 4 && !isWide && upper !== lower; first++) {
        if (BAYER[4 * (y & 3) + ((area.x + first) & 3)] >= (level & 15)) continue;
        for (let at = start + first; at < end; at += 4) pens[at] = lower;
      }
    }
  }

  /** A line just inside an area, in one paint at the top and left, and another at the bottom and right. */
  bevel({ x, y, width, height }: Rect, [upper, lower]: string): void {
    this.fill(x, y, width, 1, upper);
    this.fill(x, y, 1, height, upper);
    this.fill(x + 1, y + height - 1, width - 1, 1, lower);
    this.fill(x + width - 1, y + 1, 1, height - 1, lower);
  }

  /** Draws a picture with each of its pixels a unit square. */
  stamp({ width, dots }: Picture, left: number, top: number): void {
    const { unit } = this;
    dots.forEach(
      (dot, at) => dot && this.fill(left + (at % width) * unit, top + Math.floor(at / width) * unit, unit, unit, dot),
    );
  }
}
