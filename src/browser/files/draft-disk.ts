import { pathKey, tidyPath, type Change, type GameDisk, type StoredFile } from '../../system/disk.ts';

/** A disk whose changes show at once, but reach the real disk only when they are saved. */
export class DraftDisk implements GameDisk {
  readonly supplied: readonly StoredFile[];
  readonly #real: GameDisk;
  /** The changed files by key. One that has been removed is undefined. */
  readonly #changed = new Map<string, StoredFile | undefined>();
  #steps: (() => Promise<void>)[] = [];

  constructor(real: GameDisk) {
    this.#real = real;
    this.supplied = real.supplied;
  }

  async list(): Promise<string[]> {
    const unchanged = (await this.#real.list()).filter((path) => !this.#changed.has(pathKey(path)));
    return [...unchanged, ...[...this.#changed.values()].flatMap((file) => file?.path ?? [])].sort();
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const key = pathKey(path);
    return this.#changed.has(key) ? this.#changed.get(key)?.bytes : this.#real.read(path);
  }

  write(path: string, bytes: Uint8Array): Promise<void> {
    return this.update(path, () => bytes);
  }

  /** `change` runs again on the real file when it is saved, so what a game has saved meanwhile is not lost. */
  async update(path: string, change: Change): Promise<void> {
    const bytes = change(await this.read(path));
    if (!bytes) return;
    this.#changed.set(pathKey(path), { path: tidyPath(path), bytes });
    this.#steps.push(() => this.#real.update(path, change));
  }

  async remove(path: string): Promise<void> {
    this.#changed.set(pathKey(path), undefined);
    this.#steps.push(() => this.#real.remove(path));
  }

  /** Returns a function that saves the changes made since the last call, in order, up to the first that is refused. */
  takeChanges(): () => Promise<void> {
    const steps = this.#steps;
    this.#steps = [];
    return async () => {
      for (const step of steps) await step();
    };
  }
}
