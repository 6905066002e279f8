/** Text files are UTF-8: a new format reads them with `new TextDecoder().decode(bytes)`, and guesses nothing. */

/** Lines as UTF-8 with DOS line ends, which every editor opens. */
export function writeLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.map((line) => `${line}\r\n`).join(''));
}
