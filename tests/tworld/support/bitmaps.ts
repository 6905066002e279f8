/** Writes Windows bitmaps byte by byte. */
import { u16, u32 } from './files.ts';

export function bmpFile({ width, height, bits, data, compression = 0, palette = [] }) {
  const start = 54 + 4 * palette.length;
  const header = [...[start + data.length, 0, start, 40, width, height].flatMap(u32), ...u16(1), ...u16(bits)];
  const rest = [compression, data.length, 0, 0, palette.length, 0, ...palette].flatMap(u32);
  return Uint8Array.from([0x42, 0x4d, ...header, ...rest].concat(data));
}

export function trueColourBmp(width, height, colourAt) {
  const data = Array.from({ length: width * height }, (_, at) =>
    u32(colourAt(at % width, height - 1 - Math.floor(at / width))),
  );
  return bmpFile({ width, height, bits: 32, data: data.flat() });
}
