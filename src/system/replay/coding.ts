/**
 * What the writer and the reader of replays share: a binary arithmetic code in base 64, and a model that learns one
 * player's habits as it goes. Replays are kept for ever, so any change here needs a new version of the format.
 */

export const REPLAY_FORMAT = '1';
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** A number has this many bits at most, after its leading 1. */
const MOST_BITS = 32;
/** A gap of fewer ticks than this is likely to be a held key's repeat. */
const REPEAT_TICKS = 8;

/** FNV-1a, as seven digits of base 36. It catches accidents, and is no signature. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

/** The writer gives each method its value. The reader gives none, and takes what is returned. */
export class Coder {
  /** The five digits that are still open lie between these. */
  #low = 0;
  #high = 2 ** 30 - 1;
  /** How often each question has had the answers 0 and 1, in half counts. */
  readonly #counts = new Map<number, number[]>();
  #codeBefore = 0;
  #lastCode = 0;
  #lastGap = 0;
  readonly #settled: (digit: number) => void;
  readonly #isBelow: ((middle: number) => boolean) | undefined;

  /** `settled` hears of each digit that can no longer change. With `isBelow`, the reader says where its digits lie. */
  constructor(settled: (digit: number) => void, isBelow?: (middle: number) => boolean) {
    this.#settled = settled;
    this.#isBelow = isBelow;
  }

  /** An Elias gamma code, whose length and first six bits are learnt apart for each `context`. */
  number(context: number, value = 0): number {
    let [bits, place, coded] = [0, 1, 1];
    for (; bits < MOST_BITS && this.#bit((context * 64 + bits) * 64, value + 1 >= 2 * place); place *= 2) bits++;
    while ((place /= 2) >= 1) {
      const question = (context * 64 + bits) * 64 + Math.min(coded, 63);
      coded = 2 * coded + this.#bit(question, ((value + 1) / place) % 2 >= 1);
    }
    return coded - 1;
  }

  /** A move, foretold from the two before it, and the ticks since the last, foretold from that one. */
  move(givenGap?: number, givenCode?: number): [gap: number, code: number] {
    const last = this.#lastCode % 16;
    const code = this.number(19 + last + 16 * this.#codeBefore, givenCode);
    const gap = this.number(code !== this.#lastCode ? 3 + last : this.#lastGap < REPEAT_TICKS ? 1 : 2, givenGap);
    this.#codeBefore = last;
    return ([this.#lastGap, this.#lastCode] = [gap, code]);
  }

  /** With zeros after it, this digit lies inside what is open. */
  get lastDigit(): number {
    return this.#high >> 24;
  }

  #bit(question: number, given: boolean): number {
    const counts = this.#counts.get(question) ?? [1, 1];
    const middle = this.#low + Math.floor(((this.#high - this.#low) * counts[1]) / (counts[0] + counts[1]));
    const bit = Number(this.#isBelow?.(middle) ?? given);
    if (bit) this.#high = middle;
    else this.#low = middle + 1;
    counts[bit] += 2;
    this.#counts.set(question, counts);
    while (this.#low >> 24 === this.#high >> 24) {
      this.#settled(this.#low >> 24);
      this.#low = (this.#low & 0xffffff) << 6;
      this.#high = ((this.#high & 0xffffff) << 6) | 63;
    }
    return bit;
  }
}
