import { isZip, limitFor, outerLimitFor, placeAmong, placeOf } from '../../games/file-kinds.ts';
import { concatenate } from '../../system/bytes.ts';
import { tidyPath, type StoredFile } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import { checkSize, type Limit } from '../../system/limits.ts';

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
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    const [name, folder] = url.pathname.split('/').toReversed().map(decodeURIComponent);
    const bytes = await download(response, limitFor(path ?? name));
    if (!isZip(path ?? name)) return [{ path: tidyPath(path ?? placeOf(name, folder, game)), bytes }];
    const { readZip } = await import('../../system/zip.ts');
    const entries = readZip(bytes, { limitFor: outerLimitFor });
    return entries.map((file) => ({ path: placeAmong(file.name, file.folders, game), bytes: file.bytes }));
  } catch (error) {
    throw new Error(`Could not load ${address}: ${messageOf(error)}`, { cause: error });
  }
}

/** Stops as soon as the server says, or shows, that the file is over the limit. */
async function download({ body, headers }: Response, limit: Limit): Promise<Uint8Array> {
  const reader = body?.getReader();
  const pieces: Uint8Array[] = [];
  try {
    checkSize(Number(headers.get('Content-Length')) || 0, limit);
    let size = 0;
    for (let piece; (piece = (await reader?.read())?.value); pieces.push(piece))
      checkSize((size += piece.length), limit);
  } finally {
    reader?.cancel().catch(() => {});
  }
  return concatenate(pieces);
}
