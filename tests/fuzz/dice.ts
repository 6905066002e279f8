import { randomBelow, seededRandom, type Random } from '../../src/system/random.ts';

/** Every choice that makes one input, from one seed. */
export class Dice {
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  below(limit: number): number {
    return randomBelow(this.#random, limit);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** From 1 to `most`, with every order of magnitude as likely as another. */
  size(most: number): number {
    return Math.round(most ** (this.below(1001) / 1000));
  }

  list<Item>(length: number, make: (index: number) => Item): Item[] {
    return Array.from({ length }, (_, index) => make(index));
  }
}
