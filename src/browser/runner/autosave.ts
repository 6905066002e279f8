import { messageOf } from '../../system/errors.ts';
import type { Game, SaveReader } from '../../system/game.ts';
import type { Machine } from '../../system/machine.ts';
import { safeArgs } from './guard.ts';
import type { LaunchResult } from './launch.ts';
import { takeLock, type Unlock } from './lock.ts';
import { FORMAT_VERSION, isThisTabs, parseRecord, recordKeys, slotKey, type SaveSlot } from './saved-games.ts';

/** The time between saves. A tab that crashes loses at most this much play. */
const INTERVAL_MS = 2000;
/** How long a reloaded page waits for the page before it to give up its lock. */
const HANDOVER_MS = 500;

/**
 * Saves one machine's game every so often, and whenever the page may be about to go. It writes only to a record whose
 * lock it holds, so no two tabs ever play the same game. Between games it keeps the player's choices, for this tab alone.
 */
export class Autosave {
  readonly slotKey: string;
  readonly #machine: Machine;
  readonly #slot: SaveSlot;
  readonly #choicesKey: string;
  readonly #report: (message: string) => void;
  #key: string;
  #reader: SaveReader | undefined;
  #unlock: Unlock | undefined;
  /** The record as it was last written or read here, if there is one. */
  #record: string | null = null;
  /** The state as it was last kept, in the record or as choices. */
  #kept: string | undefined;
  #removing: Promise<void> | undefined;
  #sinceSavedMs = 0;
  #isFailing = false;

  /** Choices are kept for the `tooltypes` that they were made over, so that they cannot overrule a link's. */
  constructor({ machine, game, config }: LaunchResult, tooltypes: string, report: (message: string) => void) {
    const slot = { game: config.game, args: safeArgs(game!, config.args), files: config.files };
    this.#machine = machine;
    this.#key = this.slotKey = slotKey(config.storage, slot);
    this.#choicesKey = `${this.slotKey}:choices:${tooltypes}`;
    this.#slot = slot;
    this.#report = report;
  }

  /** Locks a record: one with a game that no other tab has, if `wantsGame` and there is one, or else an empty one. */
  async open(wantsGame: boolean): Promise<void> {
    try {
      for (const key of wantsGame ? recordKeys((each) => each === this.slotKey) : []) {
        if (await this.#lock(key, (record) => record !== null)) return;
      }
      for (let number = 1; !this.#unlock; number++) {
        await this.#lock(number > 1 ? `${this.slotKey}#${number}` : this.slotKey, (record) => record === null);
      }
    } catch {
      // Storage is blocked, and the player has been told so for the disk.
    }
  }

  /** Locks the record again after `close`. Returns false if another has taken its game up meanwhile. */
  async reopen(): Promise<boolean> {
    const own = this.#record;
    if (this.#unlock || own === null) return this.open(false).then(() => true);
    if (await this.#lock(this.#key, (record) => record === own)) return true;
    this.#record = null;
    return false;
  }

  /** Leaves the record for another to take up. */
  async close(): Promise<void> {
    await this.#removing;
    const unlock = this.#unlock;
    this.#unlock = undefined;
    await unlock?.();
  }

  /** Loads what `restore` needs, if there is anything to take up. Without it, a record is left for another visit. */
  async loadReader(game: Game): Promise<void> {
    try {
      if (this.#record !== null || this.#storedChoices()) this.#reader = await game.loadSaveReader();
    } catch (error) {
      if (this.#record === null) return;
      this.#report(`For now, the game in progress cannot be taken up: ${messageOf(error)}`);
      await this.#leaveRecord();
    }
  }

  /** Takes up the record's game, or else this tab's choices. A record that cannot be used is moved aside, and kept. */
  restore(): void {
    const [reader, record] = [this.#reader, this.#record];
    if (!reader) return;
    try {
      if (record === null) return this.#takeUp(reader, this.#storedChoices());
      this.#takeUp(reader, record);
      this.#write(() => sessionStorage.setItem(this.slotKey, this.#key));
    } catch (error) {
      // Choices that no longer fit the disk are not worth a message.
      if (record === null) return;
      const aside = `${this.#key}:${Date.now()}`;
      let place = aside;
      try {
        localStorage.setItem(aside, record);
        this.discard();
      } catch {
        // With no room for a copy it stays where it is, and this game must not be saved over it.
        place = this.#key;
        void this.#leaveRecord();
      }
      this.#report(`The game in progress cannot be taken up: ${messageOf(error)}. It is kept as ${place}.`);
    }
  }

  /** Saves the game whenever enough time has gone by. A game that has ended is forgotten at once. */
  countTime(ms: number): void {
    const hasEnded = this.#record !== null && !this.#machine.status.inProgress;
    if ((this.#sinceSavedMs += ms) >= INTERVAL_MS || hasEnded) this.save();
  }

  save(): void {
    this.#sinceSavedMs = 0;
    if (!this.#unlock) return;
    const { inProgress, hasChoices } = this.#machine.status;
    if (!inProgress && this.#record !== null) this.#removing ??= this.#removeWhenSaved();
    const state = inProgress || hasChoices ? this.#machine.state.program : undefined;
    const text = JSON.stringify(state) as string | undefined;
    if (text === this.#kept) return;
    const { args, files } = this.#slot;
    const record = JSON.stringify({
      version: FORMAT_VERSION,
      args,
      files: files || undefined,
      savedAt: Date.now(),
      state,
    });
    this.#write(() => {
      if (inProgress) {
        localStorage.setItem(this.#key, record);
        this.#record = record;
        sessionStorage.setItem(this.slotKey, this.#key);
      }
      if (hasChoices && !inProgress) sessionStorage.setItem(this.#choicesKey, record);
      else sessionStorage.removeItem(this.#choicesKey);
      this.#kept = text;
    });
  }

  /** Forgets the game and the choices. */
  discard(): void {
    this.#remove();
    this.#write(() => sessionStorage.removeItem(this.#choicesKey));
  }

  /** Keeps the lock only if the record then proves to be the one wanted. */
  async #lock(key: string, isWanted: (record: string | null) => boolean): Promise<boolean> {
    const unlock = await takeLock(key, isThisTabs(key) && isWanted(localStorage.getItem(key)) ? HANDOVER_MS : 0);
    const record = localStorage.getItem(key);
    if (unlock && isWanted(record)) [this.#key, this.#unlock, this.#record] = [key, unlock, record];
    else await unlock?.();
    return this.#unlock !== undefined;
  }

  /** Goes over to an empty record, so that this game is not saved over the one in the present record. */
  async #leaveRecord(): Promise<void> {
    this.#record = null;
    await this.close();
    await this.open(false);
  }

  #storedChoices(): string {
    try {
      return sessionStorage.getItem(this.#choicesKey) ?? '';
    } catch {
      return '';
    }
  }

  #takeUp(reader: SaveReader, record: string): void {
    const { state, version } = parseRecord(record);
    this.#machine.restoreSaved(reader, state, version);
    this.#kept = JSON.stringify(this.#machine.state.program);
  }

  /** The record of a finished game stays until its score is on the disk, so that a reload just then loses nothing. */
  async #removeWhenSaved(): Promise<void> {
    const record = this.#record;
    await this.#machine.saved();
    if (this.#record === record) this.#remove();
    this.#removing = undefined;
  }

  #remove(): void {
    if (this.#record === null) return;
    this.#write(() => {
      // Without locks, the record may by now be another tab's.
      if (localStorage.getItem(this.#key) === this.#record) localStorage.removeItem(this.#key);
      if (isThisTabs(this.#key)) sessionStorage.removeItem(this.slotKey);
    });
    this.#record = null;
  }

  /** A refusal is reported once, and the next save tries again. */
  #write(work: () => void): void {
    try {
      work();
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.#report(`For now, this game will not survive a reload: ${messageOf(error)}`);
      this.#isFailing = true;
    }
  }
}
