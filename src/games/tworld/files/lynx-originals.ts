/** `fixlynx`: undoes what Microsoft's `chips.dat` changed in the original levels. */
import type { Level } from '../rules/level.ts';
import { copyOf } from './bytes.ts';
import { readLevelRecord } from './level-record.ts';

const MS_LEVEL_COUNT = 149;
const PLACE_OF_ADDED_LEVEL = 145;

/** The bytes to change in a level's record: by the level's place in the file, from 1, and then by offset. */
const PATCHES: Readonly<Record<number, Readonly<Record<number, number>>>> = {
  // Garbled passwords.
  6: { 0x11d: 0xc9 },
  10: { 0x32d: 0xcf, 0x32e: 0xcc },
  28: { 0x1e7: 0xdd },
  96: { 0x35f: 0xce, 0x360: 0xcf, 0x361: 0xd1, 0x362: 0xc0 },
  // Trap wires.
  99: {
    0x340: 0x08,
    0x342: 0x0e,
    0x34a: 0x17,
    0x34c: 0x0e,
    0x354: 0x08,
    0x356: 0x10,
    0x35e: 0x17,
    0x360: 0x10,
    0x368: 0x10,
    0x36a: 0x12,
    0x372: 0x06,
    0x374: 0x14,
    0x37c: 0x10,
    0x37e: 0x14,
    0x386: 0x17,
    0x388: 0x17,
    0x390: 0x17,
    0x392: 0x19,
  },
  111: { 0x2b6: 0x16, 0x2b8: 0x0b, 0x2c0: 0x0f, 0x2c2: 0x06 },
  // Maps.
  88: { 0x148: 0x09 },
  121: { 0x195: 0x00 },
  127: { 0x0b6: 0x00, 0x0c2: 0x01, 0x1b6: 0x01, 0x1c2: 0x00 },
};

/** Undoes Microsoft's changes. Levels that cannot be those of `chips.dat` come back as they are. */
export function restoreLynxOriginals(levels: readonly Level[]): readonly Level[] {
  if (levels.length !== MS_LEVEL_COUNT) return levels;
  const restored = levels.map((level, index) => (index + 1 in PATCHES ? patched(level, PATCHES[index + 1]) : level));
  if (!restored.every((level) => level !== undefined)) return levels;
  return restored.toSpliced(PLACE_OF_ADDED_LEVEL - 1, 1);
}

function patched(level: Level, patch: Readonly<Record<number, number>>): Level | undefined {
  const record = copyOf(level.record);
  for (const [offset, byte] of Object.entries(patch)) {
    if (Number(offset) >= record.length) return undefined;
    record[Number(offset)] = byte;
  }
  const changed = readLevelRecord(record, () => {});
  // The unsolvable list knows a level by its bytes in the file.
  return typeof changed === 'string' ? undefined : { ...changed, record: level.record };
}
