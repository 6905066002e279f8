import { basename, dirname, resolve } from 'node:path';
import { readLevelSet } from '../../games/tworld/files/level-set.ts';
import { solutionFileStem } from '../../games/tworld/files/set-names.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { type DiskLayout, type Place, resolveLinks } from '../disk/layout.ts';
import { listDirectory } from '../files.ts';
import type { Directories } from '../tworld/directories.ts';
import { tileWorldLayout } from '../tworld/layout.ts';

/** The Workshop's disk: the level set called `name`, and the save directory without other sets' solutions. */
export function editLayout(name: string, directories: Directories): DiskLayout {
  const place: Place = {
    path: `sets/${basename(name)}`,
    file: resolveLinks(resolve(name)),
    format: (file, bytes) => readLevelSet(bytes, file),
  };
  // The Workshop sees no other set here, so it would take Pack2's solutions for Pack's, and change them.
  const longerStems = [directories.sets, directories.data, dirname(name)]
    .flatMap((directory) => unlessThrown(() => listDirectory(directory)) ?? [])
    .filter((other) => /\.(dat|ccl)$/i.test(other))
    .map(solutionFileStem)
    .filter((stem) => stem.length > solutionFileStem(basename(name)).length);
  const isAnothers = (file: string): boolean =>
    longerStems.some((stem) => basename(file).toLowerCase().startsWith(stem));
  const save = tileWorldLayout(directories, [], false).folders.find(({ path }) => path === 'save')!;
  return { places: [place], folders: [{ ...save, holds: (file) => !isAnothers(file) && save.holds(file) }] };
}
