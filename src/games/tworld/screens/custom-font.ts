import type { Rect } from '../../../system/surface/bitmap.ts';
import type { Ink } from '../../../system/surface/ink.ts';
import type { PixelSurface } from '../../../system/surface/pixel-surface.ts';
import type { Font } from '../resources/font-sheet.ts';

/** Letters that have to lose more of their lines than this cannot be read. */
const LEAST_SCALE = 0.8;

/** If not, the mode's own font is used: such fonts are drawn for square pixels, and have no arrows. */
export function canShow(font: Font, surface: PixelSurface, text: string): boolean {
  const isLowEnough = Math.floor(surface.height / surface.rows) >= LEAST_SCALE * font.height;
  return surface.aspect === 1 && isLowEnough && Array.from(text).every((character) => font.glyphs.has(character));
}

/**
 * Draws text in the player's font, within the cells that the mode's own would take. It is squeezed if it is wider,
 * and `lean` places it if it is narrower: 0 for the left, and 1 for the right.
 */
export function drawInFont(
  surface: PixelSurface,
  font: Font,
  area: Rect,
  text: string,
  look: { ink: Ink; faint: Ink; lean: number; scale: number },
): void {
  const glyphs = Array.from(text, (character) => font.glyphs.get(character)!);
  const length = glyphs.reduce((total, glyph) => total + glyph.width, 0);
  const across = Math.min(look.scale, area.width / length);
  const height = Math.min(look.scale * font.height, area.height);
  const [left, top] = [area.x + look.lean * (area.width - length * across), area.y + ((area.height - height) >> 1)];
  const inks = [undefined, surface.depth > 4 ? look.faint : undefined, look.ink];
  let done = 0;
  for (const { width, shades } of glyphs) {
    const [start, end] = [done, (done += width)].map((columns) => Math.round(left + columns * across));
    surface.shade({ x: start, y: top, width: end - start, height }, (x, y) => {
      const column = Math.floor(((x + 0.5) * width) / (end - start));
      return inks[shades[Math.floor(((y + 0.5) * font.height) / height) * width + column]];
    });
  }
}
