import { INK } from '../inks.ts';
import type { Bitmap, PixelSurface, Rect, Rgb } from '../../../../system/index.ts';
import { Canvas } from './canvas.ts';
import type { Landscape } from './landscapes/landscape.ts';
import { paletteFor, rampsOf, type Palette } from './palette.ts';
import { rampOf, readColours, shadeOf, SMOKE, tone, TONE_COUNT, TOP_SHADE } from './tones.ts';
import type { Tone } from './tones.ts';

/** The pen of a picture's clear pixels. No palette reaches it. */
const CLEAR_PEN = 0xff;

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
      develop(canvas, picture, this.#table(), this.isComposite);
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
    return surface.picture(`tones ${landscape.name}`, 4, TONE_COUNT, ({ pens: table }) => {
      table.fill(CLEAR_PEN);
      const lit = [0, surface.brushFor(INK.white).dot];
      const light = surface.monochrome ? lightOfTones(landscape) : undefined;
      palette.pens.forEach((own, ramp) => {
        const pens = light ? lit : own;
        for (let each = tone(ramp, 0), last = tone(ramp, TOP_SHADE); each <= last; each++) {
          const place = light
            ? ramp === SMOKE
              ? 0
              : contrasted(light[each])
            : (shadeOf(each) / TOP_SHADE) * (pens.length - 1);
          const below = Math.floor(place);
          // The dither keeps to the middle of a step, which leaves bands of plain colour.
          const lighter = Math.round(6 * (place - below) - 1);
          for (let cell = 0; cell < 4; cell++) table[4 * each + cell] = pens[below + Number(DITHER[cell] < lighter)];
        }
      });
    }).pens;
  }
}

/** With `inPairs`, each pair of pixels has the pen of its first. Every picture's width is even. */
function develop({ tones, width, height }: Canvas, { pens }: Bitmap, table: Uint8Array, inPairs: boolean): void {
  const developLine = inPairs ? developPairs : developPixels;
  for (let y = 0; y < height; y++) developLine(tones, pens, table, y * width, (y + 1) * width, 2 * (y & 1));
}

type LineDeveloper = (
  tones: Uint16Array,
  pens: Uint8Array,
  table: Uint8Array,
  from: number,
  to: number,
  cell: number,
) => void;

const developPixels: LineDeveloper = (tones, pens, table, from, to, cell) => {
  for (let at = from; at < to; at += 2) {
    pens[at] = table[4 * tones[at] + cell];
    pens[at + 1] = table[4 * tones[at + 1] + cell + 1];
  }
};

const developPairs: LineDeveloper = (tones, pens, table, from, to, cell) => {
  for (let at = from; at < to; at += 2)
    pens[at] = pens[at + 1] = table[4 * tones[at] + cell + (((at - from) >> 1) & 1)];
};

/** In two colours, what is nearly black or white is better plain than speckled. */
function contrasted(light: number): number {
  return Math.min(Math.max(1.35 * light - 0.06, 0), 1);
}

/** How bright each tone is in a landscape, from 0 to 1. */
export function lightOfTones(landscape: Landscape): Float32Array {
  const light = new Float32Array(TONE_COUNT);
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
