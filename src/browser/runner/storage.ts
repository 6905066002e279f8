import { openDB, type IDBPDatabase } from 'idb';
import type { FileStore, StoredFile } from '../../system/disk.ts';

/** Players' files are kept in this layout: change it only with an upgrade step. docs/files.md describes it. */
const FORMAT_VERSION = 1;
const FILES = 'files';

type Database = IDBPDatabase<{ [FILES]: { key: string; value: StoredFile } }>;

/** Opens the saved disk with that name. Rejects if the browser does not allow storage. */
export async function openStorage(name: string): Promise<FileStore> {
  // The database is open only while in use, so that nothing needs closing and no other tab's upgrade is held up.
  async function using<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    const database: Database = await openDB(`overscan:${name}`, FORMAT_VERSION, {
      upgrade: (fresh) => void fresh.createObjectStore(FILES),
    });
    try {
      return await work(database);
    } finally {
      database.close();
    }
  }

  // A path's spelling is stored with its bytes, so each file is read for its spelling only once.
  const spellings = new Map<string, string | undefined>();
  async function paths(database: Database): Promise<string[]> {
    const { store } = database.transaction(FILES);
    const keys = await store.getAllKeys();
    await Promise.all(keys.map(async (key) => spellings.get(key) ?? spellings.set(key, (await store.get(key))?.path)));
    return keys.map((key) => spellings.get(key) ?? key);
  }

  await using(async () => {});
  return {
    paths: () => using(paths),
    get: (key) => using((database) => database.get(FILES, key)),
    delete: (key) => using((database) => database.delete(FILES, key)),
    update: (key, change) =>
      using(async (database) => {
        const { store, done } = database.transaction(FILES, 'readwrite');
        const write = async (): Promise<void> => {
          const file = change(await store.get(key));
          if (!file) return;
          await store.put(file, key);
          spellings.set(key, file.path);
        };
        await Promise.all([write(), done]);
      }),
  };
}
