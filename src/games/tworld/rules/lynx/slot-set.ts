export const SLOT_LIMIT = 2048;

/** A set of slot numbers that can be walked downwards while it changes. */
export class SlotSet {
  private readonly words: Int32Array;

  constructor(words = new Int32Array(SLOT_LIMIT / 32)) {
    this.words = words;
  }

  copy(): SlotSet {
    return new SlotSet(this.words.slice());
  }

  add(slot: number): void {
    this.words[slot >> 5] |= 1 << slot;
  }

  delete(slot: number): void {
    this.words[slot >> 5] &= ~(1 << slot);
  }

  /** The highest member that is lower than a slot above 0, or else 0. */
  below(slot: number): number {
    let index = (slot - 1) >> 5;
    let bits = this.words[index] & (-1 >>> -slot);
    while (bits === 0 && index > 0) bits = this.words[--index];
    return bits === 0 ? 0 : 32 * index + 31 - Math.clz32(bits);
  }
}
