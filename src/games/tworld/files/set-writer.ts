import { concatenate } from '../../../system/index.ts';
import { WORD_LIMIT } from './format-limits.ts';
import type { LevelSet } from './level-set.ts';
import { word } from './record-bytes.ts';
import { writeLevelRecord } from './record-writer.ts';

const SIGNATURES = { ms: [0xac, 0xaa, 2, 0], lynx: [0xac, 0xaa, 2, 1] };

/**
 * The bytes of a `.dat` file. A set that is as `readLevelSet` gave it comes out as it went in.
 * Throws an error that names the level and the limit if the format cannot hold something.
 */
export function writeLevelSet({
  ruleset,
  levels,
  unread = [],
}: Pick<LevelSet, 'ruleset' | 'levels' | 'unread'>): Uint8Array {
  const count = unread.reduce((sum, part) => sum + part.count, levels.length);
  if (levels.length === 0 || count > WORD_LIMIT) throw new RangeError('a set must have from 1 to 65,535 levels');
  const records = levels.map(writeLevelRecord).map((bytes, place) => ({
    place,
    bytes: concatenate([word(bytes.length), bytes]),
  }));
  const parts = [...unread, ...records].toSorted((one, other) => (one.place ?? Infinity) - (other.place ?? Infinity));
  return concatenate([SIGNATURES[ruleset], word(count), ...parts.map(({ bytes }) => bytes)]);
}
