/** Reads one file of the `files` attribute. */
import { isZip, kindOf, limitFor, outerLimitFor, placeAmong, placeOf } from '../../games/file-kinds.ts';
import { concatenate } from '../../system/bytes.ts';
import { tidyPath, type StoredFile } from '../../system/disk.ts';
import { bytesIn, checkSize, type Limit } from '../../system/limits.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';

/** A zip is unpacked, without any file that is too large and of no known kind. Without a `path`, a file is placed by the kind that its URL shows. */
export async function readSuppliedFile(
  response: Response,
  url: URL,
  path: string | undefined,
  game: string,
): Promise<StoredFile[]> {
  const [name, folder] = url.pathname.split('/').toReversed().map(decoded);
  const bytes = await readBody(response, limitFor(path ?? name));
  if (!isZip(path ?? name)) return [{ path: tidyPath(path ?? placeOf(name, folder, game)), bytes }];
  const { readZip } = await import('../../system/zip.ts');
  const entries = readZip(bytes, {
    limitFor: outerLimitFor,
    wants: (entry, size) => kindOf(entry) !== undefined || size <= bytesIn(outerLimitFor(entry)),
  });
  return entries.map((file) => ({ path: placeAmong(file.name, file.folders, game), bytes: file.bytes }));
}

/** A part of a URL's path that is not escaped UTF-8, as on an old server or in a `data:` URL, stays as it is written. */
function decoded(part: string): string {
  return unlessThrown(() => decodeURIComponent(part)) ?? part;
}

/** Reads a response, and stops as soon as its stated or its real size is over the limit. */
async function readBody({ body, headers }: Response, limit: Limit): Promise<Uint8Array> {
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
