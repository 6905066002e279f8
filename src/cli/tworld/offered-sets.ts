import { foldersOf } from '../../games/tworld/library/folders.ts';
import { findSets, type InstalledSet } from '../../games/tworld/library/installed-sets.ts';
import { RealDisk } from '../disk/real-disk.ts';
import type { Directories } from './directories.ts';
import { tileWorldLayout } from './layout.ts';

/** The sets as the game itself would list them. */
export async function offeredSets(directories: Directories): Promise<readonly InstalledSet[]> {
  const disk = new RealDisk(tileWorldLayout(directories, [], true));
  return (await findSets(disk.forReading(), foldersOf())).sets;
}
