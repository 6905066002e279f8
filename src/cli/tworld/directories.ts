import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import type { CommandLine, DirectoryName } from '../../games/tworld/command-line.ts';
import { isDirectory } from '../files.ts';

export type Directories = Readonly<Record<DirectoryName, string>>;

/** Where Tile World's own installer puts its files, and where Debian does. */
const INSTALLATIONS = ['/usr/local/share/tworld', '/usr/share/games/tworld'];

/** Chooses Tile World's four directories. Options come first, then the environment, then an installed Tile World. */
export function chooseDirectories(given: CommandLine['directories']): Directories {
  const root = process.env.TWORLDDIR || (INSTALLATIONS.find(isDirectory) ?? INSTALLATIONS[0]);
  // Unlike `join`, `under` leaves the root as it was written, which is how -d shows it.
  const under = (name: string): string => (root.endsWith('/') ? root + name : `${root}/${name}`);
  return {
    res: given.res ?? under('res'),
    sets: given.sets ?? under('sets'),
    data: given.data ?? under('data'),
    save: given.save ?? (process.env.TWORLDSAVEDIR || join(homedir(), '.tworld')),
  };
}

/** A word on the command line or in a `.dac` is a path if it has a directory in it, and else a name to look up. */
export function isPath(word: string): boolean {
  return word.includes('/') || word.includes(sep);
}

export function resolveIn(directory: string, word: string): string {
  return isPath(word) ? word : join(directory, word);
}
