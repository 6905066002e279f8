/** The player's own keys and buttons, kept in localStorage. docs/controls.md describes the record. */
import { NO_CHANGES, type Changes } from '../../system/keymap.ts';
import { fields, listOf, oneOf, whole, WORDS, type Shape } from '../../system/shape.ts';
import { attributeOf } from '../attributes.ts';

const FORMAT_VERSION = 1;

interface Stored {
  readonly version: number;
  readonly games: Readonly<Record<string, Changes>>;
}

const tableOf =
  (shape: Shape): Shape =>
  (value) =>
    value?.constructor === Object && Object.values(value).every(shape);

const STORED = fields({
  version: oneOf(FORMAT_VERSION),
  games: tableOf(fields({ keys: tableOf(listOf(WORDS, 1, 16)), buttons: tableOf(listOf(whole(0), 0, 16)) })),
});

const keyOf = (host: Element): string => `overscan:${attributeOf(host, 'storage')}:controls`;

export function recallControls(host: Element): Changes {
  return read(host)?.games[attributeOf(host, 'game')] ?? NO_CHANGES;
}

/** Returns whether they will be there at the next visit. */
export function rememberControls(host: Element, changes: Changes): boolean {
  const stored = read(host);
  if (!stored) return false;
  const games = { ...stored.games, [attributeOf(host, 'game')]: changes };
  try {
    localStorage.setItem(keyOf(host), JSON.stringify({ ...stored, games }));
    return true;
  } catch {
    return false;
  }
}

/** Gives nothing if the record must not be written: storage is off or blocked, or holds what we cannot read. */
function read(host: Element): Stored | undefined {
  if (attributeOf(host, 'storage') === 'none') return undefined;
  try {
    const text = localStorage.getItem(keyOf(host));
    const stored: unknown = text === null ? { version: FORMAT_VERSION, games: {} } : JSON.parse(text);
    return STORED(stored) ? (stored as Stored) : undefined;
  } catch {
    return undefined;
  }
}
