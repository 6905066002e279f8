/**
 * Channel 2 of the PC's 8253 timer in square-wave mode, and the gate that connects it to the speaker.
 *
 *     crystal / 12 ──> divide by N ──> gate ──> band-limited steps ──> (the cone: see CONE)
 *
 * `gate` stands for both bits of port 61h. The real line swings between off and on, so every note starts and ends
 * with a thump; here it swings either side of rest, which gives the same tone without the thump.
 */
import { BandLimitedSteps } from './band-limited-steps.ts';

export const TIMER_CLOCK_HZ = 14_318_180 / 12;

/** The cone passes this band, with a third-order Butterworth slope at each end. */
export const CONE = { lowHz: 120, highHz: 4300 } as const;

/** The timer's 16-bit reload value for a pitch. */
export function divisorFor(pitchHz: number): number {
  return Math.min(Math.max(Math.round(TIMER_CLOCK_HZ / pitchHz), 2), 0xffff);
}

export class PcSpeaker {
  /**
   * The timer's reload value. A new one takes over at the next edge, so the wave never jumps. The chip treats 0 as
   * 65,536.
   */
  divisor = 0;
  readonly #clocksPerSample: number;
  readonly #output = new BandLimitedSteps();
  #high = true;
  #clocksToEdge = Infinity;

  constructor(sampleRateHz: number) {
    this.#clocksPerSample = TIMER_CLOCK_HZ / sampleRateHz;
  }

  get gate(): boolean {
    return this.#clocksToEdge !== Infinity;
  }

  /** Opening the gate restarts the wave. */
  set gate(open: boolean) {
    if (open === this.gate) return;
    this.#high = true;
    this.#clocksToEdge = open ? this.#halfPeriodClocks() : Infinity;
    this.#output.stepTo(open ? 1 : 0, 0);
  }

  nextSample(): number {
    while (this.#clocksToEdge < this.#clocksPerSample) {
      this.#high = !this.#high;
      this.#output.stepTo(this.#high ? 1 : -1, this.#clocksToEdge / this.#clocksPerSample);
      this.#clocksToEdge += this.#halfPeriodClocks();
    }
    this.#clocksToEdge -= this.#clocksPerSample;
    return this.#output.next();
  }

  /** An odd divisor is high for one clock longer than it is low. */
  #halfPeriodClocks(): number {
    return ((this.divisor & 0xffff || 0x1_0000) + Number(this.#high)) >> 1;
  }
}
