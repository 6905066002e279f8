import type { Replay } from '../rules/replay.ts';

/** A few milliseconds' worth on the most crowded map. */
export const TICKS_PER_BREATH = 1000;

/** The time of a replay that wins, or undefined. It lets the host run as it goes, since a replay may claim days. */
export async function winningTime(replay: Replay, breathe: () => Promise<void>): Promise<number | undefined> {
  let outcome;
  while ((outcome = replay.run(10 * TICKS_PER_BREATH)) === 'playing') await breathe();
  return outcome === 'won' ? replay.game.clock : undefined;
}
