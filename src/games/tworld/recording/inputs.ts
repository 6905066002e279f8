/** How a replay's moves give each tick its input. Replays are kept for ever, so this may never change. */
import { KEEP_PENDING } from '../play/attempt.ts';
import type { Ruleset } from '../rules/level.ts';
import { isClick, NO_INPUT } from '../rules/moves.ts';

/** All four directions at once, which is no input of the rules, stands for `KEEP_PENDING`. */
export const KEEP_CODE = 15;

/** The latest move's code, and the ticks since. */
export interface Held {
  code: number;
  age: number;
}

export function nothingHeld(): Held {
  return { code: NO_INPUT, age: 0 };
}

/** A code that is given again is no new press, and so does not stand aside. */
export function takeMove(held: Held, code: number): void {
  [held.code, held.age] = [code, code === held.code ? Infinity : 0];
}

/** Under MS a new key stands aside for two ticks and a click for three, which is so usual that it takes no move. */
export function inputOf({ code, age }: Held, ruleset: Ruleset): number {
  const standsAside = ruleset === 'ms' && code !== NO_INPUT && age > 0 && age <= (isClick(code) ? 3 : 2);
  return standsAside || code === KEEP_CODE ? KEEP_PENDING : code;
}

/** Makes a move wherever a tick's input is not the one that it would have had without. */
export function movesFor(runs: readonly [input: number, ticks: number][], ruleset: Ruleset): number[] {
  const [moves, held]: [number[], Held] = [[], nothingHeld()];
  let tick = 0;
  for (const [input, ticks] of runs) {
    for (const end = tick + ticks; tick < end; tick++, held.age++) {
      if (inputOf(held, ruleset) === input) continue;
      takeMove(held, input === KEEP_PENDING ? KEEP_CODE : input);
      moves.push(tick, held.code);
    }
  }
  return moves;
}
