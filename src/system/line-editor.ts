import { isAnyKey, type Key } from './keys.ts';
import { cellCount } from './surface/surface.ts';

/** One line of typed text with an offered default. Backspace, as the very first key, erases all of the default. */
export class LineEditor {
  #untouched = true;

  constructor(
    public text: string,
    readonly limit: number,
  ) {}

  /** Returns whether the key was one for editing. */
  keyDown(key: Key): boolean {
    const types = /^\P{Cc}$/u.test(key.text);
    const erases = key.name === 'Backspace' && isAnyKey(key);
    // A key still held from the game must not fill the line.
    if (!isAnyKey(key) || (key.repeat && this.#untouched)) return types || erases;
    if (erases) this.text = this.#untouched ? '' : Array.from(this.text).slice(0, -1).join('');
    const typed = (this.text + key.text).normalize().trimStart();
    if (types && cellCount(typed) <= this.limit) this.text = typed;
    this.#untouched = false;
    return types || erases;
  }
}
