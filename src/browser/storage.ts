import { openDB, type IDBPDatabase } from 'idb';
import type { FileStore, StoredFile } from '../system/disk.ts';

/** Players' files are kept in this layout: change it only with an upgrade step. docs/files.md describes it. */
const FORMAT_VERSION = 1;
const FILES = 'files';

type Database = IDBPDatabase<{ [FILES]: { key: string; value: StoredFile } }>;

/** The saved disk with a name. Rejects if the browser does not allow storage. */
export async function openStorage(name: string): Promise<FileStore> {
  // Open only while in use, so that nothing needs closing and no other tab's upgrade is held up.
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

  await using(async () => {});
  return {
    paths: () => using(async (database) => (await database.getAll(FILES)).map((file) => file.path)),
    get: (key) => using((database) => database.get(FILES, key)),
    delete: (key) => using((database) => database.delete(FILES, key)),
    update: (key, change) =>
      using(async (database) => {
        const { store, done } = database.transaction(FILES, 'readwrite');
        const write = async (): Promise<void> => {
          const file = change(await store.get(key));
          if (file) await store.put(file, key);
        };
        await Promise.all([write(), done]);
      }),
  };
}
