import { CHARACTER_ROMS, romFont, type Font, type Glyph } from '../../system/index.ts';

export const TALLEST_FONT = 11;

/** The larger sizes repeat the lines and columns where most letters have only straight strokes. */
export const TOPAZ: Readonly<Record<number, Font>> = {
  8: romFont(CHARACTER_ROMS.topaz),
  9: romFont(CHARACTER_ROMS.topaz, [0, 1, 2, 3, 4, 5, 5, 6, 7], [0, 1, 2, 3, 3, 4, 4, 5, 6, 7]),
  11: romFont(CHARACTER_ROMS.topaz, [0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 7]),
};

/** Few disk fonts have arrows, and some lack accents. Those are borrowed from Topaz, at the font's height. */
export function withGapsFilled(font: Font): Font {
  const lines = Array.from({ length: font.height }, (_, y) => Math.floor(((y + 0.5) * 8) / font.height));
  const topaz = romFont(CHARACTER_ROMS.topaz, lines);
  const isBlank = (glyph: Glyph): boolean =>
    lines.every((_, y) => Array.from({ length: glyph.width }).every((_dot, x) => !glyph.hasDot(x, y)));
  return {
    height: font.height,
    glyph(character) {
      const glyph = font.glyph(character);
      // No font has code 0, so that gives its glyph for codes out of range.
      return character > '~' && (glyph === font.glyph('\0') || isBlank(glyph)) ? topaz.glyph(character) : glyph;
    },
  };
}
