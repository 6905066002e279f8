import { tidyPath, type StoredFile } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import { placeOf } from '../system/file-places.ts';

/** Fetches the `files` attribute: URLs separated by blanks, each alone or as `path=URL`. */
export function fetchFiles(list: string): Promise<StoredFile[]> {
  return Promise.all(list.split(/\s+/).filter(Boolean).map(fetchFile));
}

async function fetchFile(entry: string): Promise<StoredFile> {
  // An `=` after `?` or `:` belongs to the URL.
  const [, path, address = entry] = /^([^=?:#]+)=(.+)$/.exec(entry) ?? [];
  try {
    const url = new URL(address, document.baseURI);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    const [name, folder] = url.pathname.split('/').toReversed().map(decodeURIComponent);
    return { path: tidyPath(path ?? placeOf(name, folder)), bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch (error) {
    throw new Error(`Could not load ${address}: ${messageOf(error)}`, { cause: error });
  }
}
