import type { Solution } from './rules/game.ts';
import { type Level, TICKS_PER_SECOND } from './rules/level.ts';

/** The solution that counts for a level. */
export interface Best {
  readonly ticks: number;
  readonly assisted: boolean;
  readonly deprecated: boolean;
  /** Throws an error that names the file if its moves cannot be read. */
  solution(): Solution;
}

export interface Score {
  readonly base: number;
  /** For the seconds left. An untimed level has none. */
  readonly bonus: number;
  readonly total: number;
}

const POINTS_PER_LEVEL_NUMBER = 500;
const POINTS_PER_SECOND = 10;
const UNTIMED_CLOCK_START = 999;

/** What the clock shows after that many ticks. Best times of untimed levels count down too, and can go below 0. */
export function secondsLeft(level: Level, ticks: number): number {
  return (level.timeLimit || UNTIMED_CLOCK_START) - Math.floor(ticks / TICKS_PER_SECOND);
}

/** What the level's clock shows, to the tick: the seconds left, or those used if it has no limit. */
export function exactTime({ timeLimit }: Level, ticks: number): string {
  const used = Math.max(ticks, 0) / TICKS_PER_SECOND;
  return (timeLimit ? timeLimit - used : used).toFixed(2);
}

export function scoreOf(level: Level, ticks: number): Score {
  const base = POINTS_PER_LEVEL_NUMBER * level.number;
  const bonus = level.timeLimit === 0 ? 0 : POINTS_PER_SECOND * secondsLeft(level, ticks);
  return { base, bonus, total: base + bonus };
}

/** Not `toLocaleString`, whose first use takes longer than all the rest of `-s`. */
export function withCommas(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}
