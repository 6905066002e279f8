/**
 * A merge into `NAME.EXT` leaves two files beside it until it is undone: `NAME.merge-N.EXT` has what it brought, and
 * `NAME.before-merge-N.EXT` what was there. They keep the extension, since a real disk takes files only by their kind.
 */
import { pathKey } from './disk.ts';

export interface MergePath {
  /** The path of the file that was merged into. */
  readonly target: string;
  /** Merges are numbered in order across the disk. */
  readonly number: number;
  readonly isBefore: boolean;
}

export function readMergePath(path: string): MergePath | undefined {
  const [, stem, before, number, extension = ''] = /^(.+)\.(before-)?merge-(\d{1,9})(\.[^./]*)?$/i.exec(path) ?? [];
  return stem ? { target: stem + extension, number: Number(number), isBefore: Boolean(before) } : undefined;
}

export function writeMergePath({ target, number, isBefore }: MergePath): string {
  return target.replace(/(\.[^./]*)?$/, `.${isBefore ? 'before-' : ''}merge-${number}$&`);
}

/** Those of the paths that hold `target` as it was before a merge. */
export function copiesBeforeMerges(target: string, paths: readonly string[]): string[] {
  return paths.filter((path) => {
    const merge = readMergePath(path);
    return merge?.isBefore && pathKey(merge.target) === pathKey(target);
  });
}
