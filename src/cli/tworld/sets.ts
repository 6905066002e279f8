/** Finding level sets in the real directories. */
import { basename, join } from 'node:path';
import { type Configuration, configureLevelSet, readConfiguration } from '../../games/tworld/files/configuration.ts';
import { isLevelData, type LevelSet, readLevelSet } from '../../games/tworld/files/level-set.ts';
import { defaultSolutionFile } from '../../games/tworld/files/set-names.ts';
import type { InstalledSet } from '../../games/tworld/library/installed-sets.ts';
import { messageOf } from '../../system/errors.ts';
import { byByteValue, exists, findIgnoringCase, isDirectory, listDirectory, readFile } from '../files.ts';
import { complain } from '../terminal.ts';
import { configurationIn } from './configuration.ts';
import { type Directories, isPath, resolveIn } from './directories.ts';

export interface FoundSet {
  readonly set: LevelSet;
  /** The name of the set's solution file in the save directory. A set that was given by its path has none. */
  readonly defaultSolutionFile?: string;
}

export type SetSummary = Pick<LevelSet, 'name' | 'ruleset'> & { readonly levelCount: number };

export function summarise({ name, ruleset, levels }: LevelSet): SetSummary {
  return { name, ruleset, levelCount: levels.length };
}

/**
 * The usable sets, by name. The other files are reported. If there are none, a directory that the user `named` is
 * taken for a mistake, and otherwise the list is the game's own.
 */
export async function listSets(directories: Directories, named: boolean): Promise<SetSummary[]> {
  const sets = (named || exists(directories.sets) ? installedFiles(directories) : []).flatMap((path) => {
    try {
      return [summarise(readSet(path, directories))];
    } catch (error) {
      complain('warning', messageOf(error));
      return [];
    }
  });
  if (sets.length === 0 && named) throw new Error(`${directories.sets}: holds no usable level set`);
  if (sets.length === 0) sets.push(...(await offeredSets(directories)).map(({ set }) => summarise(set)));
  return sets.sort((one, other) => byByteValue(one.name, other.name));
}

/**
 * Finds a set by its path, or else among the installed sets, by its file's name or the name that its `.dac` gives it.
 */
export async function findSet(word: string, directories: Directories): Promise<FoundSet> {
  if (isPath(word)) return { set: readSet(word, directories) };
  const paths = exists(directories.sets) ? installedFiles(directories) : [];
  const path =
    paths.find((file) => basename(file) === word) ?? paths.find((file) => configurationIn(file)?.name === word);
  if (path !== undefined)
    return { set: readSet(path, directories), defaultSolutionFile: defaultSolutionFile(basename(path)) };
  const offered = (await offeredSets(directories)).find(({ fileName }) => fileName === word);
  if (offered) return { set: offered.set, defaultSolutionFile: defaultSolutionFile(word) };
  const advice = exists(word) ? `write ./${word} for the file here` : '-l lists those that there are';
  throw new Error(`${word}: no such level set in ${directories.sets} (${advice})`);
}

/** The sets that the game itself lists, which include the built-in set and each data file under both rulesets. */
async function offeredSets(directories: Directories): Promise<readonly InstalledSet[]> {
  return (await import('./offered-sets.ts')).offeredSets(directories);
}

function installedFiles({ sets }: Directories): string[] {
  return listDirectory(sets)
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(sets, name))
    .filter((path) => !isDirectory(path));
}

/**
 * Reads a `.dat` or `.dac`, told apart by how it starts. The extension only picks the error for a file that is neither.
 */
function readSet(path: string, directories: Directories): LevelSet {
  const bytes = readFile(path);
  if (bytes.length === 0) throw new Error(`${path}: the file is empty`);
  const isSpoiledData = (): boolean => /\.(dat|ccl)$/i.test(path) && !configurationIn(path);
  if (isLevelData(bytes) || isSpoiledData()) return readLevelSet(bytes, path);
  const configuration = readConfiguration(bytes, path);
  const dataPath = findDataFile(path, configuration, directories);
  return configureLevelSet(readLevelSet(readFile(dataPath), dataPath), configuration);
}

function findDataFile(path: string, { dataFiles, fileInSetsDir }: Configuration, directories: Directories): string {
  const directory = fileInSetsDir ? directories.sets : directories.data;
  for (const name of dataFiles) {
    const found = findIgnoringCase(resolveIn(directory, name));
    if (found !== undefined) return found;
  }
  throw new Error(`${path}: its data file ${resolveIn(directory, dataFiles[0])} is missing`);
}
