/** Finding level sets in the real directories. */
import { basename, join } from 'node:path';
import { type Configuration, configureLevelSet, readConfiguration } from '../../games/tworld/files/configuration.ts';
import { isLevelData, type LevelSet, readLevelSet } from '../../games/tworld/files/level-set.ts';
import { messageOf } from '../../system/errors.ts';
import { byByteValue, exists, findIgnoringCase, isDirectory, listDirectory, readFile } from '../files.ts';
import { complain } from '../terminal.ts';
import { type Directories, isPath, resolveIn } from './directories.ts';

export interface FoundSet {
  readonly set: LevelSet;
  /** In the save directory. A set that was given by its path has none. */
  readonly defaultSolutionFile?: string;
}

export type SetSummary = Pick<LevelSet, 'name' | 'ruleset'> & { readonly levelCount: number };

export function summarise({ name, ruleset, levels }: LevelSet): SetSummary {
  return { name, ruleset, levelCount: levels.length };
}

/** The usable sets, by name. The other files are reported. */
export function listSets(directories: Directories): SetSummary[] {
  const sets = installedFiles(directories).flatMap((path) => {
    try {
      return [summarise(readSet(path, directories))];
    } catch (error) {
      complain('warning', messageOf(error));
      return [];
    }
  });
  if (sets.length === 0) throw new Error(`${directories.sets}: holds no usable level set`);
  return sets.sort((one, other) => byByteValue(one.name, other.name));
}

/** By its path, or else as installed: by its file's name or the name that its `.dac` gives it. */
export function findSet(word: string, directories: Directories): FoundSet {
  if (isPath(word)) return { set: readSet(word, directories) };
  const paths = installedFiles(directories);
  const path = paths.find((file) => basename(file) === word) ?? paths.find((file) => configuredName(file) === word);
  if (path === undefined) {
    const advice = exists(word) ? `write ./${word} for the file here` : '-l lists those that there are';
    throw new Error(`${word}: no such level set in ${directories.sets} (${advice})`);
  }
  return { set: readSet(path, directories), defaultSolutionFile: `${basename(path).replace(/\.dat$/i, '')}.tws` };
}

function installedFiles({ sets }: Directories): string[] {
  return listDirectory(sets)
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(sets, name))
    .filter((path) => !isDirectory(path));
}

/** Undefined for any file but a sound `.dac`: a neighbour's faults are no concern of the set that is being sought. */
function configuredName(path: string): string | undefined {
  try {
    const bytes = readFile(path);
    return isLevelData(bytes) ? undefined : readConfiguration(bytes, path).name;
  } catch {
    return undefined;
  }
}

/** A file is known by how it starts. Its extension only picks the complaint, if it starts as neither kind does. */
function readSet(path: string, directories: Directories): LevelSet {
  const bytes = readFile(path);
  if (bytes.length === 0) throw new Error(`${path}: the file is empty`);
  const isSpoiledData = (): boolean => /\.(dat|ccl)$/i.test(path) && configuredName(path) === undefined;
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
