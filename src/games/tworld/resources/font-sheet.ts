/** Tile World's font bitmap: rows of glyphs under guide lines that mark where each ends. */
import type { Font, Glyph } from '../../../system/index.ts';
import type { Image } from './bmp.ts';

/** Where a glyph has no dot, it may still be faint: halfway between paper and ink. */
export interface SheetFont extends Font {
  has(character: string): boolean;
  glyph(character: string): Glyph & { isFaint(x: number, y: number): boolean };
}

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** ASCII, ten digits of equal width, and the upper half of Latin-1. */
const CODES = [...range(32, 126), ...range(144, 153), ...range(160, 255)];

/** Throws the cause if the picture is not a font. */
export function readFontSheet({ width, height, pixels, palette }: Image): SheetFont {
  if (!palette) throw new Error('a font must have a palette, and this is true colour');
  const [ink, paper] = [pixels[0], pixels[width]];
  let glyphHeight = 0;
  while (glyphHeight + 1 < height && pixels[(glyphHeight + 1) * width] === paper) glyphHeight++;
  const glyphs = new Map<string, ReturnType<SheetFont['glyph']>>();
  for (let guide = 0; ink !== paper && glyphHeight > 0 && guide + glyphHeight < height; guide += glyphHeight + 1) {
    for (let x = 1, left = 1; x < width && glyphs.size < CODES.length; x++) {
      if (pixels[guide * width + x] === paper) continue;
      const [across, corner] = [x - left, (guide + 1) * width + left];
      const hasDot = (column: number, row: number): boolean => pixels[corner + row * width + column] === ink;
      const isFaint = (column: number, row: number): boolean => pixels[corner + row * width + column] !== paper;
      glyphs.set(String.fromCharCode(CODES[glyphs.size]), {
        width: across,
        kerning: 0,
        spacing: across,
        hasDot,
        isFaint,
      });
      left = x + 1;
    }
  }
  if (glyphs.size === 0) throw new Error('it has no glyphs marked on a guide line');
  return {
    height: glyphHeight,
    has: (character) => glyphs.has(character),
    glyph: (character) => glyphs.get(character)!,
  };
}
