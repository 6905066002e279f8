/** Text files are UTF-8: a new format reads them with `new TextDecoder().decode(bytes)`, and guesses nothing. */

/**
 * The parts of a `key = value` line. The key is empty if there is no sign. The value loses any quotes round it, which
 * Windows puts on a copied path, and any comment after it.
 */
export function splitSetting(line: string): { key: string; value: string } {
  const equals = line.indexOf('=');
  const rest = line.slice(equals + 1).trim();
  const value = /^"([^"]*)"(?:\s|$)/.exec(rest)?.[1] ?? rest.split(/\s#\s/, 1)[0].trim();
  return { key: line.slice(0, Math.max(equals, 0)).trim(), value };
}

/** Lines as UTF-8 with DOS line ends, which every editor opens. */
export function writeLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.map((line) => `${line}\r\n`).join(''));
}
