/** Level data: `.dat` and `.ccl` files. */
import { checkSize, LIMITS } from '../../../system/index.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { copyOf, readNumber, startsWith } from './bytes.ts';
import { readLevelRecord } from './level-record.ts';

export interface LevelSet {
  /** The set's name in lists, on the command line and in solution files. */
  readonly name: string;
  readonly ruleset: Ruleset;
  /** The levels in file order, without those too damaged to read. */
  readonly levels: readonly Level[];
  /** The number of a level that ends the game, besides the last in the file. */
  readonly lastLevel?: number;
  readonly usePasswords: boolean;
  /** What was wrong with the file. Each warning names the file, the level and the cause. */
  readonly warnings: readonly string[];
  /** The parts of an irregular file that are no level, so that it can be written back whole. */
  readonly unread?: readonly UnreadPart[];
}

export interface UnreadPart {
  /** How many levels come before the part. The file's tail has no place, and stays last. */
  readonly place?: number;
  /** How many of the levels that the header counts are in the part, or missing after it. */
  readonly count: number;
  readonly bytes: Uint8Array;
}

const SIGNATURE = [0xac, 0xaa];
const HEADER_BYTES = 6;
const RULESETS: Readonly<Partial<Record<number, Ruleset>>> = { 0x0002: 'ms', 0x0102: 'lynx' };
/** PGChip is a patch to Microsoft's game that adds ice blocks. */
const PGCHIP_MARK = 0x0003;

export function isLevelData(bytes: Uint8Array): boolean {
  return startsWith(bytes, SIGNATURE);
}

/** Throws an error that names the file if it holds no level that can be read. `fileName` may be a path. */
export function readLevelSet(fileBytes: Uint8Array, fileName = 'level set'): LevelSet {
  checkSize(fileBytes.length, LIMITS.file, fileName);
  if (!isLevelData(fileBytes)) throw new Error(`${fileName}: not a level file`);
  if (fileBytes.length < HEADER_BYTES) throw new Error(`${fileName}: the file ends inside its header`);
  const bytes = copyOf(fileBytes);
  const mark = readNumber(bytes, 2, 2);
  const ruleset = RULESETS[mark];
  if (mark === PGCHIP_MARK) throw new Error(`${fileName}: a PGChip set (ruleset 3), which Tile World cannot play`);
  if (!ruleset) throw new Error(`${fileName}: for an unknown ruleset (${mark.toString(16).padStart(4, '0')})`);

  const faults: string[] = [];
  const unread: UnreadPart[] = [];
  const levels = readLevels(bytes, faults, unread);
  if (levels.length === 0) throw new Error(`${fileName}: holds no levels${faults[0] ? ` (${faults.at(-1)})` : ''}`);
  const warnings = faults.map((fault) => `${fileName}: ${fault}`);
  return { name: baseName(fileName), ruleset, levels, usePasswords: true, warnings, ...(unread[0] && { unread }) };
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

function readLevels(bytes: Uint8Array, faults: string[], unread: UnreadPart[]): Level[] {
  const count = readNumber(bytes, 4, 2);
  const levels: Level[] = [];
  let at = HEADER_BYTES;
  let place = 1;
  for (; place <= count; place++) {
    if (at + 2 > bytes.length) {
      faults.push(`the file ends after ${place - 1} of its ${count} levels`);
      break;
    }
    const end = at + 2 + readNumber(bytes, at, 2);
    const record = bytes.subarray(at + 2, end);
    const name = `level ${record.length >= 2 ? readNumber(record, 0, 2) : place}`;
    if (end > bytes.length) {
      faults.push(`${name} is left out: the file ends inside it, after ${place - 1} of its ${count} levels`);
      break;
    }
    const level = readLevelRecord(record, (fault) => faults.push(`${name}: ${fault}`));
    if (typeof level === 'string') {
      faults.push(`${name} is left out: ${level}`);
      unread.push({ place: levels.length, count: 1, bytes: bytes.subarray(at, end) });
    } else {
      if (level.damage) faults.push(`${name} cannot be played: ${level.damage}`);
      levels.push(level);
    }
    at = end;
  }
  if (at < bytes.length || place <= count) unread.push({ count: count - place + 1, bytes: bytes.subarray(at) });
  return levels;
}
