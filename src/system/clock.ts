/** Rounding in a sum of frame times must not hold back a tick that is exactly due. */
const ROUNDING_MS = 1e-6;

/** Turns the host's uneven slices of time into even ticks. */
export interface Clock {
  /** The time that has gone by since the last tick fell due. */
  owedMs: number;
  elapsedMs: number;
}

/** Lets `ms` go by, and returns the number of ticks that fall due in them. */
export function advanceClock(clock: Clock, ms: number, tickMs: number): number {
  clock.elapsedMs += ms;
  clock.owedMs += ms;
  const ticks = Math.floor((clock.owedMs + ROUNDING_MS) / tickMs);
  clock.owedMs -= ticks * tickMs;
  return ticks;
}
