/** Tells the solver's positions apart. It reads every field of an engine's state, so none can be forgotten. */
import type { CommonState } from '../rules/common-state.ts';

/** What never changes in a game, is only for show or for speed, or is the past. */
const PASSED_OVER = new Set(
  'level conditions landmarks deadline tick lastMove sounds hintShows drawnPushing headcounts awake slideBalance'.split(
    ' ',
  ),
);

/** The rules repeat themselves after this many ticks, but for the first few. */
const CYCLE_TICKS = 8;

const fieldsByClass = new Map<unknown, string[]>();
let [low, high] = [0, 0];

/** A hash of 53 bits, which is the same for two states that will go the same way, time limits aside. */
export function fingerprint(state: CommonState): number {
  [low, high] = [1, 2];
  mix(state.tick < 1 ? state.tick - 1 : state.tick % CYCLE_TICKS);
  take(state);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function mix(value: number): void {
  low = Math.imul(low ^ value, 0x85eb_ca6b);
  low ^= low >>> 15;
  high = Math.imul(high + value, 0xc2b2_ae35);
  high ^= high >>> 13;
}

function take(value: unknown): void {
  if (typeof value === 'string') mix(value.length);
  else if (typeof value !== 'object') mix(value === undefined ? -2 : Number(value));
  else if (ArrayBuffer.isView(value)) for (const word of new Int32Array(value.buffer)) mix(word);
  else if (Array.isArray(value)) {
    mix(value.length);
    value.forEach(take);
  } else for (const name of fieldsOf(value!)) take((value as Record<string, unknown>)[name]);
}

function fieldsOf(object: object): string[] {
  let fields = fieldsByClass.get(object.constructor);
  if (!fields)
    fieldsByClass.set(object.constructor, (fields = Object.keys(object).filter((name) => !PASSED_OVER.has(name))));
  return fields;
}
