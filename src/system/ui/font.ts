/** Bitmap fonts, whether they come from a character ROM, a file or a game's own lettering. */
import type { CharacterRom } from '../../hardware/character-rom.ts';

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

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/** A ROM's glyphs. To stretch them, `lines` and `columns` list the ROM's line or column for each of the font's. */
export function romFont(rom: CharacterRom, lines?: readonly number[], columns = EIGHT): Font {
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

/** A font from a picture of each character: its lines, parted by blanks, with `#` for a dot. */
export function pictureFont(pictures: Readonly<Record<string, string>>): Font {
  return {
    height: Object.values(pictures)[0].split(' ').length,
    glyph(character) {
      const lines = pictures[character].split(' ');
      const width = lines[0].length;
      return { width, kerning: 0, spacing: width + 1, hasDot: (x, y) => lines[y][x] === '#' };
    },
  };
}

/** A ROM with some glyphs drawn anew. Each picture is as for `pictureFont`, from the top left of its cell. */
export function redrawnRom(rom: CharacterRom, pictures: Readonly<Record<string, string>>): CharacterRom {
  const bytes = rom.bytes.slice();
  for (const [character, picture] of Object.entries(pictures)) {
    const lines = picture.split(' ').map((line) => EIGHT.reduce((dots, x) => (dots << 1) | Number(line[x] === '#'), 0));
    const start = rom.codeOf(character) * rom.height;
    bytes.fill(0, start, start + rom.height).set(lines, start);
  }
  return { ...rom, bytes };
}

/** A ROM's font without the blank column that ends each glyph. */
export function condensed(font: Font): Font {
  return { height: font.height, glyph: (character) => ({ ...font.glyph(character), spacing: 7 }) };
}

/** The font of a text mode, where everything is measured in cells. */
export const CELL_FONT: Font = { height: 1, glyph: () => ({ width: 1, kerning: 0, spacing: 1, hasDot: () => false }) };

export function textWidth(font: Font, text: string): number {
  let width = 0;
  for (const character of text) {
    const { kerning, spacing } = font.glyph(character);
    width += kerning + spacing;
  }
  return width;
}

/** Calls back for each dot of a line of text, counted from its top left, with the index of the dot's character. */
export function eachDot(font: Font, text: string, plot: (x: number, y: number, character: number) => void): void {
  let left = 0;
  Array.from(text).forEach((character, index) => {
    const glyph = font.glyph(character);
    left += glyph.kerning;
    for (let y = 0; y < font.height; y++)
      for (let x = 0; x < glyph.width; x++) if (glyph.hasDot(x, y)) plot(left + x, y, index);
    left += glyph.spacing;
  });
}
