/** The layout of a `.tws` file. Records stay as bytes, so that whatever is not changed is written back as it was. */
import type { Solution } from '../rules/game.ts';
import { directionFromIndex, directionIndex } from '../rules/geometry.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { checkSize, concatenate, decodeWindows1252, latin1, LIMITS } from '../../../system/index.ts';
import { copyOf, numberBytes, readNumber, startsWith, untilZero } from './bytes.ts';
import { decodeMoves, encodeMoves } from './move-encoding.ts';

export interface RecordFile {
  readonly ruleset: Ruleset;
  lastLevel: number;
  readonly extraHeader: Uint8Array;
  /** The records, without their length words. */
  readonly records: Uint8Array[];
  /** The bytes from an end marker or from damage to the end of the file. */
  readonly rest: Uint8Array;
  /** Why reading stopped early. */
  readonly damage?: string;
}

const SIGNATURE = [0x35, 0x33, 0x9b, 0x99];
const RULESET_CODES: Readonly<Record<Ruleset, number>> = { lynx: 1, ms: 2 };
const HEADER_BYTES = 8;
const END_MARKER = 0xffff_ffff;
/** The most records in a file: twice as many as there can be levels. Each takes far more memory than its four bytes. */
const RECORD_LIMIT = 1 << 17;

/** Where a record's parts start. One that only unlocks a level ends after the password. */
const enum At {
  Password = 2,
  Flags = 6,
  Start = 7,
  Seed = 8,
  Ticks = 12,
  Moves = 16,
}

export function isSolutionData(bytes: Uint8Array): boolean {
  return startsWith(bytes, SIGNATURE);
}

/** Throws an error that names the file if it is not a solution file that we understand. */
export function splitRecords(fileBytes: Uint8Array, fileName: string): RecordFile {
  checkSize(fileBytes.length, LIMITS.file, fileName);
  if (!isSolutionData(fileBytes)) throw new Error(`${fileName}: not a solution file`);
  const bytes = copyOf(fileBytes);
  if (bytes.length < HEADER_BYTES || bytes.length < HEADER_BYTES + bytes[7]) {
    throw new Error(`${fileName}: the file ends inside its header`);
  }
  const ruleset = (['ms', 'lynx'] as const).find((name) => RULESET_CODES[name] === bytes[4]);
  if (!ruleset) throw new Error(`${fileName}: holds solutions for an unknown ruleset (${bytes[4]})`);

  let at = HEADER_BYTES + bytes[7];
  const extraHeader = bytes.subarray(HEADER_BYTES, at);
  const records: Uint8Array[] = [];
  let damage: string | undefined;
  while (at < bytes.length) {
    const length = at + 4 <= bytes.length ? readNumber(bytes, at, 4) : Infinity;
    if (length === END_MARKER) break;
    if (at + 4 + length > bytes.length) damage = `the record at byte ${at} runs past the end of the file`;
    else if (!isRecordLength(length)) damage = `the record at byte ${at} has the impossible length ${length}`;
    if (damage) break;
    if (records.length === RECORD_LIMIT) throw new Error(`${fileName}: over the limit of ${RECORD_LIMIT} records`);
    records.push(bytes.subarray(at + 4, (at += 4 + length)));
  }
  return { ruleset, lastLevel: readNumber(bytes, 5, 2), extraHeader, records, rest: bytes.subarray(at), damage };
}

/** Whether a record can have this length: that of padding, of a password alone, or of a solution or the set's name. */
function isRecordLength(length: number): boolean {
  return length === 0 || length === At.Flags || length > At.Moves;
}

export function joinRecords({ ruleset, lastLevel, extraHeader, records, rest }: RecordFile): Uint8Array {
  const header = [...SIGNATURE, RULESET_CODES[ruleset], ...numberBytes(lastLevel, 2), extraHeader.length];
  return concatenate([
    header,
    extraHeader,
    ...records.flatMap((record) => [numberBytes(record.length, 4), record]),
    rest,
  ]);
}

export function setNameRecord(name: string): Uint8Array {
  return concatenate([new Uint8Array(At.Moves), new TextEncoder().encode(name), [0]]);
}

/**
 * The set's name, if the record is of the kind that holds it. It is in whatever encoding the writer's file names had.
 */
export function setNameIn(record: Uint8Array): string | undefined {
  if (record.length <= At.Moves || !startsWith(record, [0, 0, 0])) return undefined;
  const name = untilZero(record.subarray(At.Moves));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(name);
  } catch {
    return decodeWindows1252(name);
  }
}

export function passwordRecord({ number, password }: Level): Uint8Array {
  return concatenate([numberBytes(number, 2), Array.from(password, (letter) => letter.charCodeAt(0))]);
}

export function levelIn(record: Uint8Array): Pick<Level, 'number' | 'password'> {
  return { number: readNumber(record, 0, 2), password: latin1(record.subarray(At.Password, At.Flags)) };
}

export function solutionRecord(level: Level, { slideDirection, stepping, seed, ticks, moves }: Solution): Uint8Array {
  const start = directionIndex(slideDirection) | ((stepping & 7) << 3);
  return concatenate([
    passwordRecord(level),
    [0, start],
    numberBytes(seed, 4),
    numberBytes(ticks, 4),
    encodeMoves(moves),
  ]);
}

/** The time of a record's solution, or undefined if it has none. */
export function ticksIn(record: Uint8Array): number | undefined {
  return record.length > At.Moves ? readNumber(record, At.Ticks, 4) : undefined;
}

/** A record's solution: undefined if it has none, and the cause if its moves cannot be read. */
export function solutionIn(record: Uint8Array): Solution | string | undefined {
  const ticks = ticksIn(record);
  if (ticks === undefined) return undefined;
  const moves = decodeMoves(record.subarray(At.Moves));
  if (typeof moves === 'string') return moves;
  const start = record[At.Start];
  return {
    seed: readNumber(record, At.Seed, 4),
    stepping: (start >> 3) & 7,
    slideDirection: directionFromIndex(start),
    ticks,
    moves,
  };
}
