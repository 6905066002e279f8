import { type FileStore, pathKey, type StoredFile } from '../../system/disk.ts';
import { CHANGED_MEANWHILE, NO_CONTENT, NO_FILE, PATH_HEADER } from './protocol.ts';
import { request } from './request.ts';

/** Browsers finish a keepalive request for a page that has closed, but only up to 64 kB. */
const KEEPALIVE_LIMIT_BYTES = 60_000;

type Change = Parameters<FileStore['update']>[1];

interface Reading {
  readonly file?: StoredFile;
  readonly version: string;
}

const routeTo = (path: string): string => `file?path=${encodeURIComponent(path)}`;
const versionIn = (response: Response): string => response.headers.get('ETag') ?? NO_FILE;

/** The real files, through the command. A write succeeds only if the file is as it was read, or else is redone. */
export class CommandStore implements FileStore {
  readonly #readings = new Map<string, Reading>();
  /** The latest list's paths, by key. A game lists the disk and then asks for many files that are not on it. */
  #listed: Map<string, string> | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  /** The keys of the files whose latest change failed. */
  readonly #unsaved = new Set<string>();

  get isSaving(): boolean {
    return this.#waiting > 0;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  async paths(): Promise<string[]> {
    const paths = (await (await request('files')).json()) as string[];
    this.#listed = new Map(paths.map((path) => [pathKey(path), path]));
    return paths;
  }

  async get(key: string): Promise<StoredFile | undefined> {
    if (!this.#listed || this.#listed.has(key) || this.#readings.get(key)?.file) return (await this.#read(key)).file;
    this.#readings.set(key, { version: NO_FILE });
    return undefined;
  }

  update(key: string, change: Change): Promise<void> {
    this.#waiting++;
    const done = this.#turn.then(() => this.#update(key, change)).finally(() => this.#waiting--);
    this.#turn = done.then(
      () => this.#unsaved.delete(key),
      () => this.#unsaved.add(key),
    );
    return done;
  }

  async delete(key: string): Promise<void> {
    throw new Error(`${key}: the overscan command never removes a file`);
  }

  async #update(key: string, change: Change): Promise<void> {
    // Working from the last reading sends the result at once, before the tab can close. Only success counts, though.
    const last = this.#readings.get(key);
    if (last && (await this.#apply(key, last, change).catch(() => undefined)) === 'saved') return;
    while ((await this.#apply(key, await this.#read(key), change)) === 'outdated');
  }

  async #apply(key: string, old: Reading, change: Change): Promise<'saved' | 'unchanged' | 'outdated'> {
    const file = change(old.file);
    if (!file) return 'unchanged';
    const response = await request(routeTo(file.path), {
      method: 'PUT',
      headers: { 'If-Match': old.version },
      body: Uint8Array.from(file.bytes),
      keepalive: file.bytes.length <= KEEPALIVE_LIMIT_BYTES,
    });
    if (response.status === CHANGED_MEANWHILE) return 'outdated';
    this.#readings.set(key, { file, version: versionIn(response) });
    return 'saved';
  }

  async #read(key: string): Promise<Reading> {
    const response = await request(routeTo(this.#listed?.get(key) ?? key));
    const path = decodeURIComponent(response.headers.get(PATH_HEADER) ?? '');
    const bytes = new Uint8Array(await response.arrayBuffer());
    const reading = {
      file: response.status === NO_CONTENT ? undefined : { path, bytes },
      version: versionIn(response),
    };
    this.#readings.set(key, reading);
    return reading;
  }
}
