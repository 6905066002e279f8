import { fitted, type Rect } from '../../../../system/index.ts';
import type { Easel } from './easel.ts';
import { glyphOf, type Size } from './glyphs.ts';
import { AQUA, EMERALD, GOLD, INK_BLACK, MARBLE, RUBY, tone, type Tone } from './tones.ts';

/** The tones of a letter, from its top to its foot. */
export type Finish = readonly Tone[];

const finish = (ramp: number, ...shades: number[]): Finish => shades.map((shade) => tone(ramp, shade));

export const FINISH = {
  white: finish(MARBLE, 4, 4, 4, 3.5, 3, 3),
  stone: finish(MARBLE, 2.4),
  gold: finish(GOLD, 4, 3, 3, 2.5, 2, 2),
  key: finish(AQUA, 3.5, 3, 2.4, 2.4),
  good: finish(EMERALD, 3, 3, 2.4, 2.4, 2.4, 2.4),
  alarm: finish(RUBY, 3),
} satisfies Record<string, Finish>;

export interface Style {
  readonly size: Size;
  readonly finish: Finish;
  /** 0 to start at the area's left, 0.5 for its middle, or 1 to end at its right. */
  readonly align?: number;
  /** It goes on from the last words, in the same line of the transcript. */
  readonly continues?: boolean;
}

/** Writes on the surface and in its transcript. Areas are in the pixels of a 320 x 200 screen. */
export class Scribe {
  readonly #easel: Easel;
  #line = 0;

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  width(text: string, size: Size): number {
    let width = 0;
    for (const character of text) width += glyphOf(this.#easel, character, size).width;
    return width / this.#easel.across;
  }

  /** The text, cut short with a mark if it is wider than `room`. */
  fit(text: string, size: Size, room: number): string {
    // No character is narrower than two pixels, and a name from a file may have a million.
    const start = fitted(text, Math.max(room >> 1, 1));
    if (this.width(start, size) <= room) return start;
    let [shown, left] = ['', room - this.width('»', size)];
    for (const character of start) {
      left -= this.width(character, size);
      if (left >= 0) shown += character;
    }
    return `${shown}»`;
  }

  /** Words with their top at `y`, between `x` and `x + width`. */
  write(area: Pick<Rect, 'x' | 'width'>, y: number, text: string, style: Style): void {
    this.note(text, this.draw(area, y, text, style), style.continues);
  }

  /** Puts words in the transcript. `taken` is in the surface's pixels. */
  note(text: string, taken?: Rect, continues = false): void {
    const { transcript } = this.#easel.surface;
    if (!continues) this.#line = transcript.pieces.length;
    transcript.add(0, this.#line, text, taken);
  }

  /** Draws with a shadow, and returns the pixels taken. */
  draw(area: Pick<Rect, 'x' | 'width'>, y: number, text: string, { size, finish: tones, align = 0 }: Style): Rect {
    const easel = this.#easel;
    const { across, down, isComposite, surface } = easel;
    const { pens, width: pitch } = surface;
    const width = this.width(text, size) * across;
    const grain = isComposite ? 2 : 1;
    const left = grain * Math.round((area.x * across + align * (area.width * across - width + 1)) / grain);
    const [top, height] = [Math.round(y * down), (size === 'small' ? 7 : 8) * across];
    // On a composite monitor, strokes that are not whole pairs of pixels can be read only in white.
    const shown = isComposite && size === 'large' ? FINISH.white : tones;
    const flat = isComposite || surface.depth <= 4 ? [shown[1] ?? shown[0]] : shown;
    const linePens = Array.from({ length: height + 3 }, (_, line) =>
      easel.pen(flat[Math.min(Math.floor((line * flat.length) / (height - across)), flat.length - 1)]),
    );
    const shadow = easel.pen(INK_BLACK);
    let x = left;
    for (const character of text) {
      const { dots, width: advance } = glyphOf(this.#easel, character, size);
      if (x < 0 || x + advance > pitch) break;
      for (let at = 0; at < dots.length; at += 2) {
        const pixel = (top + dots[at + 1]) * pitch + x + dots[at];
        pens[pixel + pitch + grain] = shadow;
        pens[pixel] = linePens[dots[at + 1]];
      }
      x += advance;
    }
    return { x: left, y: top, width, height };
  }
}
