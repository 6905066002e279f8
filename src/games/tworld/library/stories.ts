/** Gives sets their `.ccx` files. It loads only if a set may have one. */
import { messageOf, type Disk } from '../../../system/index.ts';
import { readStory } from '../files/ccx.ts';
import { baseName } from '../files/level-set.ts';
import { SECOND, SECOND_SET } from '../levels/index.ts';
import { findFile, type Folders } from './folders.ts';
import type { InstalledSet } from './installed-sets.ts';

type Addition = Pick<InstalledSet, 'ccx' | 'sources'> & { readonly warning?: string };

/** A story is named after the level data, and lies beside it or in either folder for levels. */
export async function withStories(
  sets: readonly InstalledSet[],
  disk: Disk,
  folders: Folders,
): Promise<readonly InstalledSet[]> {
  async function read(dataPath: string): Promise<Addition> {
    const name = baseName(dataPath).replace(/(\.\w+)?$/, '.ccx');
    const sources: Uint8Array[] = [];
    try {
      const file = await findFile(
        disk,
        [/^.*(?=[/\\])/.exec(dataPath)?.[0] ?? '.', folders.data, folders.sets],
        [name],
      );
      if (!file && dataPath === SECOND_SET.name)
        return { sources, ccx: SECOND.loaded && readStory(new TextEncoder().encode(SECOND.loaded.STORY), name) };
      if (!file) return { sources };
      sources.push(file.bytes);
      return { sources, ccx: readStory(file.bytes, file.path) };
    } catch (error) {
      return { sources, warning: messageOf(error) };
    }
  }
  const additions = new Map<string, Addition>();
  for (const { data } of sets) if (!additions.has(data.path)) additions.set(data.path, await read(data.path));
  return sets.map((installed) => {
    const [{ ccx, sources, warning }, { set }] = [additions.get(installed.data.path)!, installed];
    const warned = warning ? { ...set, warnings: [...set.warnings, warning] } : set;
    return { ...installed, ccx, set: warned, sources: [...installed.sources, ...sources] };
  });
}
