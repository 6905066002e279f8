import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';

/** The index of a pixel that is as it was in the frame before. The rest of a frame's 256 are its own colours. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;

interface Frame {
  readonly indices: Uint8Array;
  readonly palette: number[][];
  ms: number;
}

/** Writes pictures as an animated GIF in their exact colours. Each frame holds only what has changed. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #width: number;
  /** A GIF's pixels are square, so the lines of a picture such as 640 by 200 are each written twice. */
  readonly #lineRepeats: number;
  #before: Uint32Array;
  /** A frame waits until the next change, which says how long it lasts. */
  #waiting: Frame | undefined;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#lineRepeats = width > 2.4 * height ? 2 : 1;
    this.#before = new Uint32Array(width * height);
  }

  /** `rgba` must be opaque, and is kept until the next. */
  add(rgba: Uint8ClampedArray, ms: number): void {
    const [pixels, before] = [new Uint32Array(rgba.buffer), this.#before];
    const [indices, found] = [new Uint8Array(pixels.length), new Map<number, number>()];
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === before[at]) continue;
      if (!found.has(pixels[at])) found.set(pixels[at], found.size + 1);
      indices[at] = found.get(pixels[at])!;
    }
    this.#before = pixels;
    if (found.size === 0) return void (this.#waiting!.ms += ms);

    let palette = Array.from(found.keys(), (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
    // Only the copper and composite colour can give more.
    if (found.size > MOST_COLOURS) {
      palette = quantize(rgba, MOST_COLOURS);
      applyPalette(rgba, palette).forEach(
        (index, at) => (indices[at] = pixels[at] === before[at] ? UNCHANGED : index + 1),
      );
    }
    this.#write();
    this.#waiting = { indices, palette: [[0, 0, 0], ...palette], ms };
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#write();
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #write(): void {
    if (!this.#waiting) return;
    const [{ indices, palette, ms }, width] = [this.#waiting, this.#width];
    const lines = new Uint8Array(indices.length * this.#lineRepeats);
    for (let y = 0; y * width < lines.length; y++) {
      const from = Math.floor(y / this.#lineRepeats) * width;
      lines.set(indices.subarray(from, from + width), y * width);
    }
    // Disposal 1 leaves a frame in place beneath the next.
    const options = { palette, delay: ms, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    this.#encoder.writeFrame(lines, width, lines.length / width, options);
  }
}
