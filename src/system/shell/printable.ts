/** Makes any text, or any file, fit to be shown on a console, where nothing that it holds can be a command. */
import { CODE_PAGE_437 } from '../../hardware/character-sets.ts';
import { readLegacyLines } from '../legacy-text.ts';

const TAB_STOP = 8;
const CTRL_Z = 0x1a;
/** No more of one line than this could stay in view. */
const LONGEST_LINE = 4000;
/** As much of a file that is not text as is worth showing. */
const MOST_BYTES = 16_000;

/** A line with its tabs spread, and its other control characters as the PC's pictures for them. */
export function printable(line: string): string {
  const pieces = line.slice(0, LONGEST_LINE).split('\t');
  return pieces
    .reduce((before, piece) => before.padEnd(before.length + TAB_STOP - (before.length % TAB_STOP)) + piece)
    .replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (code) =>
      code === '\0' ? ' ' : code < ' ' ? CODE_PAGE_437[code.charCodeAt(0)] : '?',
    );
}

/** A file up to its first Ctrl-Z. Text reads as the games read it, and anything else shows a character for each byte. */
export function linesOfFile(path: string, bytes: Uint8Array): string[] {
  const isUtf16 = bytes[0] >= 0xfe;
  const shown = isUtf16 || !bytes.includes(CTRL_Z) ? bytes : bytes.subarray(0, bytes.indexOf(CTRL_Z));
  try {
    return readLegacyLines(path, shown);
  } catch {
    const characters = Array.from(shown.subarray(0, MOST_BYTES), (byte) =>
      byte < 0x80 ? String.fromCharCode(byte) : CODE_PAGE_437[byte],
    );
    const more = shown.length > MOST_BYTES ? [`(${shown.length - MOST_BYTES} more bytes are not shown)`] : [];
    return [...characters.join('').split(/\r\n|\n/), ...more];
  }
}
