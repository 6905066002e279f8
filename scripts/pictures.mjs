// A picture here is `{ rgba, width, height }`, top line first.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';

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

/** Saves a picture of up to 256 colours as a PNG with a palette, which is the smallest kind. */
export function savePicture(path, { rgba, width, height }) {
  const pixels = new Uint32Array(rgba.buffer);
  const indexes = new Map(Array.from(new Set(pixels), (abgr, index) => [abgr, index]));
  const palette = Array.from(indexes.keys(), (abgr) => [0, 8, 16].map((shift) => (abgr >> shift) & 0xff));
  const data = new Uint8Array(pixels.map((abgr) => indexes.get(abgr)));
  writeFileSync(path, encode({ width, height, channels: 1, palette, data }, { zlib: { level: 9 } }));
}
