import type { System } from '../../../system/index.ts';
import { pathsIn, type Folders } from '../library/folders.ts';
import type { Resources, Theme } from './resources.ts';

const OUR_OWN: Theme = {};
const NONE: Resources = { themes: { all: OUR_OWN, ms: OUR_OWN, lynx: OUR_OWN } };

/** Most players have none, and never download the code that reads them. */
export async function loadResources(system: Pick<System, 'disk' | 'report'>, folders: Folders): Promise<Resources> {
  const paths = await system.disk.list();
  const hasOwnList = pathsIn(folders.save, paths).some((path) => /\.txt$/i.test(path));
  if (pathsIn(folders.res, paths).length === 0 && !hasOwnList) return NONE;
  return (await import('./read-resources.ts')).readResources(system, folders);
}
