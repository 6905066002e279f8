/** The ways back from a change that an import made. Each resolves to a report in words. */
import { sameBytes } from '../../system/bytes.ts';
import { pathKey, type GameDisk } from '../../system/disk.ts';
import { keepAside, originalOf } from '../../system/keep-aside.ts';
import type { YieldWhileChecking } from '../../system/file-kind.ts';
import { writeMergePath } from '../../system/merge-paths.ts';
import { listMerges, revertMerge } from '../../system/merges.ts';
import { DraftDisk } from './draft-disk.ts';
import { sentenceOf } from './import-result.ts';
import { importerOf } from './importer-of.ts';

/** Undoes the latest merge. `path` narrows that to the merges into one file, or names one merge's own record. */
export async function undoMerge(disk: GameDisk, path?: string): Promise<string> {
  const merge = listMerges(await disk.list()).findLast(
    (each) => path === undefined || [each.target, writeMergePath(each)].map(pathKey).includes(pathKey(path)),
  );
  if (!merge) throw new Error(`There is no merge to undo${path === undefined ? '' : ` for ${path}`}.`);
  await revertMerge(disk, merge, await importerOf(merge.target));
  return `Undid the merge into ${merge.target}. What you have earned since is kept.`;
}

/** An old copy of records is merged into the file. Any other old copy takes the file's place, and the file is kept. */
export async function bringBack(disk: GameDisk, copy: string, yieldWhileChecking: YieldWhileChecking): Promise<string> {
  const [path, bytes] = [originalOf(copy), await disk.read(copy)];
  if (!path || !bytes) throw new Error(`${copy} is not an old copy on the disk.`);
  const batch = { disk, diskBefore: disk, asReference: false, yieldWhileChecking };
  const file = { ...batch, name: copy, folders: [], bytes, path, renamed: new Map() };
  const [old, importer] = [await disk.read(path), await importerOf(path)];
  const action = old && (await importer.restore?.(file));
  if (action?.type === 'merged') return action.message;
  const oldKeptAs = old && !sameBytes(old, bytes) && (await keepAside(disk, path, old));
  await disk.write(path, bytes);
  await disk.remove(copy);
  // This draft is never saved. It shows the importer what has changed, as solutions may be waiting for this set.
  const diskBefore = new DraftDisk(disk);
  await (old ? diskBefore.write(path, old) : diskBefore.remove(path));
  const remarks = await importer
    .finish?.({ ...batch, diskBefore }, [path])
    .catch((error: unknown) => [sentenceOf(error)]);
  return [`Brought back ${path}.`, oldKeptAs && `The one before is kept as ${oldKeptAs}.`, ...(remarks ?? [])]
    .filter(Boolean)
    .join(' ');
}
