import type { Ruleset } from '../rules/level.ts';

export const TICK_MS: Readonly<Record<Ruleset, number>> = { ms: 55, lynx: 50 };

const SLOWEST = 1 / 8;

/** Turns milliseconds into a ruleset's ticks, at a speed that is a power of two. */
export class Pace {
  speed = 1;
  readonly #tickMs: number;
  readonly #fastest: number;
  #sinceTick = 0;

  constructor(ruleset: Ruleset, fastest: number) {
    this.#tickMs = TICK_MS[ruleset];
    this.#fastest = fastest;
  }

  /** How much of the time between two ticks has gone by. */
  get fraction(): number {
    return Math.min(this.#sinceTick / this.#tickMs, 1);
  }

  get label(): string {
    return this.speed < 1 ? `1/${1 / this.speed}` : `x${this.speed}`;
  }

  change(factor: number): void {
    this.speed = Math.min(Math.max(this.speed * factor, SLOWEST), this.#fastest);
  }

  /** Makes the next millisecond a tick, so that a start does not lag behind its key. */
  startAtOnce(): void {
    this.#sinceTick = this.#tickMs - this.speed;
  }

  /** Lets a millisecond go by, and returns whether a tick is due. */
  pass(): boolean {
    this.#sinceTick += this.speed;
    if (this.#sinceTick < this.#tickMs) return false;
    this.#sinceTick -= this.#tickMs;
    return true;
  }
}
