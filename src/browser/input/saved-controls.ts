/** The player's own keys and buttons, kept in localStorage. docs/controls.md describes the record. */
import * as v from 'valibot';
import { NO_CHANGES, type Changes } from '../../system/keymap.ts';
import { COUNT, listOf } from '../../system/schema.ts';
import { attributeOf } from '../attributes.ts';
import { LocalRecord, tableOf } from '../local-record.ts';

const FORMAT_VERSION = 1;

const STORED_CONTROLS = v.object({
  version: v.literal(FORMAT_VERSION),
  games: tableOf<Changes>(
    v.object({ keys: tableOf(listOf(v.string(), 1, 16)), buttons: tableOf(listOf(COUNT, 0, 16)) }),
  ),
});
const RECORD = new LocalRecord('controls', STORED_CONTROLS, { version: FORMAT_VERSION, games: {} });

/** The stored changes to the element's game, or undefined if the record cannot be used. */
export function loadControls(host: Element): Changes | undefined {
  const stored = RECORD.read(host);
  return stored && (stored.games[attributeOf(host, 'game')] ?? NO_CHANGES);
}

/** Returns whether the changes will be there at the next visit. */
export function saveControls(host: Element, changes: Changes): boolean {
  return RECORD.update(host, (stored) => ({
    ...stored,
    games: { ...stored.games, [attributeOf(host, 'game')]: changes },
  }));
}
