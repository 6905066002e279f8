/** The records of games in progress. They are in localStorage, which can still be written as a tab closes. */
import * as v from 'valibot';
import { GAME_IDS } from '../../games/registry.ts';
import { COUNT, parseStored } from '../../system/schema.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { heldLocks } from './lock.ts';

/** The format that is written. Format 1 held only a part of the program's state, and is still read. */
export const FORMAT_VERSION = 2;

const SAVED_GAME = v.object({
  version: v.picklist([1, FORMAT_VERSION]),
  args: v.string(),
  files: v.optional(v.string()),
  /** Milliseconds since 1970. */
  savedAt: COUNT,
  state: v.unknown(),
});

/** Games are kept apart by their command lines and files, so that a link cannot replace a game in progress. */
export interface SaveSlot {
  readonly game: string;
  readonly args: string;
  readonly files: string;
}

/** The key of a slot's first record. Further records, of other tabs, add `#2`, `#3` and so on. */
export function slotKey(storage: string, { game, args, files }: SaveSlot): string {
  return `overscan:${storage}:game:${game}${args || files ? JSON.stringify([args, files]) : ''}`;
}

const slotKeyOf = (key: string): string => key.replace(/#\d+$/, '');

/** Throws the cause if the record cannot be read. */
export function parseRecord(text: string): v.InferOutput<typeof SAVED_GAME> {
  const record = unlessThrown(() => JSON.parse(text) as { version?: number } | null);
  if ((record?.version ?? 0) > FORMAT_VERSION) throw new Error('it is from a later version of Overscan');
  return parseStored(SAVED_GAME, record);
}

/** A tab's sessionStorage, which outlasts a reload, names the record that the tab has in each slot. */
export function isThisTabs(key: string): boolean {
  return sessionStorage.getItem(slotKeyOf(key)) === key;
}

/** The keys of the records in the slots that `isWanted`: this tab's own first, and then the latest first. */
export function recordKeys(isWanted: (slotKey: string) => boolean): string[] {
  const timeOf = (key: string): number => unlessThrown(() => parseRecord(localStorage.getItem(key)!).savedAt) ?? 0;
  return Object.keys(localStorage)
    .filter((key) => isWanted(slotKeyOf(key)))
    .sort((one, other) => Number(isThisTabs(other)) - Number(isThisTabs(one)) || timeOf(other) - timeOf(one));
}

/** The slot of the unfinished game that this tab would take up first, among those games. */
export async function latestGame(storage: string, games = GAME_IDS): Promise<SaveSlot | undefined> {
  const keys = unlessThrown(() => recordKeys((key) => key.startsWith(`overscan:${storage}:game:`))) ?? [];
  const inUse = keys.length > 0 ? await heldLocks() : [];
  const slotOf = (key: string): SaveSlot | undefined => {
    const { args, files = '' } = parseRecord(localStorage.getItem(key)!);
    // A record that has been moved aside is under no slot's key.
    return games.map((game) => ({ game, args, files })).find((slot) => slotKey(storage, slot) === slotKeyOf(key));
  };
  const free = keys.filter((key) => isThisTabs(key) || !inUse.includes(key));
  return free.map((key) => unlessThrown(() => slotOf(key))).find(Boolean);
}
