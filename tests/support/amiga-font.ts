import { TOPAZ } from '../../src/games/welltrix/fonts.ts';

/**
 * Makes a proportional disk font from Topaz, with each glyph trimmed and its dots `stretch` wide.
 * Returns its two files by path.
 */
export function diskFont(name, { height = 8, stretch = 1, style = 0 } = {}) {
  const source = TOPAZ[height] ?? TOPAZ[8];
  const glyphs = Array.from({ length: 96 }, (_, at) => {
    const glyph = source.glyph(at < 95 ? String.fromCharCode(32 + at) : '?');
    const columns = Array.from({ length: glyph.width }, (_column, x) =>
      Array.from({ length: height }, (_line, y) => y < source.height && glyph.hasDot(x, y)),
    );
    return columns.filter((column) => column.includes(true)).flatMap((column) => Array(stretch).fill(column));
  });
  const rowBytes = Math.ceil(glyphs.flat().length / 8);
  const [locations, spacings, kernings, bitmap] = [110, 110 + 4 * 96, 110 + 6 * 96, 110 + 8 * 96];
  const file = Buffer.alloc(32 + bitmap + height * rowBytes);
  file.writeUInt32BE(0x3f3);
  const hunk = file.subarray(32);
  Object.entries({ 18: 0x0f80, 78: height, 80: (style << 8) | 0x60, 82: 8, 90: (32 << 8) | 126, 96: rowBytes }).forEach(
    ([at, value]) => hunk.writeUInt16BE(value, Number(at)),
  );
  [bitmap, locations, spacings, kernings].forEach((pointer, at) => hunk.writeUInt32BE(pointer, [92, 98, 102, 106][at]));
  let offset = 0;
  glyphs.forEach((columns, at) => {
    hunk.writeUInt32BE((offset << 16) | columns.length, locations + 4 * at);
    hunk.writeInt16BE(columns.length || 3 * stretch, spacings + 2 * at);
    hunk.writeInt16BE(stretch, kernings + 2 * at);
    for (const column of columns) {
      column.forEach((dot, y) => (hunk[bitmap + y * rowBytes + (offset >> 3)] |= dot << (7 - (offset & 7))));
      offset++;
    }
  });
  const contents = Buffer.alloc(264);
  contents.writeUInt32BE(0x0f00_0001);
  contents.write(`${name}/${height}`, 4, 'latin1');
  contents.writeUInt16BE(height, 260);
  return { [`fonts/${name}.font`]: contents, [`fonts/${name}/${height}`]: file };
}
