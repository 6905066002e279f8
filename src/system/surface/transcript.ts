import { contains, overlap, type Rect } from './bitmap.ts';

export interface Words {
  /** Where they start, in any units that the screen keeps to. */
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** The pixels that they take, or in a text mode the cells. Words that are a picture, or partly hidden, have none. */
  taken?: Rect;
}

/** The words on the screen, in the order drawn, which screens keep to be the reading order. */
export class Transcript {
  #pieces: Words[] = [];

  get pieces(): readonly Words[] {
    return this.#pieces;
  }

  add(x: number, y: number, text: string, taken?: Rect): void {
    if (text.trim()) this.#pieces.push({ x, y, text: text.trim(), taken });
  }

  /** Forgets the words that start in an area that has been painted over. `taken` is that area in pixels, if it is not. */
  cover(area: Rect, taken = area): void {
    this.#pieces = this.#pieces.filter(({ x, y }) => !contains(area, x, y));
    for (const piece of this.#pieces) if (piece.taken && overlap(piece.taken, taken)) piece.taken = undefined;
  }

  clear(): void {
    this.#pieces = [];
  }

  toString(): string {
    const separator = (at: number): string => (this.#pieces[at - 1].y === this.#pieces[at].y ? ' ' : '\n');
    return this.#pieces.map(({ text }, at) => (at === 0 ? text : separator(at) + text)).join('');
  }
}
