/** Compiles the built-in set. Saved games know its levels by their bytes, so its form must never change. */
import { concatenate } from '../../../system/index.ts';
import { numberBytes } from '../files/bytes.ts';
import { column, row } from '../rules/geometry.ts';
import type { Level, Wire } from '../rules/level.ts';

/** A level that has no place in a file yet. */
export type LevelDesign = Omit<Level, 'number' | 'author' | 'damage' | 'record'>;

const MS_SIGNATURE = [0xac, 0xaa, 2, 0];
const MAP_FORMAT = 1;
const RUN_MARK = 0xff;
const PASSWORD_SCRAMBLE = 0x99;
const BYTE_LIMIT = 255;

export const word = (value: number): number[] => numberBytes(value, 2);
export const sized = (bytes: number[]): number[] => [...word(bytes.length), ...bytes];
export const position = (cell: number): number[] => [column(cell), row(cell)];
export const wireBytes = ({ button, target }: Wire): number[] => [button, target].flatMap(position).flatMap(word);

/** The bytes of a `.dat` file, with the levels numbered from 1. */
export function compileLevels(levels: readonly LevelDesign[]): Uint8Array {
  const records = levels.map((level, index) => sized(levelRecord(level, index + 1)));
  return concatenate([MS_SIGNATURE, word(levels.length), ...records]);
}

export function packLayer(cells: ArrayLike<number>, shortestRun = 2): number[] {
  const packed: number[] = [];
  for (let at = 0, end = 1; at < cells.length; at = end++) {
    while (cells[end] === cells[at] && end - at < BYTE_LIMIT) end++;
    const isPlain = end - at < shortestRun && cells[at] !== RUN_MARK;
    packed.push(...(isPlain ? Array<number>(end - at).fill(cells[at]) : [RUN_MARK, end - at, cells[at]]));
  }
  return packed;
}

function levelRecord(level: LevelDesign, number: number): number[] {
  const trapBytes = level.trapWires.flatMap((wire) => [...wireBytes(wire), 0, 0]);
  const fields = [
    field(3, textBytes(level.title)),
    field(4, trapBytes),
    field(5, level.cloneWires.flatMap(wireBytes)),
    field(6, textBytes(level.password, PASSWORD_SCRAMBLE)),
    field(7, textBytes(level.hint)),
    field(10, level.monsterCells.flatMap(position)),
  ];
  const header = [number, level.timeLimit, level.chipsRequired, MAP_FORMAT].flatMap(word);
  return [...header, ...[packLayer(level.upper), packLayer(level.lower), fields.flat()].flatMap(sized)];
}

function field(type: number, bytes: number[]): number[] {
  return bytes.length > 0 ? [type, bytes.length, ...bytes] : [];
}

function textBytes(text: string, scramble = 0): number[] {
  return text ? [...Array.from(text, (letter) => letter.charCodeAt(0) ^ scramble), 0] : [];
}
