import { sameBytes } from '../../system/bytes.ts';
import { pathKey, type Disk } from '../../system/disk.ts';
import { keepAside, originalOf } from '../../system/keep-aside.ts';
import type { Importer, IncomingFile } from '../../system/file-kind.ts';
import { readMergePath } from '../../system/merge-paths.ts';
import type { ImportResult } from './import-result.ts';

/** Only ever adds. Records are merged, and any other file that differs from the disk's is kept beside that. */
export async function restoreFile(file: IncomingFile, importer: Importer): Promise<ImportResult> {
  const { disk, path, bytes } = file;
  const old = await disk.read(path);
  if (old && sameBytes(old, bytes)) {
    // A file that only the page supplies would be gone at the next visit.
    await disk.update(path, (now) => now ?? bytes);
    return { type: 'unchanged' };
  }
  const action = readMergePath(path) ? undefined : await importer.restore?.(file);
  if (action && action.type !== 'copy') return action;
  const isSupplied = disk.supplied.some(
    (each) => old && pathKey(each.path) === pathKey(path) && sameBytes(each.bytes, old),
  );
  if (old && !isSupplied)
    return { type: 'set-aside', path, keptAs: await keepOnce(disk, originalOf(path) ?? path, bytes) };
  await disk.write(path, bytes);
  return { type: 'copied', path };
}

/** Keeps bytes as an old copy of a file, unless one already holds them. Returns the copy's path. */
async function keepOnce(disk: Disk, path: string, bytes: Uint8Array): Promise<string> {
  for (const copy of await disk.list()) {
    const held = originalOf(copy)?.toLowerCase() === path.toLowerCase() && (await disk.read(copy));
    if (held && sameBytes(held, bytes)) return copy;
  }
  return keepAside(disk, path, bytes);
}
