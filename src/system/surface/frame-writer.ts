/** Chunky to planar, four pixels to a word. Words are little-endian, so a word's lowest byte is its leftmost pixel. */
import type { GraphicsMode } from '../../../display-modes/index.ts';
import { lineAddress, planeBytes } from '../../hardware/video.ts';

/** Brings video memory into step with pixel values that are a byte each, writing only what has changed. */
export class FrameWriter {
  readonly #mode: GraphicsMode;
  readonly #memory: Uint8Array;
  readonly #memoryWords: Int32Array;
  readonly #drawn: Int32Array;
  readonly #shown: Int32Array;

  /** `memory` must be clear, and no pen may be beyond the mode's registers. */
  constructor(mode: GraphicsMode, pens: Uint8Array, memory: Uint8Array) {
    this.#mode = mode;
    this.#memory = memory;
    this.#memoryWords = new Int32Array(memory.buffer);
    this.#drawn = new Int32Array(pens.buffer);
    this.#shown = new Int32Array(this.#drawn.length);
  }

  /** Returns whether anything had changed. */
  write(): boolean {
    const [mode, drawn, shown] = [this.#mode, this.#drawn, this.#shown];
    const lineWords = mode.width >> 2;
    let changed = false;
    for (let y = 0; y < mode.height; y++) {
      const [start, end] = [y * lineWords, (y + 1) * lineWords];
      let from = firstChange(drawn, shown, start, end);
      if (from === end) continue;
      if (mode.planes > 1) from &= ~7;
      const to = lastChange(drawn, shown, end);
      const address = lineAddress(mode, y) + ((from - start) >> 1) * mode.bitsPerPixel;
      if (mode.planes > 1) this.#writePlanes(from, to, address >> 2);
      else this.#writePacked(from, to, address);
      changed = true;
    }
    if (changed) shown.set(drawn);
    return changed;
  }

  /** Transposes 32 pixels into a word for each plane, by trading ever smaller fields. Lines must be whole words. */
  #writePlanes(from: number, to: number, word: number): void {
    const drawn = this.#drawn;
    const memory = this.#memoryWords;
    const { planes } = this.#mode;
    const stride = planeBytes(this.#mode) >> 2;
    for (let at = from; at < to; at += 8, word++) {
      let a = (drawn[at] << 4) | drawn[at + 1];
      let b = (drawn[at + 2] << 4) | drawn[at + 3];
      let c = (drawn[at + 4] << 4) | drawn[at + 5];
      let d = (drawn[at + 6] << 4) | drawn[at + 7];
      let first = ((a >> 16) ^ c) & 0x0000ffff;
      let second = ((b >> 16) ^ d) & 0x0000ffff;
      a ^= first << 16;
      c ^= first;
      b ^= second << 16;
      d ^= second;
      first = ((a >> 8) ^ b) & 0x00ff00ff;
      second = ((c >> 8) ^ d) & 0x00ff00ff;
      a ^= first << 8;
      b ^= first;
      c ^= second << 8;
      d ^= second;
      // Within a byte the leftmost pixel is the highest, so from here the words trade the other way round.
      first = ((c >> 2) ^ a) & 0x33333333;
      second = ((d >> 2) ^ b) & 0x33333333;
      c ^= first << 2;
      a ^= first;
      d ^= second << 2;
      b ^= second;
      first = ((b >> 1) ^ a) & 0x55555555;
      second = ((d >> 1) ^ c) & 0x55555555;
      memory[word] = d ^ (second << 1);
      memory[word + stride] = c ^ second;
      if (planes > 2) memory[word + 2 * stride] = b ^ (first << 1);
      if (planes > 3) memory[word + 3 * stride] = a ^ first;
    }
  }

  /** A multiplication adds shifted copies of a word, which line its pixels up in the top byte. */
  #writePacked(from: number, to: number, address: number): void {
    const drawn = this.#drawn;
    const memory = this.#memory;
    const bits = this.#mode.bitsPerPixel;
    if (bits === 8) {
      memory.set(new Uint8Array(drawn.buffer, 4 * from, 4 * (to - from)), address);
    } else if (bits === 2) {
      for (let at = from; at < to; at++) memory[address++] = Math.imul(drawn[at], 0x40100401) >> 24;
    } else {
      for (let at = from; at < to; at += 2) {
        memory[address++] = Math.imul((drawn[at] << 4) | drawn[at + 1], 0x08040201) >> 24;
      }
    }
  }
}

/** The first word of the first eight pixels that differ, or else `end`. */
function firstChange(drawn: Int32Array, shown: Int32Array, at: number, end: number): number {
  while (at < end && drawn[at] === shown[at] && drawn[at + 1] === shown[at + 1]) at += 2;
  return at;
}

/** The word after the last eight pixels that differ. Some must. */
function lastChange(drawn: Int32Array, shown: Int32Array, at: number): number {
  while (drawn[at - 1] === shown[at - 1] && drawn[at - 2] === shown[at - 2]) at -= 2;
  return at;
}
