import { romFont, type PixelSurface } from '../../../../system/index.ts';
import type { Easel } from './easel.ts';
import { LARGE_FACE, SMALL_FACE } from './faces.ts';

export type Size = 'small' | 'large';

export interface Glyph {
  /** With the gap after it. */
  readonly width: number;
  /** x and y of each dot in turn. */
  readonly dots: readonly number[];
}

/** Super VGA's lettering is its ROM's. These lines and columns of the ROM make each size, with stems that stay even. */
const TALL_ROM = {
  small: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]],
  large: [
    [1, 2, 3, 4, 4, 5, 6, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14],
    [0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7],
  ],
};

const GLYPHS = new WeakMap<PixelSurface, Record<Size, Map<string, Glyph>>>();

export function glyphOf(easel: Easel, character: string, size: Size): Glyph {
  if (!GLYPHS.has(easel.surface)) GLYPHS.set(easel.surface, { small: new Map(), large: new Map() });
  const known = GLYPHS.get(easel.surface)![size];
  if (!known.has(character)) known.set(character, newGlyph(easel, character, size));
  return known.get(character)!;
}

function newGlyph({ across, isComposite, surface }: Easel, character: string, size: Size): Glyph {
  const own = across === 1 ? (size === 'large' ? LARGE_FACE : SMALL_FACE)[character] : undefined;
  // A composite monitor needs strokes of two pixels.
  const picture = own && isComposite && size === 'small' ? own.replace(/\S/g, '$&$&') : own;
  const lines = picture?.split(' ') ?? romLines(surface, character, across > 1 ? TALL_ROM[size] : []);
  const dots: number[] = [];
  lines.forEach((line, y) => {
    for (let x = 0; x < line.length; x++) if (line[x] === '#') dots.push(x, y);
  });
  const gap = isComposite || (across > 1 && size === 'large') ? 2 : 1;
  // The tall ROM's narrow letters were drawn for a whole cell, and look cramped in much less.
  return { width: Math.max(lines[0].length + gap, across > 1 ? 7 : 0), dots };
}

/** A ROM's glyph without the blank columns at its sides. */
function romLines({ rom }: PixelSurface, character: string, [lines, columns]: readonly number[][]): string[] {
  const font = romFont(rom, lines, columns);
  const glyph = font.glyph(character);
  const picture = Array.from({ length: font.height }, (_line, y) =>
    Array.from({ length: glyph.width }, (_dot, x) => (glyph.hasDot(x, y) ? '#' : '.')).join(''),
  );
  const inked = picture.filter((line) => line.includes('#'));
  if (inked.length === 0) return ['..'];
  const left = Math.min(...inked.map((line) => line.indexOf('#')));
  const right = Math.max(...inked.map((line) => line.lastIndexOf('#')));
  return picture.map((line) => line.slice(left, right + 1));
}
