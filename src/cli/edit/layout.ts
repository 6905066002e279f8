import { basename, dirname, resolve } from 'node:path';
import { readLevelSet } from '../../games/tworld/files/level-set.ts';
import { isOfLongerName } from '../../games/tworld/files/set-names.ts';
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
  const others = [directories.sets, directories.data, dirname(name)].flatMap(
    (directory) => unlessThrown(() => listDirectory(directory)) ?? [],
  );
  const isAnothers = isOfLongerName(basename(name), others);
  const save = tileWorldLayout(directories, [], false).folders.find(({ path }) => path === 'save')!;
  return { places: [place], folders: [{ ...save, holds: (file) => !isAnothers(basename(file)) && save.holds(file) }] };
}
