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

/** Eight bits a pixel. It is quick enough for a sheet of the largest size. */
export function indexedBmp(width, height, palette, indexAt) {
  const rowBytes = 4 * Math.ceil(width / 4);
  const header = bmpFile({ width, height: -height, bits: 8, palette, data: [] });
  const file = new Uint8Array(header.length + rowBytes * height);
  file.set(header);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) file[header.length + y * rowBytes + x] = indexAt(x, y);
  }
  return file;
}
