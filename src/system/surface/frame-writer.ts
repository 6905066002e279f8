/** Chunky to planar, four pixels to a word. Words are little-endian, so a word's lowest byte is its leftmost pixel. */
import type { GraphicsMode } from '../../../display-modes/index.ts';
import { lineBytes, planeBytes } from '../../hardware/video.ts';
import type { Bitmap } from './bitmap.ts';

const LOW_NIBBLES = 0x0f0f0f0f;

/** Where a picture lies in video memory, in bytes. On a planar adapter all three are multiples of four. */
export interface Placement {
  readonly address: number;
  readonly pitch: number;
  readonly planeStride: number;
}

/** Brings video memory into step with pixel values that are a byte each, writing only what has changed. */
export class FrameWriter {
  readonly #mode: GraphicsMode;
  readonly #placement: Placement;
  readonly #artifacts: readonly number[] | undefined;
  readonly #memory: Uint8Array;
  readonly #memoryWords: Int32Array;
  readonly #lineWords: number;
  readonly #drawn: Int32Array;
  #shown: Int32Array | undefined;

  /** No pen may be beyond the mode's. With `artifacts`, each pen's four dots, a pixel is two dots of CGA's mode 6. */
  constructor(
    mode: GraphicsMode,
    { pens, width }: Pick<Bitmap, 'pens' | 'width'>,
    memory: Uint8Array,
    placement: Placement = { address: 0, pitch: lineBytes(mode), planeStride: planeBytes(mode) },
    artifacts?: readonly number[],
  ) {
    this.#mode = mode;
    this.#placement = placement;
    this.#artifacts = artifacts;
    this.#memory = memory;
    this.#memoryWords = new Int32Array(memory.buffer);
    this.#lineWords = width >> 2;
    this.#drawn = new Int32Array(pens.buffer, pens.byteOffset, pens.length >> 2);
  }

  /** Returns whether anything had changed. The first write covers whatever memory held. */
  write(): boolean {
    const [{ planes, banks, bankBytes }, drawn] = [this.#mode, this.#drawn];
    const isFirst = !this.#shown;
    const shown = (this.#shown ??= new Int32Array(drawn.length));
    const { address: origin, pitch } = this.#placement;
    const lineWords = this.#lineWords;
    let changed = false;
    for (let y = 0, start = 0; start < drawn.length; y++, start += lineWords) {
      const end = start + lineWords;
      let from = isFirst ? start : firstChange(drawn, shown, start, end);
      if (from === end) continue;
      if (planes > 1) from &= ~7;
      const to = isFirst ? end : lastChange(drawn, shown, end);
      const line = origin + (y % banks) * bankBytes + Math.floor(y / banks) * pitch;
      const address = line + ((from - start) * pitch) / lineWords;
      if (planes > 1) this.#writePlanes(from, to, address >> 2);
      else this.#writePacked(from, to, address);
      if (planes > 4) this.#writeBits(from, to, address + 4 * this.#placement.planeStride, 4);
      changed = true;
    }
    if (changed) shown.set(drawn);
    return changed;
  }

  /** Transposes 32 pixels into a word for each of four planes, by trading ever smaller fields. Lines must be whole words. */
  #writePlanes(from: number, to: number, word: number): void {
    const drawn = this.#drawn;
    const memory = this.#memoryWords;
    const { planes } = this.#mode;
    const stride = this.#placement.planeStride >> 2;
    for (let at = from; at < to; at += 8, word++) {
      let a = ((drawn[at] & LOW_NIBBLES) << 4) | (drawn[at + 1] & LOW_NIBBLES);
      let b = ((drawn[at + 2] & LOW_NIBBLES) << 4) | (drawn[at + 3] & LOW_NIBBLES);
      let c = ((drawn[at + 4] & LOW_NIBBLES) << 4) | (drawn[at + 5] & LOW_NIBBLES);
      let d = ((drawn[at + 6] & LOW_NIBBLES) << 4) | (drawn[at + 7] & LOW_NIBBLES);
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
    const dots = this.#artifacts;
    if (dots) {
      for (let at = from; at < to; at++) {
        const pens = drawn[at];
        const left = (dots[pens & 15] & 12) | (dots[(pens >> 8) & 15] & 3);
        memory[address++] = (left << 4) | (dots[(pens >> 16) & 15] & 12) | (dots[pens >> 24] & 3);
      }
    } else if (bits === 8) {
      memory.set(new Uint8Array(drawn.buffer, drawn.byteOffset + 4 * from, 4 * (to - from)), address);
    } else if (bits === 4) {
      for (let at = from; at < to; at++) {
        const pairs = (drawn[at] << 4) | (drawn[at] >> 8);
        memory[address++] = pairs;
        memory[address++] = pairs >> 16;
      }
    } else if (bits === 2) {
      for (let at = from; at < to; at++) memory[address++] = Math.imul(drawn[at], 0x40100401) >> 24;
    } else {
      this.#writeBits(from, to, address, 0);
    }
  }

  /** Packs one bit of each pixel. */
  #writeBits(from: number, to: number, address: number, bit: number): void {
    const drawn = this.#drawn;
    const memory = this.#memory;
    for (let at = from; at < to; at += 2) {
      const eight = (((drawn[at] >> bit) & 0x01010101) << 4) | ((drawn[at + 1] >> bit) & 0x01010101);
      memory[address++] = Math.imul(eight, 0x08040201) >> 24;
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
