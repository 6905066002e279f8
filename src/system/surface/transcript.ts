import { contains, overlap, type Rect } from './bitmap.ts';

export interface Words {
  /** Where they start, in any units that the screen keeps to. */
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** The pixels that they take, or in a text mode the cells. Words that are a picture, or partly hidden, have none. */
  taken?: Rect;
  /** They change too often to be read out. */
  readonly isQuiet?: boolean;
}

/** The words on the screen, in the order drawn, which screens keep to be the reading order. */
export class Transcript {
  #pieces: Words[] = [];
  #mentions: string[] = [];
  #isQuiet = false;

  get pieces(): readonly Words[] {
    return this.#pieces;
  }

  /** The lines that a screen reader should hear of when they appear. */
  get spoken(): string[] {
    const lines = joined(this.#pieces.filter(({ isQuiet }) => !isQuiet)).split('\n');
    return [...lines, ...this.#mentions].filter(Boolean);
  }

  /** What is drawn meanwhile is left out of `spoken`: a clock, a score, a noise. */
  quietly(draw: () => void): void {
    const wasQuiet = this.#isQuiet;
    this.#isQuiet = true;
    draw();
    this.#isQuiet = wasQuiet;
  }

  /** Adds to `spoken` what the screen shows in some other way. */
  mention(line: string): void {
    this.#mentions.push(line);
  }

  add(x: number, y: number, text: string, taken?: Rect): void {
    if (text.trim()) this.#pieces.push({ x, y, text: text.trim(), taken, isQuiet: this.#isQuiet });
  }

  /** Forgets the words that start in an area that has been painted over. A pixel surface gives its pixels as `taken`. */
  cover(area: Rect, taken = area): void {
    this.#pieces = this.#pieces.filter(({ x, y }) => !contains(area, x, y));
    for (const piece of this.#pieces) if (piece.taken && overlap(piece.taken, taken)) piece.taken = undefined;
  }

  clear(): void {
    this.#pieces = [];
    this.#mentions = [];
  }

  toString(): string {
    return joined(this.#pieces);
  }
}

function joined(pieces: readonly Words[]): string {
  const separator = (at: number): string => (pieces[at - 1].y === pieces[at].y ? ' ' : '\n');
  return pieces.map(({ text }, at) => (at === 0 ? text : separator(at) + text)).join('');
}
