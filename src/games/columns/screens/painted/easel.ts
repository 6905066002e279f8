import { INK } from '../inks.ts';
import type { Bitmap, PixelSurface, Rect, Rgb } from '../../../../system/index.ts';
import { Canvas, CLEAR } from './canvas.ts';
import type { Landscape } from './landscapes/landscape.ts';
import { paletteFor, rampsOf, type Palette } from './palette.ts';
import { RAMP_COUNT, rampOf, readColours, shadeOf, SMOKE, tone, TONES_PER_RAMP, TOP_SHADE } from './tones.ts';
import type { Tone } from './tones.ts';

/** The pen of a picture's clear pixels. No palette reaches it. */
export const CLEAR_PEN = 0xff;

/** The order in which the four pixels of a square take the lighter pen. */
const DITHER = [0, 2, 3, 1];

/** One frame's surface, with the means to put tones on it. */
export class Easel {
  /** The surface's pixels and lines for each of a 320 x 200 screen. */
  readonly across: number;
  readonly down: number;
  /** Whether a colour takes two pixels. */
  readonly isComposite: boolean;
  readonly palette: Palette;

  constructor(
    readonly surface: PixelSurface,
    readonly landscape: Landscape,
  ) {
    [this.across, this.down] = [surface.width / 320, surface.height / 200];
    this.isComposite = surface.mode.artifacts !== undefined && !surface.monochrome;
    this.palette = paletteFor(surface.mode, landscape);
  }

  /** An area of a 320 x 200 screen, in the surface's pixels. */
  pixels({ x, y, width, height }: Rect): Rect {
    const top = Math.round(y * this.down);
    return {
      x: x * this.across,
      y: top,
      width: width * this.across,
      height: Math.round((y + height) * this.down) - top,
    };
  }

  /** The nearest pen, with no dither. Without colours, all but the darkest shade are lit. */
  pen(given: Tone): number {
    if (this.surface.monochrome) return shadeOf(given) > 0 ? this.surface.brushFor(INK.white).dot : 0;
    const pens = this.palette.pens[rampOf(given)];
    return pens[Math.round((shadeOf(given) / TOP_SHADE) * (pens.length - 1))];
  }

  /** A picture that is painted when first asked for. Its size is in the surface's pixels. */
  picture(name: string, width: number, height: number, paint: (canvas: Canvas) => void): Bitmap {
    return this.surface.picture(name, width, height, (picture) => {
      const canvas = new Canvas(width, height, this.across, this.down);
      paint(canvas);
      develop(canvas, picture, this.#table(), this.isComposite ? 1 : 0);
    });
  }

  /** Fills the screen with a picture that is kept for each landscape. */
  backdrop(name: string, paint: (canvas: Canvas) => void): void {
    const { surface, landscape } = this;
    surface.copy(this.picture(`${name} ${landscape.name}`, surface.width, surface.height, paint), 0, 0);
  }

  /** Copies a picture but for its clear pixels. It may be cut off at the top. */
  overlay({ pens, width, height }: Bitmap, left: number, top: number): void {
    const { pens: screen, width: pitch } = this.surface;
    for (let y = Math.max(-top, 0); y < height; y++) {
      for (let from = y * width, to = (top + y) * pitch + left, end = from + width; from < end; from++, to++) {
        if (pens[from] !== CLEAR_PEN) screen[to] = pens[from];
      }
    }
  }

  /** The four pens of each tone's dither. */
  #table(): Uint8Array {
    const { surface, landscape, palette } = this;
    return surface.picture(`tones ${landscape.name}`, 4, RAMP_COUNT * TONES_PER_RAMP, ({ pens: table }) => {
      const lit = [0, surface.brushFor(INK.white).dot];
      const light = surface.monochrome ? lightOfTones(landscape) : undefined;
      palette.pens.forEach((own, ramp) => {
        const pens = light ? lit : own;
        for (let each = tone(ramp, 0), last = tone(ramp, TOP_SHADE); each <= last; each++) {
          const place = light ? (ramp === SMOKE ? 0 : light[each]) : (shadeOf(each) / TOP_SHADE) * (pens.length - 1);
          const below = Math.floor(place);
          // The dither keeps to the middle of a step, which leaves bands of plain colour.
          const lighter = Math.round(6 * (place - below) - 1);
          for (let cell = 0; cell < 4; cell++) table[4 * each + cell] = pens[below + Number(DITHER[cell] < lighter)];
        }
      });
    }).pens;
  }
}

/** `shift` is 1 to give each pair of pixels the tone of its first. */
function develop({ tones, width, height }: Canvas, { pens }: Bitmap, table: Uint8Array, shift: number): void {
  for (let y = 0, at = 0; y < height; y++) {
    const row = 2 * (y & 1);
    for (let x = 0; x < width; x++, at++) {
      const given = tones[at - (x & shift)];
      pens[at] = given === CLEAR ? CLEAR_PEN : table[4 * given + row + ((x >> shift) & 1)];
    }
  }
}

/** How bright each tone is in a landscape, from 0 to 1. */
export function lightOfTones(landscape: Landscape): Float32Array {
  const light = new Float32Array(RAMP_COUNT * TONES_PER_RAMP);
  const luma = (colour: Rgb): number => (3 * (colour >> 16) + 6 * ((colour >> 8) & 0xff) + (colour & 0xff)) / 2550;
  rampsOf(landscape).forEach(([digits], ramp) => {
    const stops = readColours(digits).map(luma);
    for (let each = tone(ramp, 0), last = tone(ramp, TOP_SHADE); each <= last; each++) {
      const below = Math.min(Math.floor(shadeOf(each)), TOP_SHADE - 1);
      light[each] = stops[below] + (stops[below + 1] - stops[below]) * (shadeOf(each) - below);
    }
  });
  return light;
}
