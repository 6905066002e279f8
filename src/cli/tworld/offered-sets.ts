/** The level sets as the game itself finds them, so that a report accepts whatever play does. */
import { basename } from 'node:path';
import { type CommandLine, parseCommandLine } from '../../games/tworld/command-line.ts';
import type { LevelSet } from '../../games/tworld/files/level-set.ts';
import { foldersOf } from '../../games/tworld/library/folders.ts';
import { setsFitting } from '../../games/tworld/library/fitting.ts';
import { readSet } from '../../games/tworld/library/installed-sets.ts';
import { Library } from '../../games/tworld/library/library.ts';
import { type DiskLayout, resolveLinks } from '../disk/layout.ts';
import { RealDisk } from '../disk/real-disk.ts';
import { readFile } from '../files.ts';
import type { Directories } from './directories.ts';
import { tileWorldLayout } from './layout.ts';

/** The game's library on real files, which is yet to be opened. It writes nothing and reports nothing. */
export function libraryOn(layout: DiskLayout, line: CommandLine): Library {
  const disk = new RealDisk(layout).forReading();
  return new Library({ disk, report() {}, inBackground() {}, async yieldToHost() {} }, line);
}

/** The sets that the game lists, which include the built-in set and each data file under both rulesets. */
export async function offeredSets(directories: Directories): Promise<Library> {
  const library = libraryOn(tileWorldLayout(directories, [], true), parseCommandLine([]));
  await library.load();
  return library;
}

/** The set that the game would open for a solution file, going by the levels that the solutions fit. */
export async function setFitting(file: string, directories: Directories): Promise<LevelSet | undefined> {
  return setsFitting(file, readFile(file), (await offeredSets(directories)).entries).at(0)?.set;
}

/** Reads a `.dac` as the game does, which looks in more places for its data file. */
export async function readAsInPlay(file: string, directories: Directories): Promise<LevelSet> {
  const path = `set/${basename(file)}`;
  const disk = new RealDisk(tileWorldLayout(directories, [{ path, file: resolveLinks(file) }], true));
  return (await readSet(path, disk.forReading(), foldersOf())).set;
}
