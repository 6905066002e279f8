/** The player's own keys and buttons, kept in localStorage. docs/controls.md describes the record. */
import { NO_CHANGES, type Changes } from '../../system/keymap.ts';
import type { FeatureHost } from '../feature.ts';
import { isTable, LocalRecord } from '../local-record.ts';

const FORMAT_VERSION = 1;

/** The most keys, or buttons, that one command may have. */
const MOST_INPUTS = 16;

const isList = (list: unknown): list is unknown[] => Array.isArray(list) && list.length <= MOST_INPUTS;
const areKeys = (keys: unknown): boolean =>
  isList(keys) && keys.length > 0 && keys.every((key) => typeof key === 'string');
const areButtons = (buttons: unknown): boolean =>
  isList(buttons) && buttons.every((button) => Number.isSafeInteger(button) && Number(button) >= 0);
const areChanges = (changes: unknown): boolean =>
  isTable(changes) && isTable(changes.keys, areKeys) && isTable(changes.buttons, areButtons);

const RECORD = new LocalRecord('controls', ({ games }) => isTable(games, areChanges), {
  version: FORMAT_VERSION,
  games: {} as Record<string, Changes>,
});

/** The stored changes for the running game, which a shell may have started, or undefined if the record cannot be used. */
export function loadControls({ element, settings }: FeatureHost): Changes | undefined {
  const stored = RECORD.read(element);
  return stored && (stored.games[settings.game] ?? NO_CHANGES);
}

export function saveControls({ element, settings }: FeatureHost, changes: Changes): boolean {
  return RECORD.update(element, (stored) => ({ ...stored, games: { ...stored.games, [settings.game]: changes } }));
}
