/** Keeps what is needed to undo a merge, and undoes one. */
import { pathKey, type GameDisk } from './disk.ts';
import type { Importer, MergeRecord } from './file-kind.ts';
import { copiesBeforeMerges, readMergePath, writeMergePath, type MergePath } from './merge-paths.ts';

/** Call before changing `target`, so that no merge is saved without its record. */
export async function recordMerge(disk: GameDisk, target: string, { before, taken }: MergeRecord): Promise<void> {
  const number = 1 + (await disk.list()).reduce((last, path) => Math.max(last, readMergePath(path)?.number ?? 0), 0);
  for (const isBefore of [true, false]) {
    await disk.update(writeMergePath({ target, number, isBefore }), (old) => {
      if (old) throw new Error('another tab was merging at the same time');
      return isBefore ? before : taken;
    });
  }
}

/** The merges that can be undone, oldest first. */
export function listMerges(paths: readonly string[]): MergePath[] {
  const keys = new Set(paths.map(pathKey));
  return paths
    .flatMap((path) => readMergePath(path) ?? [])
    .filter((merge) => !merge.isBefore && keys.has(pathKey(writeMergePath({ ...merge, isBefore: true }))))
    .sort((one, other) => one.number - other.number);
}

/** The copies that later merges keep are changed too, so that merges can be undone in any order. */
export async function revertMerge(disk: GameDisk, merge: MergePath, { undo }: Importer): Promise<void> {
  const paths = [false, true].map((isBefore) => writeMergePath({ ...merge, isBefore }));
  const [taken, before] = await Promise.all(paths.map((path) => disk.read(path)));
  if (!taken || !before || !undo) throw new Error(`The merge into ${merge.target} can no longer be undone.`);
  const copies = copiesBeforeMerges(merge.target, await disk.list());
  for (const path of [merge.target, ...copies.filter((copy) => readMergePath(copy)!.number > merge.number)]) {
    await disk.update(path, (bytes) => undo(bytes ?? before, { before, taken }));
  }
  for (const path of paths) await disk.remove(path);
}
