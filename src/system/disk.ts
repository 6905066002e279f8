import { messageOf } from './errors.ts';

/** Files by path. Paths use `/` and ignore case; a file keeps the spelling it was first saved under. */
export interface Disk {
  list(): Promise<string[]>;
  read(path: string): Promise<Uint8Array | undefined>;
  write(path: string, bytes: Uint8Array): Promise<void>;
  remove(path: string): Promise<void>;
}

/** Turns a file's bytes into its new bytes. Returning nothing, or throwing, leaves the file as it is. */
export type Change = (bytes: Uint8Array | undefined) => Uint8Array | undefined;

export interface GameDisk extends Disk {
  /** The files that the page has supplied, even those that a saved file now hides. */
  readonly supplied: readonly StoredFile[];
  /** Reads and writes in one step, so that nothing another tab saves in between is lost. `change` may run again. */
  update(path: string, change: Change): Promise<void>;
}

export interface StoredFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Where a disk keeps its files, each under the key of its path. */
export interface FileStore {
  paths(): Promise<string[]>;
  get(key: string): Promise<StoredFile | undefined>;
  update(key: string, change: (file: StoredFile | undefined) => StoredFile | undefined): Promise<void>;
  delete(key: string): Promise<void>;
}

export function tidyPath(path: string): string {
  const parts = path
    .normalize()
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.');
  if (parts.length === 0 || parts.includes('..')) throw new Error(`"${path}" is not a path on the disk`);
  return parts.join('/');
}

export function pathKey(path: string): string {
  return tidyPath(path).toLowerCase();
}

export function memoryStore(): FileStore {
  const files = new Map<string, StoredFile>();
  return {
    paths: async () => Array.from(files.values(), (file) => file.path),
    get: async (key) => files.get(key),
    async update(key, change) {
      const file = change(files.get(key));
      if (file) files.set(key, file);
    },
    delete: async (key) => void files.delete(key),
  };
}

/**
 * A disk on `store`. The `supplied` files lie read-only beneath it: they show wherever nothing has been saved.
 * `onUnsaved` is given a file that the store has refused, so that the player can keep it some other way.
 */
export function openDisk(
  store: FileStore = memoryStore(),
  supplied: readonly StoredFile[] = [],
  onChange: (path: string) => void = () => {},
  onUnsaved: (file: StoredFile) => void = () => {},
): GameDisk {
  const beneath = new Map(supplied.map((file) => [pathKey(file.path), file]));

  async function update(path: string, change: Change): Promise<void> {
    const key = pathKey(path);
    let written: StoredFile | undefined;
    let wasAsked = false;
    function make(saved: StoredFile | undefined): StoredFile | undefined {
      [wasAsked, written] = [true, undefined];
      const old = saved ?? beneath.get(key);
      const bytes = change(old?.bytes.slice());
      return (written = bytes && { path: tidyPath(old?.path ?? path), bytes: Uint8Array.from(bytes) });
    }
    try {
      await store.update(key, make);
    } catch (error) {
      const unsaved = wasAsked ? written : make(await store.get(key).catch(() => undefined));
      if (!unsaved) throw error;
      onUnsaved(unsaved);
      throw new Error(`${namedCause(unsaved.path, error)}, so it was not saved`, { cause: error });
    }
    if (written) onChange(written.path);
  }

  return {
    supplied,
    async list() {
      const paths = [...supplied.map((file) => tidyPath(file.path)), ...(await store.paths())];
      return [...new Map(paths.map((path) => [pathKey(path), path])).values()].toSorted();
    },
    async read(path) {
      const saved = await store.get(pathKey(path)).catch((error: unknown) => {
        throw new Error(namedCause(path, error), { cause: error });
      });
      return (saved ?? beneath.get(pathKey(path)))?.bytes.slice();
    },
    async write(path, bytes) {
      if (!ArrayBuffer.isView(bytes)) throw new TypeError(`${path}: the contents must be a Uint8Array`);
      await update(path, () => bytes);
    },
    async remove(path) {
      await store.delete(pathKey(path));
      onChange(tidyPath(path));
    },
    update,
  };
}

/** A store's error, which may or may not start with the file's path already. */
function namedCause(path: string, error: unknown): string {
  const cause = messageOf(error).replace(/\.$/, '');
  return cause.toLowerCase().startsWith(`${path.toLowerCase()}: `) ? cause : `${path}: ${cause}`;
}
