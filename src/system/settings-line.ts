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
