/** What is fuzzed, and how one input is judged. */
import { Dice } from './dice.ts';

export interface Target<Value = unknown> {
  readonly name: string;
  /** Its part of a run, as about so many in a million inputs. */
  readonly share: number;
  /** Makes an input and reads it. It may refuse, with an error of our own. */
  read(dice: Dice): Value | Promise<Value>;
  /** Does with the result what the product would. Nothing may be thrown here. */
  use?(value: Value, dice: Dice): unknown;
}

export const target = <Value>(definition: Target<Value>): Target => definition;

/** What the runtime says, or a gap in a message of ours. Programs report a caught error by its words alone. */
const NOT_OURS =
  /Cannot (read|set|destructure)|is not (a function|iterable)|Invalid (\w+ )+length|call stack|allocation failed|outside the bounds|undefined|NaN|\[object/;

export function checkMessage(message: string): void {
  if (message === '' || NOT_OURS.test(message)) throw new Error(`not a clear message: ${message.slice(0, 300)}`);
}

function isOurs(error: unknown): error is Error {
  if (!(error instanceof Error) || (error.constructor !== Error && error.constructor.name in globalThis)) return false;
  // A read past the end is a file cut short, but nothing else may hide behind our words.
  const { cause } = error;
  return cause === undefined || (cause instanceof RangeError ? !/stack|alloc/.test(cause.message) : isOurs(cause));
}

/** Throws whatever is neither a result nor a clear refusal. The seed alone decides the input. */
export async function tryInput(tried: Target, seed: number): Promise<'result' | 'refusal'> {
  const dice = new Dice(seed);
  let value: unknown;
  try {
    value = await tried.read(dice);
  } catch (error) {
    if (!isOurs(error)) throw error;
    checkMessage(error.message);
    return 'refusal';
  }
  await tried.use?.(value, dice);
  return 'result';
}

/** The seed of a run's nth input. Runs with different seeds lie far apart. */
export function inputSeed(runSeed: number, index: number): number {
  return (Math.imul(runSeed, 0x9e37_79b1) + index) >>> 0;
}
