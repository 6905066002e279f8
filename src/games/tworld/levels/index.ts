/** The built-in levels. See docs/tile-world-levels.md. */
import { LazyArt } from '../../../system/index.ts';
import { readLevelSet, type LevelSet } from '../files/level-set.ts';
import { compiler } from './compiler.ts';

export const BUILT_IN_NAME = 'Overscan.dat';

/** The bytes of Overscan.dat. */
export const builtInSet = compiler(
  import.meta.glob<string>('./maps/*.txt', { query: '?raw', import: 'default', eager: true }),
);

/** The built-in levels, as `readLevelSet` gives them. */
export function builtInLevelSet(): LevelSet {
  return readLevelSet(builtInSet(), BUILT_IN_NAME);
}

/** What the list of sets says of the second set, whose levels load only when they are wanted. */
export const SECOND_SET = { name: 'Overscan2.dat', title: 'Overscan 2: Stardust', levelCount: 30 };

export const SECOND = new LazyArt(() => import('./second/index.ts'));

/** The bytes of the built-in set that has one of those names, if any has. */
export async function loadBuiltIn(names: readonly string[]): Promise<{ path: string; bytes: Uint8Array } | undefined> {
  if (names.includes(BUILT_IN_NAME)) return { path: BUILT_IN_NAME, bytes: builtInSet() };
  if (!names.includes(SECOND_SET.name)) return undefined;
  await SECOND.load();
  return { path: SECOND_SET.name, bytes: SECOND.loaded!.secondSet() };
}
