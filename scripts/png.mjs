import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** A palette PNG of a picture of up to 256 colours, stretched to a size by repeating its pixels. */
export function stretchedPng({ rgba, width, height }, toWidth, toHeight) {
  const pixels = new Uint32Array(rgba.buffer);
  const colours = [...new Set(pixels)];
  const indexes = new Map(colours.map((colour, index) => [colour, index]));
  // Each line starts with its filter, 0.
  const lines = Buffer.alloc(toHeight * (1 + toWidth));
  for (let y = 0; y < toHeight; y++) {
    const start = Math.floor(((y + 0.5) * height) / toHeight) * width;
    for (let x = 0; x < toWidth; x++) {
      lines[y * (1 + toWidth) + 1 + x] = indexes.get(pixels[start + Math.floor(((x + 0.5) * width) / toWidth)]);
    }
  }
  return Buffer.concat([
    Buffer.from(SIGNATURE),
    chunk('IHDR', [...bytesOf(toWidth), ...bytesOf(toHeight), 8, 3, 0, 0, 0]),
    chunk(
      'PLTE',
      colours.flatMap((abgr) => bytesOf(abgr).slice(1).reverse()),
    ),
    chunk('IDAT', deflateSync(lines, { level: 9 })),
    chunk('IEND', []),
  ]);
}

function bytesOf(word) {
  return [24, 16, 8, 0].map((shift) => (word >> shift) & 0xff);
}

function chunk(type, data) {
  const body = [...Buffer.from(type), ...data];
  return Buffer.from([...bytesOf(data.length), ...body, ...bytesOf(crc32(Buffer.from(body)))]);
}
