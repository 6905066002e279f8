// A picture here is `{ rgba, width, height }`, top line first.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';

const SMALLEST = { zlib: { level: 9 } };

/** The picture at another size, made by repeating its pixels. */
export function stretch({ rgba, width, height }, toWidth, toHeight) {
  const pixels = new Uint32Array(rgba.buffer);
  const stretched = new Uint32Array(toWidth * toHeight).map((_, at) => {
    const x = Math.floor((((at % toWidth) + 0.5) * width) / toWidth);
    const y = Math.floor(((Math.floor(at / toWidth) + 0.5) * height) / toHeight);
    return pixels[y * width + x];
  });
  return { rgba: new Uint8Array(stretched.buffer), width: toWidth, height: toHeight };
}

/** Saves a PNG. It has a palette, which makes it far smaller, unless the picture has more than 256 colours. */
export function savePicture(path, { rgba, width, height }) {
  const pixels = new Uint32Array(rgba.buffer);
  const indexes = new Map(Array.from(new Set(pixels), (abgr, index) => [abgr, index]));
  if (indexes.size > 256) return writeFileSync(path, encode({ width, height, channels: 4, data: rgba }, SMALLEST));
  const palette = Array.from(indexes.keys(), (abgr) => [0, 8, 16].map((shift) => (abgr >> shift) & 0xff));
  const data = new Uint8Array(pixels.map((abgr) => indexes.get(abgr)));
  writeFileSync(path, encode({ width, height, channels: 1, palette, data }, SMALLEST));
}
