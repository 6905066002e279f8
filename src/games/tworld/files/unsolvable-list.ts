/** The list of levels known to have no solution, `unslist.txt`. */
import { excerpt, readLegacyLines } from '../../../system/index.ts';
import type { Level } from '../rules/level.ts';
import { hashOf } from './bytes.ts';

export interface UnsolvableList {
  /** A warning for each line that was passed over, with the file, the line and the cause. */
  readonly warnings: readonly string[];
  /** Why the level cannot be solved, which may be empty, or undefined if it is not listed. */
  reason(setName: string, level: Level): string | undefined;
}

interface Entry {
  readonly length: number;
  readonly hash: number;
  readonly reason: string;
}

const SECTION = /^\[(.*)\]$/;
const WITHDRAWAL = /^(\d+)\s*:\s*ok\b/i;
const ENTRY = /^(\d+)\s*:\s*([\da-f]{4})\s*([\da-f]{8})\s*(?::(.*))?$/i;
/** The limit on a set's name, which is needed because every entry's key repeats the name. */
const LONGEST_FILE_NAME = 255;
const HIGHEST_LEVEL_NUMBER = 0xffff;

/** Reads the files as one list, in which a later line can withdraw an earlier. Throws if one is not text. */
export function readUnsolvableList(files: readonly { name: string; bytes: Uint8Array }[]): UnsolvableList {
  const entries = new Map<string, Entry[]>();
  const warnings = files.flatMap(({ name, bytes }) => addEntries(entries, name, readLegacyLines(name, bytes)));
  return {
    warnings,
    reason(setName, { number, record }) {
      const candidates = entries.get(keyOf(setName, number))?.filter(({ length }) => length === record.length) ?? [];
      const hash = candidates.length > 0 ? hashOf(record) : undefined;
      return candidates.find((entry) => entry.hash === hash)?.reason;
    },
  };
}

function addEntries(entries: Map<string, Entry[]>, fileName: string, lines: readonly string[]): string[] {
  const warnings: string[] = [];
  let setName: string | undefined;
  for (const [index, line] of lines.map((text) => text.trim()).entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const warn = (cause: string): number => warnings.push(`${fileName}: line ${index + 1}: ${cause}`);
    const section = SECTION.exec(line);
    const entry = ENTRY.exec(line);
    const number = Number((entry ?? WITHDRAWAL.exec(line))?.[1]);
    if (section) {
      setName = section[1].trim().slice(0, LONGEST_FILE_NAME);
    } else if (!(number >= 1 && number <= HIGHEST_LEVEL_NUMBER)) {
      warn(`expected "[SET]", "LEVEL: LENGTH HASH: REASON" or "LEVEL: ok", not "${excerpt(line)}"`);
    } else if (setName === undefined) {
      warn('a level is listed before any "[SET]"');
    } else if (entry) {
      const [, , length, hash, reason = ''] = entry;
      const listed = entries.get(keyOf(setName, number)) ?? [];
      listed.push({ length: parseInt(length, 16), hash: parseInt(hash, 16), reason: reason.trim() });
      entries.set(keyOf(setName, number), listed);
    } else {
      entries.delete(keyOf(setName, number));
    }
  }
  return warnings;
}

/** An entry's key. It ignores the letter case of the set's name, since a level's hash tells levels apart anyway. */
function keyOf(setName: string, number: number): string {
  return `${number} ${setName.toLowerCase()}`;
}
