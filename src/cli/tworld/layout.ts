/** Tile World's four real directories as the disk's `sets/`, `data/`, `res/` and `save/`. */
import { basename, join, resolve } from 'node:path';
import { isLevelData } from '../../games/tworld/files/level-set.ts';
import { isSolutionData } from '../../games/tworld/files/solution-records.ts';
import { withinFolder } from '../../games/tworld/library/folders.ts';
import { readResourceFile } from '../../games/tworld/resources/rc.ts';
import { readLegacyLines } from '../../system/legacy-text.ts';
import type { Folder, FormatCheck, DiskLayout, Place } from '../disk/layout.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { findIgnoringCase, isFile, listDirectory, readFile, startOf } from '../files.ts';
import { configurationIn } from './configuration.ts';
import { type Directories, isPath, resolveIn } from './directories.ts';

export const SOLUTIONS: FormatCheck = (file, bytes) => {
  if (!isSolutionData(bytes)) throw new Error(`${file}: not a solution file`);
};

// As in Tile World, a file with an unusual name is known by how it starts.
const isData = (file: string): boolean => /\.(dat|ccl)$/i.test(file) || isLevelData(startOf(file));
const isSet = (file: string): boolean => /\.dac$/i.test(file) || isData(file) || configurationIn(file) !== undefined;
const isSolutions = (file: string): boolean => /\.tws$/i.test(file) || isSolutionData(startOf(file));
const isResource = (file: string): boolean => /^(rc|unslist\.txt|.*\.(bmp|wav))$/i.test(basename(file));
const isStory = (file: string): boolean => /\.ccx$/i.test(file);
const isText = (file: string): boolean => /\.txt$/i.test(file);

/** Tile World's disk. `named` are the files that the command line gives by their paths. */
export function tileWorldLayout(directories: Directories, named: readonly Place[], readOnly: boolean): DiskLayout {
  const { sets, data, res, save } = directories;
  const savedFormat = (file: string): FormatCheck | undefined =>
    basename(file) === 'init' ? readLegacyLines : isSolutions(file) ? SOLUTIONS : undefined;
  const folders: Folder[] = [
    { path: 'sets', directory: sets, holds: (file) => isStory(file) || isSet(file) },
    { path: 'data', directory: data, holds: (file) => isStory(file) || isData(file) },
    { path: 'res', directory: res, holds: isResource },
    {
      path: 'save',
      directory: save,
      holds: (file) => /^unslist\.txt$/i.test(basename(file)) || savedFormat(file) !== undefined,
      formatOf: readOnly ? undefined : savedFormat,
    },
  ];
  const installed = (unlessThrown(() => listDirectory(sets)) ?? []).map((name) => join(sets, name));
  const configured = [...named.map(({ file }) => file), ...installed].flatMap((file) => namedByDac(file, directories));
  return {
    places: [...named, ...configured, ...[...named, ...configured].flatMap(storyOf), ...namedByRc(directories)],
    folders,
  };
}

/** The `.ccx` beside level data that lies outside the usual directories. */
function storyOf({ path, file }: Place): Place[] {
  const [story, real] = [path, file].map((name) => name.replace(/\.(dat|ccl)$/i, '.ccx'));
  return story !== path && isStory(real) && isFile(real) ? [{ path: story, file: real }] : [];
}

function namedByDac(file: string, { sets, data }: Directories): Place[] {
  const { dataFiles = [], messagesFiles = [], fileInSetsDir } = configurationIn(file) ?? {};
  const [folder, directory] = fileInSetsDir ? ['sets', sets] : ['data', data];
  return [
    ...dataFiles.filter(isPath).flatMap((name) => placeOf(folder, name, name, isData)),
    ...messagesFiles.flatMap((name) => placeOf('data', name, resolveIn(directory, name), isText)),
  ];
}

function namedByRc({ res, save }: Directories): Place[] {
  const sections = unlessThrown(() => readResourceFile('rc', readFile(findIgnoringCase(join(res, 'rc')) ?? '')).values);
  const entries = Object.values(sections ?? {}).flatMap((section) => [...section]);
  return entries.flatMap(([resource, value]) =>
    [...new Set([value, value.split(/\s/)[0]])].flatMap((name) => [
      ...placeOf('res', name, resolve(res, name), (file) => isResource(file) || isText(file)),
      ...(resource === 'unsolvablelist' ? placeOf('save', name, resolve(save, name), isText) : []),
    ]),
  );
}

/**
 * A `.dac` or `rc` may be a stranger's. It can name any file in its directory, but elsewhere only one of the right
 * kind.
 */
function placeOf(folder: string, name: string, path: string, isOfKind: (file: string) => boolean): Place[] {
  const file = unlessThrown(() => findIgnoringCase(path));
  const isAllowed = file !== undefined && isFile(file) && (isOfKind(file) || !(isPath(name) || name.startsWith('.')));
  return isAllowed ? [{ path: `${folder}/${withinFolder(name)}`, file }] : [];
}
