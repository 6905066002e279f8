import type { Bitmap, PixelSurface, Rect } from '../../../../system/index.ts';
import { TOP_TONE, type Palette, type Shades } from './palette.ts';

/** A picture that is painted in tones of materials. Its dots are the mode's colour pixels: on composite, pairs. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** How many dots make one of a picture that was drawn for 320 pixels across. */
  readonly across: number;
  readonly down: number;
  /** A dot's width divided by its height. */
  readonly aspect: number;
  readonly #pens: Uint8Array;
  readonly #isPaired: boolean;

  constructor(
    picture: Bitmap,
    surface: PixelSurface,
    readonly palette: Palette,
  ) {
    this.#isPaired = surface.mode.artifacts !== undefined;
    this.#pens = picture.pens;
    const pixels = this.#isPaired ? 2 : 1;
    [this.width, this.height] = [picture.width / pixels, picture.height];
    this.down = surface.width / 320;
    this.across = this.down / pixels;
    this.aspect = surface.aspect * pixels;
  }

  get whole(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** An area of the picture, in dots. */
  dotsOf(area: Rect): Rect {
    return this.#isPaired ? { ...area, x: area.x >> 1, width: area.width >> 1 } : area;
  }

  pen(x: number, y: number, pen: number): void {
    if (x < 0 || x >= this.width) return;
    const at = y * this.width + x;
    if (this.#isPaired) this.#pens[2 * at] = this.#pens[2 * at + 1] = pen;
    else this.#pens[at] = pen;
  }

  dot(x: number, y: number, shades: Shades, tone: number): void {
    this.pen(x, y, shades[2 * legalTone(tone) + ((x ^ y) & 1)]);
  }

  fill({ x, y, width, height }: Rect, shades: Shades, tone: number): void {
    const [left, right] = [Math.max(x, 0), Math.min(x + width, this.width)];
    const even = shades[2 * legalTone(tone)];
    const odd = shades[2 * legalTone(tone) + 1];
    const pixels = this.#isPaired ? 2 : 1;
    for (let line = Math.max(y, 0); line < y + height; line++) {
      this.#pens.fill(even, pixels * (line * this.width + left), pixels * (line * this.width + right));
      if (odd !== even) for (let at = left + 1 - ((left ^ line) & 1); at < right; at += 2) this.pen(at, line, odd);
    }
  }

  /** A frame just inside an area, lit from the top left. */
  bevel(area: Rect, shades: Shades, light: number, shade: number): void {
    const [side, line] = [Math.ceil(this.across), this.down];
    this.fill({ ...area, y: area.y + area.height - line, height: line }, shades, shade);
    this.fill({ ...area, x: area.x + area.width - side, width: side }, shades, shade);
    this.fill({ ...area, width: area.width - side, height: line }, shades, light);
    this.fill({ ...area, width: side, height: area.height - line }, shades, light);
  }
}

export function legalTone(tone: number): number {
  return tone < 0 ? 0 : tone > TOP_TONE ? TOP_TONE : tone | 0;
}

/** The value at an index that may lie between two of the list's. */
export function interpolated(values: readonly number[], at: number): number {
  return values[Math.floor(at)] + (at % 1) * (values[Math.ceil(at)] - values[Math.floor(at)]);
}

/** The same number from 0 to 255 for the same two, with no order to be seen in it. */
export function scatter(a: number, b: number): number {
  const mixed = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 24;
}
