import { textWidth, type Ink, type PixelSurface, type Rect } from '../../../system/index.ts';
import type { SheetFont } from './font-sheet.ts';

/** Letters that have to lose more of their lines than this cannot be read, unless lines are merged. */
const [LEAST_SCALE, LEAST_MERGED] = [0.8, 0.5];

/** The player's font, as the screens use it. It comes with its own drawing code, which most players never fetch. */
export class OwnFont {
  readonly #sheet: SheetFont;

  constructor(sheet: SheetFont) {
    this.#sheet = sheet;
  }

  /**
   * Whether the player's font can show a text. Such fonts are drawn for square pixels, and have no arrows. A mode that is
   * coarse has nearly square pixels, and too few lines for most fonts as they are.
   */
  canShow(surface: PixelSurface, text: string, isCoarse: boolean): boolean {
    const font = this.#sheet;
    const scale = Math.floor(surface.height / surface.rows) / font.height;
    const fits = isCoarse ? scale >= LEAST_MERGED : surface.aspect === 1 && scale >= LEAST_SCALE;
    return fits && Array.from(text).every((character) => font.has(character));
  }

  /**
   * Draws text in the player's font, within the cells that the mode's own would take. It is squeezed if it is wider,
   * and `lean` places it if it is narrower: 0 for the left, and 1 for the right.
   */
  draw(
    surface: PixelSurface,
    area: Rect,
    text: string,
    look: { ink: Ink; faint: Ink; lean: number; scale: number },
  ): void {
    const font = this.#sheet;
    const length = textWidth(font, text);
    const across = Math.min(look.scale, area.width / length);
    const height = Math.min(look.scale * font.height, area.height);
    const [left, top] = [area.x + look.lean * (area.width - length * across), area.y + ((area.height - height) >> 1)];
    // Merging keeps every stroke. It leaves out the top eighth, which has only accents, and the last line.
    const [isMerged, ascent] = [height < LEAST_SCALE * font.height, font.height >> 3];
    const inked = font.height - ascent - 1;
    let done = 0;
    for (const glyph of Array.from(text, (character) => font.glyph(character))) {
      const { width } = glyph;
      const [start, end] = [done, (done += width)].map((columns) => Math.round(left + columns * across));
      surface.shade({ x: start, y: top, width: end - start, height }, (x, y) => {
        const column = Math.floor(((x + 0.5) * width) / (end - start));
        if (isMerged) {
          const [first, next] = [y, y + 1].map((line) => ascent + Math.floor((line * inked) / height));
          return glyph.hasDot(column, first) || glyph.hasDot(column, Math.max(next - 1, first)) ? look.ink : undefined;
        }
        const row = Math.floor(((y + 0.5) * font.height) / height);
        if (glyph.hasDot(column, row)) return look.ink;
        return surface.depth > 4 && glyph.isFaint(column, row) ? look.faint : undefined;
      });
    }
  }
}
