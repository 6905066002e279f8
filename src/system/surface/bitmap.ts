import type { CharacterRom } from '../../hardware/character-rom.ts';
import { LIT, type Ink, type Pattern, type Pens } from './ink.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** An ink as one mode shows it: pixel value `dot` where the pattern has a dot, and `gap` elsewhere. */
export interface Brush {
  readonly pattern: Pattern;
  readonly dot: number;
  readonly gap: number;
}

export function colourBrush({ pen, weave }: Pens): Brush {
  return { pattern: weave?.pattern ?? LIT, dot: weave?.pen ?? pen, gap: pen };
}

/** Pixel values in main memory, a byte each, and the ways to draw on them. All drawing is clipped. */
export class Bitmap {
  readonly pens: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly brushFor: (ink: Ink) => Brush,
  ) {
    this.pens = new Uint8Array(width * height);
  }

  get whole(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  fill({ x, y, width, height }: Rect, ink: Ink): void {
    const { pattern, dot, gap } = this.brushFor(ink);
    const left = Math.max(x, 0);
    const right = Math.min(x + width, this.width);
    for (let line = Math.max(y, 0); line < Math.min(y + height, this.height) && left < right; line++) {
      const dots = pattern[line & 7];
      const start = line * this.width;
      // A call to `fill` costs more than a short loop.
      if (right - left > 8 && (dots === 0 || dots === 0xff || dot === gap))
        this.pens.fill(dots ? dot : gap, start + left, start + right);
      else for (let at = left; at < right; at++) this.pens[start + at] = dots & (0x80 >> (at & 7)) ? dot : gap;
    }
  }

  /** A frame just inside `area`: `thickness` pixels at the sides, and `lines` at the top and bottom. */
  outline(area: Rect, ink: Ink, thickness = 1, lines = thickness): void {
    this.fill({ ...area, height: lines }, ink);
    this.fill({ ...area, y: area.y + area.height - lines, height: lines }, ink);
    this.fill({ ...area, width: thickness }, ink);
    this.fill({ ...area, x: area.x + area.width - thickness, width: thickness }, ink);
  }

  plot(x: number, y: number, ink: Ink): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { pattern, dot, gap } = this.brushFor(ink);
    this.pens[y * this.width + x] = pattern[y & 7] & (0x80 >> (x & 7)) ? dot : gap;
  }

  /** Asks for the ink of each pixel of `area`, counted from its corner. No ink leaves the pixel as it is. */
  shade(area: Rect, inkAt: (x: number, y: number) => Ink | undefined): void {
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        const ink = inkAt(x, y);
        if (ink) this.plot(area.x + x, area.y + y, ink);
      }
    }
  }

  /** Draws text in a character ROM's glyphs, `scale` times their size. */
  glyphs(x: number, y: number, text: string, rom: CharacterRom, ink: Ink, scale = 1): void {
    // Letters are too fine for a pattern.
    const { pattern, dot, gap } = this.brushFor(ink);
    const pen = pattern.some(Boolean) ? dot : gap;
    const rows = Math.min(rom.height * scale, this.height - y);
    for (const character of text) {
      const glyph = rom.codeOf(character) * rom.height;
      for (let row = Math.max(0, -y); row < rows; row++) {
        const dots = rom.bytes[glyph + Math.floor(row / scale)];
        const start = (y + row) * this.width + x;
        for (let rest = dots, left = 0; rest; rest = (rest << 1) & 0xff, left += scale) {
          if (rest < 0x80) continue;
          for (let at = left; at < left + scale; at++)
            if (x + at >= 0 && x + at < this.width) this.pens[start + at] = pen;
        }
      }
      x += 8 * scale;
    }
  }

  copy(source: Bitmap, x: number, y: number): void {
    const isBackdrop = x === 0 && y === 0 && source.width === this.width && source.height <= this.height;
    if (isBackdrop) return this.pens.set(source.pens);
    const left = Math.max(-x, 0);
    const right = Math.min(source.width, this.width - x);
    for (let line = Math.max(-y, 0); line < Math.min(source.height, this.height - y) && left < right; line++) {
      const from = line * source.width;
      this.pens.set(source.pens.subarray(from + left, from + right), (y + line) * this.width + x + left);
    }
  }
}

export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(area: Rect, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
