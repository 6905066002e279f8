import { contains, type Rect } from './bitmap.ts';

/** The words on the screen, in the order drawn, which screens keep to be the reading order. */
export class Transcript {
  #pieces: { x: number; y: number; text: string }[] = [];

  add(x: number, y: number, text: string): void {
    if (text.trim()) this.#pieces.push({ x, y, text: text.trim() });
  }

  /** Forgets the words that start in an area that has been painted over. */
  cover(area: Rect): void {
    this.#pieces = this.#pieces.filter(({ x, y }) => !contains(area, x, y));
  }

  clear(): void {
    this.#pieces = [];
  }

  toString(): string {
    const separator = (at: number): string => (this.#pieces[at - 1].y === this.#pieces[at].y ? ' ' : '\n');
    return this.#pieces.map(({ text }, at) => (at === 0 ? text : separator(at) + text)).join('');
  }
}
