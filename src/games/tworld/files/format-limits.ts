/** What a `.dat` file cannot hold. */
import { decodeWindows1252 } from '../../../system/index.ts';
import { CELL_COUNT, MAP_SIDE } from '../rules/geometry.ts';
import type { Level } from '../rules/level.ts';
import { PASSWORD_LENGTH, PASSWORD_SCRAMBLE } from './level-record.ts';

export const WORD_LIMIT = 0xffff;

/** A field holds 255 bytes, which is this many characters or entries. */
export const FIELD_LIMITS = { title: 254, author: 254, hint: 254, trapWires: 25, cloneWires: 31, monsterCells: 127 };

/** Each character stands at its byte's value. */
export const WINDOWS_1252 = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte));

const LIST_NAMES = { trapWires: 'trap wires', cloneWires: 'clone wires', monsterCells: 'listed monsters' };

const isUpTo = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;

/** Why a level cannot be written, in a clause for each cause. Text that is as it was read always fits. */
export function limitsPassed(level: Level, asRead?: Level): string[] {
  const causes: string[] = [];
  for (const name of ['title', 'author', 'hint'] as const) {
    const text = level[name];
    if (text === asRead?.[name]) continue;
    const foreign = Array.from(text).find((letter) => WINDOWS_1252.indexOf(letter) <= 0);
    if (foreign) causes.push(`the ${name} has ${JSON.stringify(foreign)}, which a .dat file cannot hold`);
    if (text.length > FIELD_LIMITS[name])
      causes.push(`the ${name} has ${text.length} characters, and a .dat file holds ${FIELD_LIMITS[name]}`);
  }
  const codes = Array.from(level.password, (letter) => letter.codePointAt(0)!);
  if (codes.length !== PASSWORD_LENGTH || codes.some((code) => code > 0xff || code === PASSWORD_SCRAMBLE))
    causes.push('the password must be four letters');
  for (const name of ['trapWires', 'cloneWires', 'monsterCells'] as const) {
    const { length } = level[name];
    if (length > FIELD_LIMITS[name])
      causes.push(`there are ${length} ${LIST_NAMES[name]}, and a .dat file holds ${FIELD_LIMITS[name]}`);
  }
  const numbers = { number: level.number, time: level.timeLimit, 'count of chips': level.chipsRequired };
  for (const [name, value] of Object.entries(numbers))
    if (!isUpTo(value, WORD_LIMIT)) causes.push(`the ${name} must be a whole number from 0 to 65,535`);
  const ends = [...level.trapWires, ...level.cloneWires].flatMap(({ button, target }) => [button, target]);
  if (![...ends, ...level.monsterCells].every((cell) => isUpTo(cell, 256 * MAP_SIDE - 1)))
    causes.push('a wire or listed monster is further off the map than a .dat file can say');
  if (level.upper.length !== CELL_COUNT || level.lower.length !== CELL_COUNT)
    causes.push('each layer must have 1,024 cells');
  return causes;
}
