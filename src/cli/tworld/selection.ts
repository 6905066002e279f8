/** Works out which level set and which solution file the words on the command line mean, and opens them. */
import { join } from 'node:path';
import type { LevelSet } from '../../games/tworld/files/level-set.ts';
import {
  newSolutionFile,
  readSolutionFile,
  type SolutionFile,
  storedSetName,
} from '../../games/tworld/files/solution-file.ts';
import { isSolutionData } from '../../games/tworld/files/solution-records.ts';
import { messageOf } from '../../system/errors.ts';
import { exists, findIgnoringCase, isDirectory, readFile } from '../files.ts';
import { complain } from '../terminal.ts';
import { type Directories, isPath } from './directories.ts';
import { findSet } from './sets.ts';

export interface Selection {
  readonly set: LevelSet;
  /** The solution file, or undefined if solutions are neither read nor saved. */
  readonly solutionPath?: string;
  /** Whether the user named the solution file, and so expects it to be there. */
  readonly isNamed: boolean;
}

export async function select(
  setWord: string,
  solutionWord: string | undefined,
  directories: Directories,
): Promise<Selection> {
  const asSolutions = solutionPathOf(setWord, directories);
  if (solutionWord === undefined && holdsSolutions(asSolutions)) {
    return { set: await setFor(asSolutions, directories), solutionPath: asSolutions, isNamed: true };
  }
  if (/\.tws$/i.test(setWord) && !exists(asSolutions) && !exists(setWord))
    throw new Error(`${asSolutions}: no such file or directory`);
  const { set, defaultSolutionFile } = await findSet(setWord, directories);
  if (solutionWord !== undefined) {
    warnIfOnlyHere(solutionWord, directories);
    return { set, solutionPath: solutionPathOf(solutionWord, directories), isNamed: true };
  }
  return { set, solutionPath: defaultSolutionFile && solutionPathOf(defaultSolutionFile, directories), isNamed: false };
}

/** The solution file that a word means: a path as it is written, or else a name in the save directory, in any case. */
export function solutionPathOf(word: string, { save }: Directories): string {
  return isPath(word) ? word : (findIgnoringCase(join(save, word)) ?? join(save, word));
}

/** A bare name is never the file in the current directory, though someone who has one there will think so. */
export function warnIfOnlyHere(word: string, directories: Directories): void {
  if (exists(word) && !exists(solutionPathOf(word, directories)))
    complain('warning', `${word} is looked for in ${directories.save} (write ./${word} for the file here)`);
}

/** Opens the selected solution file. A missing file only means that nothing is solved yet. */
export function openSolutions({ set, solutionPath, isNamed }: Selection): SolutionFile {
  if (solutionPath !== undefined && exists(solutionPath))
    return readSolutionFile(readFile(solutionPath), set, solutionPath);
  if (isNamed) complain('warning', `${solutionPath}: no such file, so there are no solutions`);
  return newSolutionFile(set);
}

export function holdsSolutions(path: string): boolean {
  return exists(path) && !isDirectory(path) && (/\.tws$/i.test(path) || isSolutionData(readFile(path)));
}

/** The set that a solution file names or, failing that, the one that its solutions fit. */
async function setFor(path: string, directories: Directories): Promise<LevelSet> {
  try {
    return await setNamedIn(path, directories);
  } catch (error) {
    const set = await (await import('./offered-sets.ts')).setFitting(path, directories);
    if (!set) throw error;
    complain('warning', `${path}: names no usable set, so it is taken to be for ${set.name}`);
    return set;
  }
}

async function setNamedIn(path: string, directories: Directories): Promise<LevelSet> {
  const name = storedSetName(readFile(path), path);
  const advice = 'name the level set before the solution file';
  // A stranger's file may name an installed set, but not send us to any path that it likes.
  if (!name || isPath(name)) throw new Error(`${path}: does not say which installed set it is for: ${advice}`);
  try {
    return (await findSet(name, directories)).set;
  } catch (error) {
    throw new Error(`${path}: is for ${messageOf(error)}; ${advice}`, { cause: error });
  }
}
