import type { FileStore, StoredFile } from '../../system/disk.ts';

/** Players' files are kept in this layout: change it only with an upgrade step. docs/files.md describes it. */
const FORMAT_VERSION = 1;
const FILES = 'files';

/** Opens the saved disk with that name. Rejects if the browser does not allow storage. */
export async function openStorage(name: string): Promise<FileStore> {
  /** Runs one transaction, and resolves when it has been committed. */
  async function using<Result>(
    mode: IDBTransactionMode,
    work: (files: IDBObjectStore) => Promise<Result>,
  ): Promise<Result> {
    const opening = indexedDB.open(`overscan:${name}`, FORMAT_VERSION);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(FILES));
    const database = await resultOf(opening);
    try {
      const transaction = database.transaction(FILES, mode);
      const [result] = await Promise.all([work(transaction.objectStore(FILES)), committed(transaction)]);
      return result;
    } finally {
      // The database is open only while in use, so that nothing needs closing and no other tab's upgrade is held up.
      database.close();
    }
  }

  // A path's spelling is stored with its bytes, so each file is read for its spelling only once.
  const spellings = new Map<string, string | undefined>();
  async function paths(files: IDBObjectStore): Promise<string[]> {
    const keys = (await resultOf(files.getAllKeys())) as string[];
    await Promise.all(
      keys.map(async (key) => spellings.get(key) ?? spellings.set(key, (await read(files, key))?.path)),
    );
    return keys.map((key) => (typeof spellings.get(key) === 'string' ? spellings.get(key)! : key));
  }

  await using('readonly', async () => {});
  return {
    paths: () => using('readonly', paths),
    get: (key) => using('readonly', (files) => read(files, key)).then(checked),
    delete: (key) => using('readwrite', (files) => resultOf(files.delete(key))),
    update: (key, change) =>
      using('readwrite', async (files) => {
        const file = change(checked(await read(files, key)));
        if (!file) return;
        await resultOf(files.put(file, key));
        spellings.set(key, file.path);
      }),
  };
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });
}

function committed(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.addEventListener('complete', resolve);
    transaction.addEventListener('abort', () =>
      reject(transaction.error ?? new Error('the browser gave the change up')),
    );
  });
}

function read(files: IDBObjectStore, key: string): Promise<StoredFile | undefined> {
  return resultOf<StoredFile | undefined>(files.get(key));
}

function checked(file: StoredFile | undefined): StoredFile | undefined {
  if (file === undefined || (typeof file?.path === 'string' && ArrayBuffer.isView(file.bytes))) return file;
  throw new Error("its record in the browser's storage is damaged");
}
