import { eachDot, pictureFont, romFont, type Font, type PixelSurface } from '../../../../system/index.ts';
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
  const face = size === 'large' ? LARGE_FACE : SMALL_FACE;
  const gap = isComposite || (across > 1 && size === 'large') ? 2 : 1;
  if (across === 1 && character in face) {
    // A composite monitor needs strokes of two pixels.
    const picture = isComposite && size === 'small' ? face[character].replace(/\S/g, '$&$&') : face[character];
    const font = pictureFont({ [character]: picture });
    return { width: font.glyph(character).width + gap, dots: dotsOf(font, character) };
  }
  const [lines, columns] = across > 1 ? TALL_ROM[size] : [];
  const dots = dotsOf(romFont(surface.rom, lines, columns), character);
  const xs = dots.filter((_, at) => at % 2 === 0);
  const left = Math.min(...xs);
  // The tall ROM's narrow letters were drawn for a whole cell, and look cramped in much less.
  const width = Math.max(Math.max(...xs) - left + 1 + gap, across > 1 ? 7 : 3);
  return { width, dots: dots.map((value, at) => (at % 2 === 0 ? value - left : value)) };
}

function dotsOf(font: Font, character: string): number[] {
  const dots: number[] = [];
  eachDot(font, character, (x, y) => dots.push(x, y));
  return dots;
}
