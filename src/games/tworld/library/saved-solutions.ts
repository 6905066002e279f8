import { messageOf, sameBytes, type GameDisk } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import { newSolutionFile, readSolutionFile, storedSetName, type SolutionFile } from '../files/solution-file.ts';

/** Must give the same result if it is made again, or to a file that another tab has changed meanwhile. */
export type SolutionChange = (file: SolutionFile) => void;

/** One `.tws` file. A change shows at once, and is then made to the file as it is on the disk by that time. */
export class SavedSolutions {
  file: SolutionFile;
  /** Why the file on the disk cannot be used. It is then never written. */
  problem: string | undefined;
  readonly #disk: GameDisk;
  readonly #set: LevelSet;
  readonly #readOnly: boolean;
  readonly #mayBeForeign: boolean;
  #isForeign = false;
  #unsaved: SolutionChange[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  /**
   * Without a path, solutions last only as long as the program. A file that `mayBeForeign` is only read if it turns
   * out to have been saved for another set, whose solutions a win here would replace.
   */
  constructor(
    disk: GameDisk,
    set: LevelSet,
    readonly path: string | undefined,
    { readOnly = false, mayBeForeign = false } = {},
  ) {
    this.#disk = disk;
    this.#set = set;
    this.#readOnly = readOnly;
    this.#mayBeForeign = mayBeForeign;
    this.file = newSolutionFile(set);
  }

  get isSaving(): boolean {
    return this.path !== undefined && !this.#readOnly && !this.#isForeign && this.problem === undefined;
  }

  load(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.path === undefined) return;
      try {
        const bytes = await this.#disk.read(this.path);
        this.file = this.#withUnsaved(bytes);
        const owner = this.#mayBeForeign && bytes && storedSetName(bytes, this.path);
        this.#isForeign = Boolean(owner) && owner !== this.#set.name;
        this.problem = undefined;
      } catch (error) {
        this.problem = `${messageOf(error)}. The file is left as it is, so nothing is saved for this set.`;
      }
    });
  }

  /** Rejects if the disk refuses. The change is then kept, and saved with the next one. */
  change(change: SolutionChange): Promise<void> {
    change(this.file);
    this.#unsaved.push(change);
    return this.#inTurn(() => this.#save());
  }

  async #save(): Promise<void> {
    if (this.path === undefined || !this.isSaving || this.#unsaved.length === 0) return;
    let [saved, count] = [this.file, 0];
    await this.#disk.update(this.path, (old) => {
      [saved, count] = [this.#withUnsaved(old), this.#unsaved.length];
      const bytes = saved.toBytes();
      return old && sameBytes(old, bytes) ? undefined : bytes;
    });
    this.#unsaved = this.#unsaved.slice(count);
    for (const change of this.#unsaved) change(saved);
    this.file = saved;
  }

  #withUnsaved(bytes: Uint8Array | undefined): SolutionFile {
    const file = bytes ? readSolutionFile(bytes, this.#set, this.path) : newSolutionFile(this.#set);
    for (const change of this.#unsaved) change(file);
    return file;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }
}
