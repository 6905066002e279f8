/** One line of typed text, which Enter accepts and Esc cancels. */
import type { Press } from '../input.ts';
import { cellCount } from '../surface/surface.ts';

/** Until a key has touched the line, its text is a default that one Backspace erases whole. */
export interface Line {
  text: string;
  isTouched: boolean;
}

export function newLine(text = ''): Line {
  return { text, isTouched: false };
}

/** Types up to `limit` characters. `finish` gets the text, or nothing on a cancel. Returns whether it took the press. */
export function editLine(line: Line, limit: number, press: Press, finish: (text?: string) => void): boolean {
  const { standard, text, isAnyKey, repeat } = press;
  if (standard === 'accept' || standard === 'cancel') {
    if (!repeat) finish(standard === 'accept' ? line.text : undefined);
    return true;
  }
  const types = /^\P{Cc}$/u.test(text);
  const erases = standard === 'erase' && isAnyKey;
  // A key still held from the game must not fill the line.
  if (!isAnyKey || (repeat && !line.isTouched)) return types || erases;
  if (erases) line.text = line.isTouched ? Array.from(line.text).slice(0, -1).join('') : '';
  const typed = (line.text + text).normalize().trimStart();
  if (types && cellCount(typed) <= limit) line.text = typed;
  line.isTouched = true;
  return types || erases;
}
