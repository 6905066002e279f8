/** The player's own keys and buttons, kept in localStorage. docs/controls.md describes the record. */
import { NO_CHANGES, type Changes } from '../../system/keymap.ts';
import { fields, listOf, oneOf, tableOf, whole, WORDS } from '../../system/shape.ts';
import { attributeOf } from '../attributes.ts';
import { LocalRecord } from '../local-record.ts';

const FORMAT_VERSION = 1;

interface Stored {
  readonly version: number;
  readonly games: Readonly<Record<string, Changes>>;
}

const STORED = fields({
  version: oneOf(FORMAT_VERSION),
  games: tableOf(fields({ keys: tableOf(listOf(WORDS, 1, 16)), buttons: tableOf(listOf(whole(0), 0, 16)) })),
});

const RECORD = new LocalRecord<Stored>('controls', STORED, { version: FORMAT_VERSION, games: {} });

export function loadControls(host: Element): Changes {
  return RECORD.read(host)?.games[attributeOf(host, 'game')] ?? NO_CHANGES;
}

/** Returns whether they will be there at the next visit. */
export function saveControls(host: Element, changes: Changes): boolean {
  return RECORD.update(host, (stored) => ({
    ...stored,
    games: { ...stored.games, [attributeOf(host, 'game')]: changes },
  }));
}
