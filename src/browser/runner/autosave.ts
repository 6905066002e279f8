/** Keeps a game in progress in localStorage, which can still be written as a tab closes. docs/files.md has the record. */
import { messageOf } from '../../system/errors.ts';
import type { Program } from '../../system/game.ts';
import { checked, fields, whole, WORDS } from '../../system/shape.ts';
import { GAME_IDS } from '../../games/registry.ts';

const FORMAT_VERSION = 1;
/** A tab that crashes loses at most this much play. */
const INTERVAL_MS = 2000;

export interface SavedGame {
  readonly version: number;
  readonly args: string;
  readonly files?: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly state: unknown;
}

const RECORD = fields({ version: whole(FORMAT_VERSION, FORMAT_VERSION), args: WORDS, savedAt: whole(0) });

interface Launch {
  readonly game: string;
  readonly args: string;
  readonly files: string;
}

/** Each launch has its own record, so that a link to another does not replace a game in progress. */
function keyOf(storage: string, { game, args, files }: Launch): string {
  return `overscan:${storage}:game:${game}${args || files ? JSON.stringify([args, files]) : ''}`;
}

/** Throws the cause if there is one that cannot be read. */
function read(key: string): SavedGame | undefined {
  const text = localStorage.getItem(key);
  const record = text === null ? undefined : (JSON.parse(text) as Partial<SavedGame> | null);
  if ((record?.version ?? 0) > FORMAT_VERSION) throw new Error('it is from a later version of Overscan');
  return text === null ? undefined : checked(record, RECORD);
}

/** The game that was being played last, if any is unfinished. */
export function latestGame(storage: string): Launch | undefined {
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
      const { args, files = '', savedAt } = read(key)!;
      // A record that has been moved aside is under no launch's key.
      const launch = GAME_IDS.map((game) => ({ game, args, files })).find((each) => keyOf(storage, each) === key);
      return launch ? [{ launch, savedAt }] : [];
    }),
  );
  return saved.sort((one, other) => other.savedAt - one.savedAt).at(0)?.launch;
}

/** Saves one program's game every so often, and whenever the page may be about to go. */
export class Autosave {
  readonly #program: Program;
  readonly #key: string;
  readonly #launch: Launch;
  readonly #report: (message: string) => void;
  /** What this element last wrote or took up. It removes no other record, which may be another tab's game. */
  #own: { state: string; record: string | null } | undefined;
  #sinceSavedMs = 0;
  #isBroken = false;

  constructor(program: Program, launch: Launch & { storage: string }, report: (message: string) => void) {
    this.#program = program;
    this.#key = keyOf(launch.storage, launch);
    this.#launch = launch;
    this.#report = report;
  }

  /** Takes up a game that was started with the same arguments. One that cannot be is moved aside, and kept. */
  restore(): void {
    let record: string | null = null;
    try {
      record = localStorage.getItem(this.#key);
      const saved = read(this.#key);
      if (!saved) return;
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
      const { args, files } = this.#launch;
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
