/** Tile World's font bitmap: rows of glyphs under guide lines that mark where each ends. */
import type { Image } from './bmp.ts';

export interface Glyph {
  readonly width: number;
  /** Row by row: 0 for paper, 1 for halfway and 2 for ink. */
  readonly shades: Uint8Array;
}

export interface Font {
  readonly height: number;
  readonly glyphs: ReadonlyMap<string, Glyph>;
}

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** ASCII, ten digits of equal width, and the upper half of Latin-1. */
const CODES = [...range(32, 126), ...range(144, 153), ...range(160, 255)];

/** Throws the cause if the picture is not a font. */
export function readFontSheet({ width, height, pixels, palette }: Image): Font {
  if (!palette) throw new Error('a font must have a palette, and this is true colour');
  const [ink, paper] = [pixels[0], pixels[width]];
  let glyphHeight = 0;
  while (glyphHeight + 1 < height && pixels[(glyphHeight + 1) * width] === paper) glyphHeight++;
  const glyphs = new Map<string, Glyph>();
  for (let guide = 0; ink !== paper && glyphHeight > 0 && guide + glyphHeight < height; guide += glyphHeight + 1) {
    for (let x = 1, left = 1; x < width && glyphs.size < CODES.length; x++) {
      if (pixels[guide * width + x] === paper) continue;
      const across = x - left;
      const shades = new Uint8Array(across * glyphHeight).map((_, at) => {
        const index = pixels[(guide + 1 + Math.floor(at / across)) * width + left + (at % across)];
        return index === paper ? 0 : index === ink ? 2 : 1;
      });
      glyphs.set(String.fromCharCode(CODES[glyphs.size]), { width: across, shades });
      left = x + 1;
    }
  }
  if (glyphs.size === 0) throw new Error('it has no glyphs marked on a guide line');
  return { height: glyphHeight, glyphs };
}
