/** Rounding in a sum of frame times must not hold back a tick that is exactly due. */
const ROUNDING_MS = 1e-6;

/** Turns the host's uneven slices of time into even ticks. */
export class FixedStepClock {
  #owedMs = 0;
  #elapsedMs = 0;

  constructor(readonly tickMs: number) {}

  get elapsedMs(): number {
    return this.#elapsedMs;
  }

  /** The number of ticks that fall due in the next `ms`. */
  advance(ms: number): number {
    this.#elapsedMs += ms;
    this.#owedMs += ms;
    const ticks = Math.floor((this.#owedMs + ROUNDING_MS) / this.tickMs);
    this.#owedMs -= ticks * this.tickMs;
    return ticks;
  }
}
