/** The built-in levels. See docs/tile-world-levels.md. */
import { readLevelSet, type LevelSet } from '../files/level-set.ts';
import { compileLevels } from './dat-writer.ts';
import { parseLevel } from './level-text.ts';

const TEXTS = import.meta.glob<string>('./maps/*.txt', { query: '?raw', import: 'default', eager: true });

export const BUILT_IN_NAME = 'Overscan.dat';

let compiled: Uint8Array | undefined;

/** The bytes of Overscan.dat, with the levels in the order of their files' names. */
export function builtInSet(): Uint8Array {
  const paths = Object.keys(TEXTS).toSorted();
  compiled ??= compileLevels(paths.map((path) => parseLevel(TEXTS[path], path)));
  return compiled.slice();
}

/** The built-in levels, as `readLevelSet` gives them. */
export function builtInLevelSet(): LevelSet {
  return readLevelSet(builtInSet(), BUILT_IN_NAME);
}
