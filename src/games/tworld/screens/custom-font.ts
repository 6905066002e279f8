import { textWidth, type Ink, type PixelSurface, type Rect } from '../../../system/index.ts';
import type { SheetFont } from '../resources/font-sheet.ts';

/** The least and greatest width of a pixel, over its height, that a font drawn for square pixels looks right in. */
const [NARROWEST, WIDEST] = [0.8, 1.1];
/** Letters that have to lose more of their lines than this cannot be read. */
const LEAST_SCALE = 0.8;

/** Whether the player's font can show a text. Such fonts are drawn for square pixels, and have no arrows. */
export function canShow(font: SheetFont, surface: PixelSurface, text: string): boolean {
  const isLowEnough = Math.floor(surface.height / surface.rows) >= LEAST_SCALE * font.height;
  return (
    surface.aspect >= NARROWEST &&
    surface.aspect <= WIDEST &&
    isLowEnough &&
    Array.from(text).every((character) => font.has(character))
  );
}

/**
 * Draws text in the player's font, within the cells that the mode's own would take. It is squeezed if it is wider,
 * and `lean` places it if it is narrower: 0 for the left, and 1 for the right.
 */
export function drawInFont(
  surface: PixelSurface,
  font: SheetFont,
  area: Rect,
  text: string,
  look: { ink: Ink; faint: Ink; lean: number; scale: number },
): void {
  const length = textWidth(font, text);
  const across = Math.min(look.scale, area.width / length);
  const height = Math.min(look.scale * font.height, area.height);
  const [left, top] = [area.x + look.lean * (area.width - length * across), area.y + ((area.height - height) >> 1)];
  let done = 0;
  for (const glyph of Array.from(text, (character) => font.glyph(character))) {
    const { width } = glyph;
    const [start, end] = [done, (done += width)].map((columns) => Math.round(left + columns * across));
    surface.shade({ x: start, y: top, width: end - start, height }, (x, y) => {
      const column = Math.floor(((x + 0.5) * width) / (end - start));
      const row = Math.floor(((y + 0.5) * font.height) / height);
      return glyph.hasDot(column, row)
        ? look.ink
        : surface.depth > 4 && glyph.isFaint(column, row)
          ? look.faint
          : undefined;
    });
  }
}
