import type { Replay } from '../rules/replay.ts';

/** A few milliseconds' worth on the most crowded map. */
export const TICKS_PER_BREATH = 1000;

/** Gives the time of a replay that wins, or undefined. */
export type Verifier = (replay: Replay) => Promise<number | undefined>;

/** It lets the host run as it goes, since one replay may claim days, and so may thousands of short ones together. */
export function verifier(breathe: () => Promise<void>): Verifier {
  let slices = 0;
  return async (replay) => {
    let outcome;
    do {
      if (++slices % 10 === 0) await breathe();
      outcome = replay.run(TICKS_PER_BREATH);
    } while (outcome === 'playing');
    return outcome === 'won' ? replay.game.clock : undefined;
  };
}
