/** A game in progress as it is stored: how it began, and every input since. Players have these, so the form is fixed. */
import { checked, either, fields, FLAG, listOf, oneOf, whole, WORDS } from '../../../system/shape.ts';
import { hashOf } from '../files/unsolvable-list.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { isInput, TICK_LIMIT } from '../rules/moves.ts';
import { Attempt, type Input } from './attempt.ts';

export interface SavedAttempt {
  /** The set's file name, and the level's place in it and hash. */
  readonly set: string;
  readonly place: number;
  readonly hash: number;
  /** The solution file in use. */
  readonly solutions?: string;
  readonly seed: number;
  readonly stepping: number;
  readonly slideDirection: number;
  readonly pedantic: boolean;
  readonly assisted: boolean;
  /** Pairs of an input, with -1 for none given, and the number of ticks for which it was. */
  readonly inputs: readonly (readonly [number, number])[];
}

const SAVED = fields({
  set: WORDS,
  place: whole(0),
  hash: whole(0),
  solutions: either(oneOf(undefined), WORDS),
  seed: whole(0, 2 ** 32 - 1),
  stepping: whole(0, 7),
  slideDirection: oneOf(1, 2, 4, 8),
  pedantic: FLAG,
  assisted: FLAG,
  inputs: listOf(listOf(whole(-1, TICK_LIMIT), 2), 0, TICK_LIMIT),
});

export function saveAttempt(
  where: Pick<SavedAttempt, 'set' | 'place' | 'solutions'>,
  level: Level,
  attempt: Attempt,
): SavedAttempt {
  const { seed = 0, stepping = 0, slideDirection = 1, pedantic = false } = attempt.options;
  const inputs: [number, number][] = [];
  let last: [number, number] | undefined;
  for (let tick = 0; tick < attempt.position; tick++) {
    const input = attempt.inputs[tick] ?? -1;
    if (last?.[0] === input) last[1]++;
    else inputs.push((last = [input, 1]));
  }
  return {
    ...where,
    hash: hashOf(level.record),
    seed,
    stepping,
    slideDirection,
    pedantic,
    assisted: attempt.assisted,
    inputs,
  };
}

/** Throws the cause if it is not one. */
export function readSavedAttempt(saved: unknown): SavedAttempt {
  const isPlayable = (attempt: SavedAttempt): boolean =>
    attempt.inputs.every(([input, ticks]) => (input === -1 || isInput(input)) && ticks >= 0) &&
    lengthOf(attempt) <= TICK_LIMIT;
  return checked(saved, (value) => SAVED(value) && isPlayable(value as SavedAttempt));
}

function lengthOf({ inputs }: SavedAttempt): number {
  return inputs.reduce((total, [, ticks]) => total + ticks, 0);
}

/** The attempt at its start, with all its inputs ahead. Throws the cause if the level is not the one that it was. */
export function restoreAttempt(saved: SavedAttempt, level: Level | undefined, ruleset: Ruleset): Attempt {
  if (!level || hashOf(level.record) !== saved.hash) throw new Error(`its level of ${saved.set} has changed`);
  const { seed, stepping, slideDirection, pedantic } = saved;
  const inputs = Array<Input>(lengthOf(saved));
  let tick = 0;
  for (const [input, ticks] of saved.inputs) inputs.fill(input < 0 ? undefined : input, tick, (tick += ticks));
  const attempt = new Attempt(level, { ruleset, seed, stepping, slideDirection, pedantic }, inputs);
  attempt.assisted = saved.assisted;
  return attempt;
}
