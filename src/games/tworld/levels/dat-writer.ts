/** Compiles the built-in sets. Saved games know their levels by their bytes, so the form must never change. */
import { concatenate } from '../../../system/index.ts';
import { PASSWORD_SCRAMBLE } from '../files/level-record.ts';
import { packLayer, position, sized, wireBytes, word } from '../files/record-bytes.ts';
import type { Level } from '../rules/level.ts';

/** A level that has no place in a file yet. */
export type LevelDesign = Omit<Level, 'number' | 'author' | 'damage' | 'record'>;

const MS_SIGNATURE = [0xac, 0xaa, 2, 0];
const MAP_FORMAT = 1;

/** The bytes of a `.dat` file, with the levels numbered from 1. */
export function compileLevels(levels: readonly LevelDesign[]): Uint8Array {
  const records = levels.map((level, index) => sized(levelRecord(level, index + 1)));
  return concatenate([MS_SIGNATURE, word(levels.length), ...records]);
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
