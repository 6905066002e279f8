/** Turns milliseconds into a ruleset's ticks, at a speed that is a power of two. */
import type { Ruleset } from '../rules/level.ts';

export const TICK_MS: Readonly<Record<Ruleset, number>> = { ms: 55, lynx: 50 };

export const SPEEDS: readonly number[] = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16, 32];

export interface Pace {
  speed: number;
  sinceTickMs: number;
}

/** How much of the time between two ticks has gone by, from 0 to 1. */
export function tickFraction({ sinceTickMs }: Pace, ruleset: Ruleset): number {
  return Math.min(sinceTickMs / TICK_MS[ruleset], 1);
}

export function describeSpeed({ speed }: Pace): string {
  return speed < 1 ? `Speed 1/${1 / speed}` : `Speed x${speed}`;
}

export function changeSpeed(pace: Pace, command: 'slower' | 'faster', fastest = 1): void {
  const speed = pace.speed * (command === 'faster' ? 2 : 0.5);
  if (speed <= fastest && SPEEDS.includes(speed)) pace.speed = speed;
}

/** Makes the next millisecond a tick, so that a start does not lag behind its key. */
export function startAtOnce(pace: Pace, ruleset: Ruleset): void {
  pace.sinceTickMs = TICK_MS[ruleset] - pace.speed;
}

/** Lets a millisecond go by, and returns whether a tick is due. */
export function isTickDue(pace: Pace, ruleset: Ruleset): boolean {
  pace.sinceTickMs += pace.speed;
  if (pace.sinceTickMs < TICK_MS[ruleset]) return false;
  pace.sinceTickMs -= TICK_MS[ruleset];
  return true;
}
