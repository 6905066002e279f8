/** Keeps a game in progress in localStorage, which can still be written as a tab closes. See docs/files.md. */
import * as v from 'valibot';
import { GAME_IDS } from '../../games/registry.ts';
import { messageOf } from '../../system/errors.ts';
import type { Machine } from '../../system/machine.ts';
import { COUNT, parseStored } from '../../system/schema.ts';

/** The format that is written. Format 1 held only a part of the program's state, and is still read. */
const FORMAT_VERSION = 2;
/** The time between saves. A tab that crashes loses at most this much play. */
const INTERVAL_MS = 2000;

const SAVED_GAME = v.object({
  version: v.picklist([1, FORMAT_VERSION]),
  args: v.string(),
  files: v.optional(v.string()),
  /** Milliseconds since 1970. */
  savedAt: COUNT,
  state: v.unknown(),
});

type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** Each game has a record for each command line and list of files, so that a link cannot replace a game in progress. */
interface SaveSlot {
  readonly game: string;
  readonly args: string;
  readonly files: string;
}

function keyOf(storage: string, { game, args, files }: SaveSlot): string {
  return `overscan:${storage}:game:${game}${args || files ? JSON.stringify([args, files]) : ''}`;
}

/** Throws the cause if the record cannot be read. */
function parseRecord(text: string): SavedGame {
  const record = JSON.parse(text) as Partial<SavedGame> | null;
  if ((record?.version ?? 0) > FORMAT_VERSION) throw new Error('it is from a later version of Overscan');
  return parseStored(SAVED_GAME, record);
}

/** The game that was being played last, if any is unfinished. */
export function latestGame(storage: string): SaveSlot | undefined {
  const attempt = <Found>(find: () => Found[]): Found[] => {
    try {
      return find();
    } catch {
      return [];
    }
  };
  const saved = attempt(() => Object.keys(localStorage)).flatMap((key) =>
    attempt(() => {
      if (!key.startsWith(`overscan:${storage}:game:`)) return [];
      const { args, files = '', savedAt } = parseRecord(localStorage.getItem(key)!);
      // A record that has been moved aside is under no slot's key.
      const slot = GAME_IDS.map((game) => ({ game, args, files })).find((each) => keyOf(storage, each) === key);
      return slot ? [{ slot, savedAt }] : [];
    }),
  );
  return saved.sort((one, other) => other.savedAt - one.savedAt).at(0)?.slot;
}

/** Saves one machine's game every so often, and whenever the page may be about to go. */
export class Autosave {
  readonly #machine: Machine;
  readonly #key: string;
  readonly #slot: SaveSlot;
  readonly #report: (message: string) => void;
  /** The record that was last written or taken up here. No other is removed, since it may be another tab's game. */
  #own: { state: string; record: string } | undefined;
  #sinceSavedMs = 0;
  #isBroken = false;

  constructor(machine: Machine, storage: string, slot: SaveSlot, report: (message: string) => void) {
    this.#machine = machine;
    this.#key = keyOf(storage, slot);
    this.#slot = slot;
    this.#report = report;
  }

  /** Takes up the game in this slot. A record that cannot be used is moved aside, and kept. */
  restore(): void {
    let record: string | null = null;
    try {
      record = localStorage.getItem(this.#key);
      if (record === null) return;
      const { state, version } = parseRecord(record);
      this.#machine.restoreSaved(state, version);
      // The record is left alone until the game moves on, since another tab may still be playing it.
      this.#own = { state: JSON.stringify(this.#machine.state.program), record };
    } catch (error) {
      // With storage blocked there is no record, and the player has been told.
      if (record === null) return;
      const aside = `${this.#key}:${Date.now()}`;
      this.#report(`The game in progress cannot be taken up: ${messageOf(error)}. It is kept as ${aside}.`);
      this.#write(() => {
        localStorage.setItem(aside, record!);
        localStorage.removeItem(this.#key);
      });
    }
  }

  /** Saves the game whenever enough time has gone by. */
  countTime(ms: number): void {
    if ((this.#sinceSavedMs += ms) >= INTERVAL_MS) this.save();
  }

  /** Writes the game in progress if it has changed, or removes its record if the game is over. */
  save(): void {
    this.#sinceSavedMs = 0;
    const state = this.#machine.status.inProgress ? this.#machine.state.program : undefined;
    const text = JSON.stringify(state) as string | undefined;
    if (text === this.#own?.state) return;
    this.#write(() => {
      if (text === undefined) {
        if (localStorage.getItem(this.#key) === this.#own?.record) localStorage.removeItem(this.#key);
        this.#own = undefined;
        return;
      }
      const { args, files } = this.#slot;
      const record = JSON.stringify({
        version: FORMAT_VERSION,
        args,
        files: files || undefined,
        savedAt: Date.now(),
        state,
      });
      localStorage.setItem(this.#key, record);
      this.#own = { state: text, record };
    });
  }

  #write(work: () => void): void {
    if (this.#isBroken) return;
    try {
      work();
    } catch (error) {
      this.#isBroken = true;
      this.#report(`This game will not survive a reload: ${messageOf(error)}`);
    }
  }
}
