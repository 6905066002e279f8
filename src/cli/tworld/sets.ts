/** Finding level sets in the real directories. */
import { basename, join } from 'node:path';
import { configureLevelSet, readConfiguration } from '../../games/tworld/files/configuration.ts';
import { isLevelData, type LevelSet, readLevelSet } from '../../games/tworld/files/level-set.ts';
import { defaultSolutionFile } from '../../games/tworld/files/set-names.ts';
import type { Library } from '../../games/tworld/library/library.ts';
import { summarise, type SetSummary } from '../../games/tworld/reports/lines.ts';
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

/**
 * The usable sets, by name. The other files are reported. If there are none, a directory that the user `named` is
 * taken for a mistake, and otherwise the list is the game's own.
 */
export async function listSets(directories: Directories, named: boolean): Promise<SetSummary[]> {
  const sets: SetSummary[] = [];
  for (const path of named || exists(directories.sets) ? installedFiles(directories) : []) {
    try {
      sets.push(summarise(await readSet(path, directories)));
    } catch (error) {
      complain('warning', messageOf(error));
    }
  }
  if (sets.length === 0 && named) throw new Error(`${directories.sets}: holds no usable level set`);
  if (sets.length === 0) sets.push(...(await offeredSets(directories)).entries.map(({ set }) => summarise(set)));
  return sets.sort((one, other) => byByteValue(one.name, other.name));
}

/** Finds a set by its path, or else by its file's name or the name that its `.dac` gives it, in any case. */
export async function findSet(word: string, directories: Directories): Promise<FoundSet> {
  if (isPath(word)) return { set: await readSet(word, directories) };
  const installed = async (path: string): Promise<FoundSet> => ({
    set: await readSet(path, directories),
    defaultSolutionFile: defaultSolutionFile(basename(path)),
  });
  const paths = exists(directories.sets) ? installedFiles(directories) : [];
  const isWord = (name = ''): boolean => name.toLowerCase() === word.toLowerCase();
  // An installed file is found without reading every other set, as the game would.
  const file = paths.find((path) => basename(path) === word) ?? paths.find((path) => isWord(basename(path)));
  if (file !== undefined) return installed(file);
  const offered = (await offeredSets(directories)).named(word);
  if (offered) return { set: offered.set, defaultSolutionFile: defaultSolutionFile(offered.fileName) };
  // The game offers no set that it cannot read, and reading it here gives the cause.
  const unusable = paths.find((path) => isWord(configurationIn(path)?.name));
  if (unusable !== undefined) return installed(unusable);
  const advice = exists(word)
    ? `write ./${word} for the file here`
    : `'overscan tworld -l' lists the installed ones; ${await builtInNames()} are built in`;
  throw new Error(`${word}: no such level set in ${directories.sets} (${advice})`);
}

async function builtInNames(): Promise<string> {
  const { BUILT_IN_NAME, SECOND_SET } = await import('../../games/tworld/levels/index.ts');
  return `${BUILT_IN_NAME} and ${SECOND_SET.name}`;
}

async function offeredSets(directories: Directories): Promise<Library> {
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
async function readSet(path: string, directories: Directories): Promise<LevelSet> {
  const bytes = readFile(path);
  if (bytes.length === 0) throw new Error(`${path}: the file is empty`);
  const isSpoiledData = (): boolean => /\.(dat|ccl)$/i.test(path) && !configurationIn(path);
  if (isLevelData(bytes) || isSpoiledData()) return readLevelSet(bytes, path);
  const configuration = readConfiguration(bytes, path);
  const { dataFiles, fileInSetsDir } = configuration;
  const candidates = dataFiles.map((name) => resolveIn(fileInSetsDir ? directories.sets : directories.data, name));
  for (const candidate of candidates) {
    const dataPath = findIgnoringCase(candidate);
    if (dataPath !== undefined) return configureLevelSet(readLevelSet(readFile(dataPath), dataPath), configuration);
  }
  return (await import('./offered-sets.ts')).readAsInPlay(path, directories).catch((cause: unknown) => {
    throw new Error(`${path}: its data file ${candidates[0]} is missing`, { cause });
  });
}
