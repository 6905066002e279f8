import type { StoredFile } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import { readEntry } from './files-attribute.ts';
import { readSuppliedFile } from './read-supplied-file.ts';

/** Fetches the `files` attribute: URLs separated by blanks, each alone or as `path=URL`. A zip is unpacked. */
export async function fetchFiles(list: string, game: string): Promise<StoredFile[]> {
  const entries = list.split(/\s+/).filter(Boolean);
  return (await Promise.all(entries.map((entry) => fetchFile(entry, game)))).flat();
}

async function fetchFile(entry: string, game: string): Promise<StoredFile[]> {
  const { path, address } = readEntry(entry);
  try {
    const url = new URL(address, document.baseURI);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    return await readSuppliedFile(response, url, path, game);
  } catch (error) {
    throw new Error(`Could not load ${address}: ${messageOf(error)}`, { cause: error });
  }
}
