import type { Replay } from '../rules/replay.ts';

/** This many ticks take a few milliseconds on the most crowded map. */
const TICKS_PER_SLICE = 1000;

/** Gives the time of a replay that wins, or undefined. */
export type Verifier = (replay: Replay) => Promise<number | undefined>;

/** The verifier lets the host run as it goes, since one replay may claim days, and so may thousands of short ones together. */
export function verifier(yieldToHost: () => Promise<void>): Verifier {
  let slices = 0;
  return async (replay) => {
    let outcome;
    do {
      if (++slices % 10 === 0) await yieldToHost();
      outcome = replay.run(TICKS_PER_SLICE);
    } while (outcome === 'playing');
    return outcome === 'won' ? replay.game.clock : undefined;
  };
}
