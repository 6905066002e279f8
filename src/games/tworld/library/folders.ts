import { pathKey } from '../../../system/disk.ts';
import type { CommandLine, DirectoryName } from '../command-line.ts';

/** Tile World's four directories, as paths on the disk. */
export type Folders = Readonly<Record<DirectoryName, string>>;

export function foldersOf(given: CommandLine['directories'] = {}): Folders {
  return { res: 'res', sets: 'sets', data: 'data', save: 'save', ...given };
}

/** A word is a path if it has a directory in it, and else a name in the folder. */
export function pathIn(folder: string, word: string): string {
  return /[/\\]/.test(word) ? word : `${folder}/${word}`;
}

/** Those of the paths that lie directly in a folder, without hidden files. */
export function pathsIn(folder: string, paths: readonly string[]): string[] {
  const start = pathKey(`${folder}/x`).slice(0, -1);
  return paths.filter((path) => pathKey(path).startsWith(start) && /^[^./][^/]*$/.test(path.slice(start.length)));
}
