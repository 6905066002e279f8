/** Text files are UTF-8: a new format reads them with `new TextDecoder().decode(bytes)`, and guesses nothing. */
import { concatenate } from './bytes.ts';
import { checkSize, LIMITS } from './limits.ts';

/** Lines as UTF-8 with DOS line ends, which every editor opens. */
export function writeLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.map((line) => `${line}\r\n`).join(''));
}

/** A file with lines after its own, which stay byte for byte. Throws rather than make it too large to read back. */
export function withLines(path: string, old: Uint8Array | undefined, lines: readonly string[]): Uint8Array {
  const isLineOpen = (old?.at(-1) ?? 10) !== 10;
  const bytes = concatenate([old ?? [], writeLines(isLineOpen ? ['', ...lines] : lines)]);
  checkSize(bytes.length, LIMITS.file, path);
  return bytes;
}
