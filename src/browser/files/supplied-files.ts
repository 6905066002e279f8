import type { StoredFile } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';

/** Fetches the `files` attribute: URLs separated by blanks, each alone or as `path=URL`. A zip is unpacked. */
export async function fetchFiles(list: string, game: string): Promise<StoredFile[]> {
  const entries = list.split(/\s+/).filter(Boolean);
  return (await Promise.all(entries.map((entry) => fetchFile(entry, game)))).flat();
}

/** A `files` attribute with its URLs made absolute, so that it works on another page. */
export function absoluteFiles(list: string): string {
  return list.trim().replace(/\S+/g, (entry) => {
    const { path, address } = readEntry(entry);
    if (!URL.canParse(address, document.baseURI)) return entry;
    return (path ? `${path}=` : '') + new URL(address, document.baseURI).href;
  });
}

function readEntry(entry: string): { path: string | undefined; address: string } {
  // An `=` after `?` or `:` belongs to the URL.
  const [, path, address = entry] = /^([^=?:#]+)=(.+)$/.exec(entry) ?? [];
  return { path, address };
}

async function fetchFile(entry: string, game: string): Promise<StoredFile[]> {
  const { path, address } = readEntry(entry);
  try {
    const url = new URL(address, document.baseURI);
    const [response, { readSuppliedFile }] = await Promise.all([fetch(url), import('./read-supplied-file.ts')]);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    return await readSuppliedFile(response, url, path, game);
  } catch (error) {
    throw new Error(`Could not load ${address}: ${messageOf(error)}`, { cause: error });
  }
}
