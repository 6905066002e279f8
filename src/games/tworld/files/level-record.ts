/** One level of a `.dat` file. */
import { CELL_COUNT, MAP_SIDE } from '../rules/geometry.ts';
import type { Level, Wire } from '../rules/level.ts';
import { decodeWindows1252, latin1 } from '../../../system/index.ts';
import { readNumber, untilZero } from './bytes.ts';

export const enum Field {
  TimeLimit = 1,
  ChipsRequired = 2,
  Title = 3,
  TrapWires = 4,
  CloneWires = 5,
  Password = 6,
  Hint = 7,
  PlainPassword = 8,
  Author = 9,
  Monsters = 10,
}

export const PASSWORD_LENGTH = 4;
export const PASSWORD_SCRAMBLE = 0x99;
export const HEADER_BYTES = 8;
export const RUN_MARK = 0xff;
const NO_BYTES = new Uint8Array(0);

/** Returns the level, or else why there is none. Lesser faults go to `warn`. */
export function readLevelRecord(record: Uint8Array, warn: (fault: string) => void): Level | string {
  if (record.length < HEADER_BYTES + 2) return `its record has only ${record.length} bytes`;
  const upper = sizedPart(record, HEADER_BYTES);
  if (!upper) return 'its upper layer runs past the end of its record';
  const lower = sizedPart(record, HEADER_BYTES + 2 + upper.length);
  if (!lower) return 'its lower layer runs past the end of its record';

  const fields = readFields(record.subarray(HEADER_BYTES + 4 + upper.length + lower.length), warn);
  const field = (type: Field): Uint8Array => fields.get(type) ?? NO_BYTES;
  const text = (type: Field): string => decodeWindows1252(untilZero(field(type)));
  const overridden = (at: number, type: Field): number =>
    field(type).length >= 2 ? readNumber(field(type), 0, 2) : readNumber(record, at, 2);

  const password = untilZero(field(Field.Password)).map((byte) => byte ^ PASSWORD_SCRAMBLE);
  if (password.length === 0) return 'it has no password';
  if (password.length !== PASSWORD_LENGTH) return `its password has the length ${password.length} instead of 4`;

  checkLayer(upper, 'upper', warn);
  checkLayer(lower, 'lower', warn);
  return Object.assign(new PackedMap(upper, lower), {
    number: readNumber(record, 0, 2),
    title: text(Field.Title),
    author: text(Field.Author),
    hint: text(Field.Hint),
    password: latin1(password),
    timeLimit: overridden(2, Field.TimeLimit),
    chipsRequired: overridden(4, Field.ChipsRequired),
    trapWires: entries(field(Field.TrapWires), 10, wireAt),
    cloneWires: entries(field(Field.CloneWires), 8, wireAt),
    monsterCells: entries(field(Field.Monsters), 2, (bytes, at) => cellAt(bytes[at], bytes[at + 1])),
    damage: headerDamage(record),
    record,
  });
}

/** Layers are expanded when they are first wanted, since they take ten times the memory of a small record. */
class PackedMap {
  declare readonly upper: Uint8Array;
  declare readonly lower: Uint8Array;
  readonly #packed: readonly Uint8Array[];
  #layers: readonly Uint8Array[] | undefined;

  constructor(...packed: Uint8Array[]) {
    this.#packed = packed;
    Object.defineProperties(this, PackedMap.#LAYERS);
  }

  /** Getters that are put on each level itself, not on a class, so that a copy made by spreading has the layers too. */
  static readonly #LAYERS = { upper: PackedMap.#layer(0), lower: PackedMap.#layer(1) };

  static #layer(index: number): PropertyDescriptor {
    return {
      enumerable: true,
      get(this: PackedMap) {
        return (this.#layers ??= this.#packed.map(expandLayer))[index];
      },
    };
  }
}

function headerDamage(record: Uint8Array): string | undefined {
  if (readNumber(record, 0, 2) === 0) return 'level numbers start at 1';
  const mapFormat = readNumber(record, 6, 2);
  return mapFormat > 1 ? `its map is in the unknown format ${mapFormat}` : undefined;
}

/** The bytes that a length word counts, if they are all there. */
export function sizedPart(record: Uint8Array, at: number): Uint8Array | undefined {
  if (at + 2 > record.length) return undefined;
  const end = at + 2 + readNumber(record, at, 2);
  return end <= record.length ? record.subarray(at + 2, end) : undefined;
}

function checkLayer(packed: Uint8Array, name: string, warn: (fault: string) => void): void {
  let cells = 0;
  for (let at = 0; at < packed.length; at++) {
    if (packed[at] !== RUN_MARK) cells++;
    else if ((at += 2) < packed.length) cells += packed[at - 1];
  }
  if (cells < CELL_COUNT) warn(`its ${name} layer has only ${cells} of 1024 cells, so the rest are floor`);
}

function expandLayer(packed: Uint8Array): Uint8Array {
  const layer = new Uint8Array(CELL_COUNT);
  let cell = 0;
  let at = 0;
  while (at < packed.length && cell < CELL_COUNT) {
    if (packed[at] !== RUN_MARK) {
      layer[cell++] = packed[at++];
    } else {
      if (at + 3 > packed.length) break;
      layer.fill(packed[at + 2], cell, (cell += packed[at + 1]));
      at += 3;
    }
  }
  return layer;
}

/**
 * A record's optional fields by type. A later field replaces an earlier one, and the total length before them is only
 * advice.
 */
function readFields(bytes: Uint8Array, warn: (fault: string) => void): Map<Field, Uint8Array> {
  const fields = new Map<Field, Uint8Array>();
  if (bytes.length >= 2 && readNumber(bytes, 0, 2) !== bytes.length - 2) {
    warn(`its fields claim ${readNumber(bytes, 0, 2)} bytes and have ${bytes.length - 2}`);
  }
  for (let at = 2; at + 3 <= bytes.length; at += 2 + bytes[at + 1]) {
    fields.set(bytes[at], bytes.subarray(at + 2, at + 2 + bytes[at + 1]));
  }
  const ignored = [...fields.keys()].filter(
    (type) => type < Field.TimeLimit || type > Field.Monsters || type === Field.PlainPassword,
  );
  if (ignored.length > 0) warn(`fields of type ${ignored.join(', ')} are ignored`);
  return fields;
}

function entries<Entry>(bytes: Uint8Array, size: number, read: (bytes: Uint8Array, at: number) => Entry): Entry[] {
  const list: Entry[] = [];
  for (let at = 0; at + size <= bytes.length; at += size) list.push(read(bytes, at));
  return list;
}

/** Reads a wire from a button to its target. Only the low byte of each coordinate counts. */
function wireAt(bytes: Uint8Array, at: number): Wire {
  return { button: cellAt(bytes[at], bytes[at + 2]), target: cellAt(bytes[at + 4], bytes[at + 6]) };
}

/** The cell at a place. Every place east of the map counts as the one cell just past the map's end. */
function cellAt(x: number, y: number): number {
  return x < MAP_SIDE ? y * MAP_SIDE + x : CELL_COUNT;
}
