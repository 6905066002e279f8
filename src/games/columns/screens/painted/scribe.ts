import { cellCount, fitted, type PixelSurface, type Rect } from '../../../../system/index.ts';
import { Canvas, CLEAR, doubled } from './canvas.ts';
import type { Easel } from './easel.ts';
import { LARGE_FACE, SMALL_FACE } from './faces.ts';
import { AQUA, EMERALD, GOLD, INK_BLACK, MARBLE, RUBY, tone, type Tone } from './tones.ts';

export type Size = 'small' | 'large';

/** The tones of a letter, from its top to its foot. */
export type Finish = readonly Tone[];

const finish = (ramp: number, ...shades: number[]): Finish => shades.map((shade) => tone(ramp, shade));

export const FINISH = {
  white: finish(MARBLE, 4, 4, 4, 3.5, 3, 3),
  stone: finish(MARBLE, 2.4),
  gold: finish(GOLD, 4, 3, 3, 2.5, 2, 2),
  key: finish(AQUA, 3.5, 3, 2.4, 2.4),
  good: finish(EMERALD, 3.4, 3, 2.5, 2.4),
  alarm: finish(RUBY, 3),
} satisfies Record<string, Finish>;

interface Glyph {
  /** With the gap after it. */
  readonly width: number;
  /** x and y of each dot in turn. */
  readonly dots: readonly number[];
}

export interface Style {
  readonly size: Size;
  readonly finish: Finish;
  /** 0 to start at the area's left, 0.5 for its middle, or 1 to end at its right. */
  readonly align?: number;
  /** It goes on from the last words, in the same line of the transcript. */
  readonly continues?: boolean;
}

const GLYPHS = new WeakMap<PixelSurface, Record<Size, Map<string, Glyph>>>();

/** Writes on the surface and in its transcript. Areas are in the pixels of a 320 x 200 screen. */
export class Scribe {
  readonly #easel: Easel;
  readonly #glyphs: Record<Size, Map<string, Glyph>>;
  #line = 0;

  constructor(easel: Easel) {
    this.#easel = easel;
    if (!GLYPHS.has(easel.surface)) GLYPHS.set(easel.surface, { small: new Map(), large: new Map() });
    this.#glyphs = GLYPHS.get(easel.surface)!;
  }

  width(text: string, size: Size): number {
    let width = 0;
    for (const character of text) width += this.#glyph(character, size).width;
    return width / this.#easel.across;
  }

  /** The text, cut short with a mark if it is wider than `room`. */
  fit(text: string, size: Size, room: number): string {
    // No character is narrower than two pixels.
    let shown = fitted(text, Math.max(room >> 1, 1));
    while (cellCount(shown) > 1 && this.width(shown, size) > room) shown = fitted(shown, cellCount(shown) - 1);
    return shown;
  }

  /** Words with their top at `y`, between `x` and `x + width`. */
  write(area: Omit<Rect, 'height'>, y: number, text: string, style: Style): void {
    this.note(text, this.draw(area, y, text, style), style.continues);
  }

  /** Puts words in the transcript. `taken` is in the surface's pixels. */
  note(text: string, taken?: Rect, continues = false): void {
    this.#easel.surface.transcript.add(0, continues ? this.#line : ++this.#line, text, taken);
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
    const linePens = Array.from({ length: height + 2 }, (_, line) =>
      easel.pen(flat[Math.min(Math.floor((line * flat.length) / (height - across)), flat.length - 1)]),
    );
    const shadow = easel.pen(INK_BLACK);
    let x = left;
    for (const character of text) {
      const { dots, width: advance } = this.#glyph(character, size);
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

  #glyph(character: string, size: Size): Glyph {
    const glyphs = this.#glyphs[size];
    if (!glyphs.has(character)) glyphs.set(character, this.#cut(character, size));
    return glyphs.get(character)!;
  }

  /** Super VGA's small lettering is its ROM's, and its large one is ours at twice the size. */
  #cut(character: string, size: Size): Glyph {
    const { across, isComposite, surface } = this.#easel;
    const own = size === 'large' ? LARGE_FACE[character] : across === 1 ? SMALL_FACE[character] : undefined;
    const lines = own?.split(' ') ?? romLines(surface, character);
    let canvas = new Canvas(lines[0].length, lines.length);
    lines.forEach((line, y) => Array.from(line, (dot, x) => dot === '#' && canvas.span(y, x, x + 1, 0)));
    if (own && across > 1) canvas = doubled(canvas);
    const wide = isComposite && size === 'small' && own ? 2 : 1;
    const dots: number[] = [];
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < wide * canvas.width; x++) {
        if (canvas.tones[y * canvas.width + Math.floor(x / wide)] !== CLEAR) dots.push(x, y);
      }
    }
    const gap = isComposite || (own && across > 1) ? 2 : 1;
    return { width: Math.max(wide * canvas.width + gap, 7 * (across - 1)), dots };
  }
}

/** A ROM's glyph without its blank columns, nor the two blank lines that start a tall one. */
function romLines({ rom }: PixelSurface, character: string): string[] {
  const start = rom.codeOf(character) * rom.height;
  const bytes = Array.from(rom.bytes.subarray(start + (rom.height > 8 ? 1 : 0), start + rom.height));
  const used = bytes.reduce((all, line) => all | line) || 0xc0;
  const columns = [7, 6, 5, 4, 3, 2, 1, 0].filter((bit) => used >> bit !== 0 && used % (2 << bit) !== 0);
  return bytes.map((line) => columns.map((bit) => ((line >> bit) & 1 ? '#' : '.')).join(''));
}
