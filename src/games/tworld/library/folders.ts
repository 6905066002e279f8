import { pathKey, type Disk, type StoredFile } from '../../../system/index.ts';
import type { CommandLine, DirectoryName } from '../command-line.ts';
import { baseName } from '../files/level-set.ts';

/** Tile World's four directories, as paths on the disk. */
export type Folders = Readonly<Record<DirectoryName, string>>;

export function foldersOf(given: CommandLine['directories'] = {}): Folders {
  return { res: 'res', sets: 'sets', data: 'data', save: 'save', ...given };
}

/** A word is a path if it has a directory in it, and else a name in the folder. */
export function pathIn(folder: string, word: string): string {
  return /[/\\]/.test(word) ? word : `${folder}/${word}`;
}

/** Where beneath a folder the disk has a file that a `.dac` or `rc` names, even by a path that leads out of it. */
export function withinFolder(name: string): string {
  return name.replace(/(?<=^|[/\\])\.\.(?=[/\\])/g, '__');
}

/** Those of the paths that lie directly in a folder, without hidden files. */
export function pathsIn(folder: string, paths: readonly string[]): string[] {
  const start = pathKey(`${folder}/x`).slice(0, -1);
  return paths.filter((path) => pathKey(path).startsWith(start) && /^[^./][^/]*$/.test(path.slice(start.length)));
}

/**
 * The first of the names that is in one of the folders. A file that a player adds lands by its kind, or keeps a path
 * from a zip, so failing that it is one of that name outside Tile World's folders.
 */
export async function findFile(
  disk: Disk,
  folders: readonly string[],
  names: readonly string[],
): Promise<StoredFile | undefined> {
  const read = async (candidates: readonly string[]): Promise<StoredFile | undefined> => {
    for (const path of candidates) {
      const bytes = await disk.read(path);
      if (bytes) return { path, bytes };
    }
    return undefined;
  };
  const plain = names.map(baseName).filter((name) => /[^.]/.test(name));
  const nested = names.filter((name) => /[^./\\]$/.test(name)).map(withinFolder);
  const spellings = [...new Set([...nested, ...plain])];
  const found = await read(folders.flatMap((folder) => spellings.map((name) => `${folder}/${name}`)));
  const isStray = (path: string): boolean =>
    !/^(sets|data|res|save)\//i.test(path) && plain.some((name) => pathKey(name) === pathKey(baseName(path)));
  return found ?? read((await disk.list()).filter(isStray));
}
