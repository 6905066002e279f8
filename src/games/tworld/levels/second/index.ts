/** The second built-in set, with its story and its solutions. */
import { readLevelSet, type LevelSet } from '../../files/level-set.ts';
import { compiler } from '../compiler.ts';

export const MAPS = import.meta.glob<string>('./maps/*.txt', { query: '?raw', import: 'default', eager: true });

/** The bytes of Overscan2.dat. */
export const secondSet = compiler(MAPS);

export const SOLUTIONS = import.meta.glob<string>('./solutions/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const [STORY] = Object.values(
  import.meta.glob<string>('./Overscan2.ccx', { query: '?raw', import: 'default', eager: true }),
);

/** The second set's levels, as `readLevelSet` gives them. */
export function secondLevelSet(): LevelSet {
  return readLevelSet(secondSet(), 'Overscan2.dat');
}
