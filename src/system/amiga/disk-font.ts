/** Amiga bitmap disk fonts: `Name.font` lists the sizes, and each size is a load file in the folder `Name`. */
import { CHARACTER_ROMS } from '../../hardware/character-rom.ts';
import type { Font } from '../ui/font.ts';
import { latin1, viewOf, withinFile } from '../bytes.ts';
import { checkSize, LIMITS } from '../limits.ts';

const RECORD_BYTES = 260;
const PATH_BYTES = 256;
const HUNK_HEADER = 0x3f3;
const HUNK_START = 32;
/** A `.font` file is plain, has tags, or is an outline font's, which may list bitmap sizes too. */
const CONTENTS_IDS = [0x0f00, 0x0f02, 0x0f03];
const FONT_ID = 0x0f80;
const COLOUR_FONT = 0x40;
const WIDEST_GLYPH = 255;

/** The path of each size, within `FONTS:`. Throws the cause if the file cannot be read. */
export function readFontContents(bytes: Uint8Array): { height: number; path: string }[] {
  checkSize(bytes.length, LIMITS.file);
  return withinFile(() => {
    const view = viewOf(bytes);
    if (!CONTENTS_IDS.includes(view.getUint16(0))) throw new Error('it does not list bitmap fonts');
    return Array.from({ length: view.getUint16(2) }, (_, index) => {
      const at = 4 + index * RECORD_BYTES;
      return {
        height: view.getUint16(at + PATH_BYTES),
        path: latin1(bytes.subarray(at, at + PATH_BYTES)).split('\0')[0],
      };
    });
  });
}

/** One size. Throws the cause if the file cannot be read. */
export function readDiskFont(bytes: Uint8Array): Font {
  checkSize(bytes.length, LIMITS.file);
  return withinFile(() => {
    const hunk = viewOf(bytes.subarray(HUNK_START));
    if (viewOf(bytes).getUint32(0) !== HUNK_HEADER || hunk.getUint16(18) !== FONT_ID)
      throw new Error('it is not a disk font');
    if (hunk.getUint8(80) & COLOUR_FONT) throw new Error('it is a colour font');
    const [height, nominalWidth, rowBytes] = [78, 82, 96].map((at) => hunk.getUint16(at));
    const [first, last] = [hunk.getUint8(90), hunk.getUint8(91)];
    const [bitmap, locations, spacings, kernings] = [92, 98, 102, 106].map((at) => hunk.getUint32(at));
    if (height === 0 || last < first || bitmap + height * rowBytes > hunk.byteLength) throw new RangeError();

    // One more than the codes: the last stands for any code out of range.
    const glyphs = Array.from({ length: last - first + 2 }, (_, index) => {
      const [offset, width] = [hunk.getUint16(locations + 4 * index), hunk.getUint16(locations + 4 * index + 2)];
      if (width > WIDEST_GLYPH || offset + width > 8 * rowBytes) throw new RangeError();
      return {
        width,
        kerning: kernings ? hunk.getInt16(kernings + 2 * index) : 0,
        spacing: spacings ? hunk.getInt16(spacings + 2 * index) : nominalWidth,
        hasDot: (x: number, y: number): boolean =>
          (hunk.getUint8(bitmap + y * rowBytes + ((offset + x) >> 3)) & (0x80 >> ((offset + x) & 7))) !== 0,
      };
    });
    return {
      height,
      glyph: (character) => glyphs[CHARACTER_ROMS.topaz.codeOf(character) - first] ?? glyphs[last - first + 1],
    };
  });
}
