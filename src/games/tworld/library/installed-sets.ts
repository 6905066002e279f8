/** Finds the level sets on the disk, and the built-in ones. */
import { latin1, messageOf, pathKey, sameBytes, type Disk, type StoredFile } from '../../../system/index.ts';
import type { SetStory } from '../files/ccx.ts';
import { baseName, isLevelData, readLevelSet, type LevelSet } from '../files/level-set.ts';
import { twinName } from '../files/set-names.ts';
import type { Story } from '../files/story.ts';
import { BUILT_IN_NAME, loadBuiltIn, SECOND_SET } from '../levels/index.ts';
import { findFile, pathsIn, type Folders } from './folders.ts';

export interface InstalledSet {
  readonly set: LevelSet;
  /** Its solution file is named after this. */
  readonly fileName: string;
  /** The story that its `.dac` names, and that of its `.ccx`. */
  readonly story: Story;
  readonly ccx?: SetStory;
  /** The level data, and the other files that it was made from. */
  readonly data: { readonly path: string; readonly set: LevelSet };
  readonly sources: readonly Uint8Array[];
}

export interface UnusableSet {
  readonly fileName: string;
  readonly problem: string;
  /** Installers leave `.dac` files for data that they may not ship, which is no news to the player. */
  readonly lacksData: boolean;
}

export interface FoundSets {
  readonly sets: readonly InstalledSet[];
  readonly unusable: readonly UnusableSet[];
}

class MissingDataError extends Error {}

export function isSameSet(one: InstalledSet, other: InstalledSet): boolean {
  const same = (bytes: Uint8Array, at: number): boolean => sameBytes(bytes, other.sources[at]);
  return one.fileName === other.fileName && one.sources.length === other.sources.length && one.sources.every(same);
}

/** The built-in sets come first, unless files of their names replace them. Each data file is there under both rulesets. */
export async function findSets(disk: Disk, folders: Folders, withSecond = true): Promise<FoundSets> {
  const paths = await disk.list();
  const installed = pathsIn(folders.sets, paths).filter((path) => !/\.(bak|ccx|txt)$/i.test(path));
  const sets: InstalledSet[] = [];
  for (const name of withSecond ? [BUILT_IN_NAME, SECOND_SET.name] : [BUILT_IN_NAME]) {
    const isReplaced = installed.some((path) => pathKey(baseName(path)) === pathKey(name));
    if (!isReplaced) sets.push(plainSet(name, (await loadBuiltIn([name]))!.bytes));
  }
  const unusable: UnusableSet[] = [];
  const known = new Map<string, InstalledSet>();
  async function add(more: readonly string[]): Promise<void> {
    for (const path of more.toSorted((one, other) => (pathKey(one) < pathKey(other) ? -1 : 1))) {
      try {
        sets.push(await readSet(path, disk, folders, known));
      } catch (error) {
        const lacksData = error instanceof MissingDataError;
        unusable.push({ fileName: baseName(path), problem: messageOf(error), lacksData });
      }
    }
  }
  await add(installed);
  // As in Tile World 2, level data is a set by itself if no `.dac` names it.
  const used = new Set(sets.map(({ data }) => pathKey(baseName(data.path))));
  await add(
    pathsIn(folders.data, paths).filter((path) => /\.(dat|ccl)$/i.test(path) && !used.has(pathKey(baseName(path)))),
  );
  return { sets: withTwins(sets), unusable };
}

/** A file is known by how it starts. Its extension only picks the complaint, if it starts as neither kind does. */
export function holdsLevels(path: string, bytes: Uint8Array): boolean {
  return isLevelData(bytes) || (/\.(dat|ccl)$/i.test(path) && !/^\s*file/i.test(latin1(bytes.subarray(0, 16))));
}

/** Throws an error that names the file. `known` has the data files read so far, which any number of sets may share. */
export async function readSet(
  path: string,
  disk: Disk,
  folders: Folders,
  known = new Map<string, InstalledSet>(),
): Promise<InstalledSet> {
  const dataSet = (file: StoredFile): InstalledSet => {
    if (!known.has(file.path)) known.set(file.path, plainSet(file.path, file.bytes));
    return known.get(file.path)!;
  };
  const bytes = await disk.read(path);
  if (!bytes) throw new Error(`${path}: no such file`);
  if (holdsLevels(path, bytes)) return dataSet({ path, bytes });

  const { configureLevelSet, readConfiguration, readMessages } = await import('../files/dac.ts');
  const configuration = readConfiguration(bytes, path);
  const places = configuration.fileInSetsDir ? [folders.sets, folders.data] : [folders.data, folders.sets];
  const data = (await findFile(disk, places, configuration.dataFiles)) ?? (await loadBuiltIn(configuration.dataFiles));
  if (!data) throw new MissingDataError(`${path}: its data file ${configuration.dataFiles[0]} is missing`);
  const plain = dataSet(data);
  const set = configureLevelSet(plain.set, configuration);
  const configured = { ...plain, set, fileName: baseName(path), sources: [bytes, ...plain.sources] };
  if (configuration.messagesFiles.length === 0) return configured;
  try {
    const messages = await findFile(disk, places, configuration.messagesFiles);
    if (!messages) throw new Error(`${path}: its messages file ${configuration.messagesFiles[0]} is missing`);
    const story = readMessages(messages.path, messages.bytes);
    return { ...configured, story, sources: [...configured.sources, messages.bytes] };
  } catch (error) {
    return { ...configured, set: { ...set, warnings: [...set.warnings, messageOf(error)] } };
  }
}

function plainSet(path: string, bytes: Uint8Array): InstalledSet {
  const set = readLevelSet(bytes, path);
  return { set, fileName: baseName(path), story: new Map(), data: { path, set }, sources: [bytes] };
}

/** A data file that is listed by itself always has its twin, so that a `.dac` added later hides no progress. */
function withTwins(sets: readonly InstalledSet[]): InstalledSet[] {
  const taken = new Set(sets.map(({ fileName }) => pathKey(fileName)));
  return sets.flatMap((installed) => {
    const { set, data } = installed;
    const ruleset = set.ruleset === 'ms' ? 'lynx' : 'ms';
    const name = twinName(baseName(data.path), ruleset);
    const hasTwin = (other: InstalledSet): boolean =>
      pathKey(other.data.path) === pathKey(data.path) &&
      (other.set.ruleset === ruleset || other.set === other.data.set);
    if (taken.has(pathKey(name)) || (set !== data.set && sets.some(hasTwin))) return installed;
    taken.add(pathKey(name));
    return [installed, { ...installed, set: { ...data.set, name, ruleset }, fileName: name }];
  });
}
