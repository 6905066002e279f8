/** Keeps a game in progress in localStorage, which can still be written as a tab closes. docs/files.md has the record. */
import { messageOf } from '../system/errors.ts';
import type { Program } from '../system/game.ts';
import { checked, fields, whole, WORDS } from '../system/shape.ts';
import { GAME_IDS } from './games.ts';

const FORMAT_VERSION = 1;
/** A tab that crashes loses at most this much play. */
const INTERVAL_MS = 2000;

export interface SavedGame {
  readonly version: number;
  readonly args: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly state: unknown;
}

const RECORD = fields({ version: whole(FORMAT_VERSION, FORMAT_VERSION), args: WORDS, savedAt: whole(0) });

const keyOf = (storage: string, game: string): string => `overscan:${storage}:game:${game}`;

/** Throws the cause if there is one that cannot be read. */
function read(key: string): SavedGame | undefined {
  const text = localStorage.getItem(key);
  const record = text === null ? undefined : (JSON.parse(text) as Partial<SavedGame> | null);
  if ((record?.version ?? 0) > FORMAT_VERSION) throw new Error('it is from a later version of Overscan');
  return text === null ? undefined : checked(record, RECORD);
}

/** The game that was being played last, if any is unfinished. */
export function latestGame(storage: string): { game: string; args: string } | undefined {
  const saved = GAME_IDS.flatMap((game) => {
    try {
      const record = read(keyOf(storage, game));
      return record ? { ...record, game } : [];
    } catch {
      return [];
    }
  });
  const latest = saved.sort((one, other) => other.savedAt - one.savedAt).at(0);
  return latest && { game: latest.game, args: latest.args };
}

/** Saves one program's game every so often, and whenever the page may be about to go. */
export class Autosave {
  readonly #program: Program;
  readonly #key: string;
  readonly #args: string;
  readonly #report: (message: string) => void;
  /** What this element last wrote or took up. It removes no other record, which may be another tab's game. */
  #own: { state: string; record: string | null } | undefined;
  #sinceSavedMs = 0;
  #isBroken = false;

  constructor(
    program: Program,
    launch: { storage: string; game: string; args: string },
    report: (message: string) => void,
  ) {
    this.#program = program;
    this.#key = keyOf(launch.storage, launch.game);
    this.#args = launch.args;
    this.#report = report;
  }

  /** Takes up a game that was started with the same arguments. One that cannot be is moved aside, and kept. */
  restore(): void {
    let record: string | null = null;
    try {
      record = localStorage.getItem(this.#key);
      const saved = read(this.#key);
      if (saved?.args !== this.#args) return;
      this.#program.restore?.(saved.state);
      this.#own = { state: JSON.stringify(saved.state), record };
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

  pass(ms: number): void {
    if ((this.#sinceSavedMs += ms) >= INTERVAL_MS) this.save();
  }

  save(): void {
    this.#sinceSavedMs = 0;
    const state = this.#program.save?.();
    const text = JSON.stringify(state) as string | undefined;
    if (text === this.#own?.state) return;
    this.#write(() => {
      if (text === undefined) {
        if (localStorage.getItem(this.#key) === this.#own?.record) localStorage.removeItem(this.#key);
        this.#own = undefined;
        return;
      }
      const record = JSON.stringify({ version: FORMAT_VERSION, args: this.#args, savedAt: Date.now(), state });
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
