/** Writes level and solution files byte by byte, so that they can be as damaged as a test needs. */
import { type Level, readLevelSet } from '../../../src/games/tworld/index.ts';
import { packLayer } from '../../../src/games/tworld/files/record-bytes.ts';

export { packLayer };

export const u16 = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];
export const u32 = (value: number): number[] => [...u16(value), ...u16(value >>> 16)];
export const latin1 = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
export const field = (type: number, bytes: number[]): number[] => [type, bytes.length, ...bytes];

export const [NORTH, WEST, SOUTH, EAST] = [1, 2, 4, 8];

/** Floor, wall, Chip, exit, block, ice, force floor south, fire, blue key, blue door, water, bomb, hint, ball. */
const LEGEND: Record<string, number> = {
  '.': 0,
  '#': 1,
  '@': 0x6e,
  E: 0x15,
  B: 0x0a,
  _: 0x0c,
  v: 0x0d,
  '^': 4,
  k: 0x64,
  D: 0x16,
  '~': 3,
  '*': 0x2a,
  '?': 0x2f,
  o: 0x49,
};

export interface LevelPlan {
  number?: number;
  title?: string;
  password?: string;
  seconds?: number;
  mapFormat?: number;
  /** Rows from the top left corner. The rest is wall. */
  map?: string[];
  /** Packed layers, in place of `map` and an empty lower layer. */
  upper?: number[];
  lower?: number[];
  fields?: number[];
}

export function passwordOf(number: number): string {
  return `P${String(number).padStart(3, '0')}`;
}

export function levelRecord(plan: LevelPlan = {}): number[] {
  const { number = 1, title = `Level ${number}`, password = passwordOf(number), seconds = 100, map = ['@.E'] } = plan;
  const upper =
    plan.upper ?? packLayer(Array.from({ length: 1024 }, (_, at) => LEGEND[map[at >> 5]?.[at & 31] ?? '#']));
  const lower = plan.lower ?? packLayer(Array(1024).fill(0));
  const scrambled = latin1(password).map((byte) => byte ^ 0x99);
  const fields = [...field(3, [...latin1(title), 0]), ...field(6, [...scrambled, 0]), ...(plan.fields ?? [])];
  const header = [number, seconds, 0, plan.mapFormat ?? 1].flatMap(u16);
  return [...header, ...[upper, lower, fields].flatMap((part) => [...u16(part.length), ...part])];
}

export function datFile(records: number[][], ruleset: 'ms' | 'lynx' = 'ms', count = records.length): Uint8Array {
  const body = records.flatMap((record) => [...u16(record.length), ...record]);
  return Uint8Array.from([0xac, 0xaa, 2, ruleset === 'lynx' ? 1 : 0, ...u16(count), ...body]);
}

export function levelFrom(plan: LevelPlan): Level {
  return readLevelSet(datFile([levelRecord(plan)])).levels[0];
}

/** East on ticks 0 and 4, which wins the default map in 4 ticks under MS and 8 under Lynx. */
export const TWO_STEPS_EAST = [0x0d, 0x6d];
export const ONE_STEP_NORTH = [0x01];

export const nameRecord = (name: string): number[] => [...Array(16).fill(0), ...utf8(name), 0];
export const passwordRecord = (number: number, password = passwordOf(number)): number[] => [
  ...u16(number),
  ...latin1(password),
];

export function solutionRecord(
  number: number,
  { ticks = 4, moves = TWO_STEPS_EAST, password = passwordOf(number) } = {},
): number[] {
  return [...passwordRecord(number, password), 0, 0, ...u32(0), ...u32(ticks), ...moves];
}

export function twsFile(records: number[][], ruleset: 'ms' | 'lynx' = 'ms', rest: number[] = []): Uint8Array {
  const body = records.flatMap((record) => [...u32(record.length), ...record]);
  return Uint8Array.from([0x35, 0x33, 0x9b, 0x99, ruleset === 'ms' ? 2 : 1, 0, 0, 0, ...body, ...rest]);
}
