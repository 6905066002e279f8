import { CHARACTER_ROMS, type CharacterRom } from '../../hardware/character-rom.ts';

/** The pen moves on by `kerning`, draws the glyph, and moves on by `spacing`. */
export interface Glyph {
  readonly width: number;
  readonly kerning: number;
  readonly spacing: number;
  hasDot(x: number, y: number): boolean;
}

export interface Font {
  readonly height: number;
  glyph(character: string): Glyph;
}

export const TALLEST_FONT = 11;

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** A ROM's glyphs. `columns` and `lines` say which of the ROM's each of the font's is taken from. */
export function romFont(rom: CharacterRom, columns = EIGHT, lines?: readonly number[]): Font {
  return {
    height: lines?.length ?? rom.height,
    glyph(character) {
      const start = rom.codeOf(character) * rom.height;
      const hasDot = (x: number, y: number): boolean =>
        (rom.bytes[start + (lines?.[y] ?? y)] & (0x80 >> columns[x])) !== 0;
      return { width: columns.length, kerning: 0, spacing: columns.length, hasDot };
    },
  };
}

/** The larger sizes repeat the lines and columns where most letters have only straight strokes. */
export const TOPAZ: Readonly<Record<number, Font>> = {
  8: romFont(CHARACTER_ROMS.topaz),
  9: romFont(CHARACTER_ROMS.topaz, [0, 1, 2, 3, 3, 4, 4, 5, 6, 7], [0, 1, 2, 3, 4, 5, 5, 6, 7]),
  11: romFont(CHARACTER_ROMS.topaz, EIGHT, [0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 7]),
};

/** Few disk fonts have arrows, and some lack accents. Those are borrowed from Topaz, at the font's height. */
export function withGapsFilled(font: Font): Font {
  const lines = Array.from({ length: font.height }, (_, y) => Math.floor(((y + 0.5) * 8) / font.height));
  const topaz = romFont(CHARACTER_ROMS.topaz, EIGHT, lines);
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

/** A ROM's font without the blank column that ends each glyph. */
export function condensed(font: Font): Font {
  return { height: font.height, glyph: (character) => ({ ...font.glyph(character), spacing: 7 }) };
}

/** In a text mode, where everything is measured in cells. */
export const CELL_FONT: Font = { height: 1, glyph: () => ({ width: 1, kerning: 0, spacing: 1, hasDot: () => false }) };

export function textWidth(font: Font, text: string): number {
  let width = 0;
  for (const character of text) {
    const { kerning, spacing } = font.glyph(character);
    width += kerning + spacing;
  }
  return width;
}

/** Calls back for each dot of a line of text, counted from its top left. */
export function eachDot(font: Font, text: string, plot: (x: number, y: number) => void): void {
  let left = 0;
  for (const character of text) {
    const glyph = font.glyph(character);
    left += glyph.kerning;
    for (let y = 0; y < font.height; y++)
      for (let x = 0; x < glyph.width; x++) if (glyph.hasDot(x, y)) plot(left + x, y);
    left += glyph.spacing;
  }
}
