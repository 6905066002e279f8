/**
 * The Amiga's sound chip: four voices that each hold a signed 8-bit sample for a period, at a volume.
 *
 *     voices 0 and 3 ──> left  ─┬─> band-limited steps ──> (the A500's filters: see A500_FILTERS)
 *     voices 1 and 2 ──> right ─┘
 *
 * Samples are held flat, never interpolated: their images are the Amiga's grit. It leaves out one voice modulating
 * another, and the repeated samples that a period below the shortest would give.
 */
import { BandLimitedSteps } from './band-limited-steps.ts';
import { FULL_VOLUME, PAULA_NTSC_CLOCK_HZ, SHORTEST_PERIOD } from './paula-limits.ts';

/** The numbers of the voices on the left, and on the right. */
export const SIDE_VOICES = [
  [0, 3],
  [1, 2],
] as const;

/**
 * The filters after the chip, in signal order. The `led` filter, which the power light switches, is on after a boot.
 */
export const A500_FILTERS = { lowPassHz: 4420.97, ledHz: 3090.53, ledQ: 0.660225, highPassHz: 5.128 } as const;

export function periodFor(rateHz: number, clockHz: number): number {
  return Math.min(Math.max(Math.round(clockHz / rateHz), SHORTEST_PERIOD), 0xffff);
}

export class PaulaVoice {
  /** The clocks that each sample lasts. A new period applies from the next sample, and 0 counts as 65,536. */
  period = 0;
  /** A linear volume. Of its low seven bits, anything over 64 counts as 64. */
  volume = 0;
  /** Not a register: a factor for fades and the player's volume setting, which need finer steps than `volume` has. */
  gain = 1;
  /** The latest sample of the output, from -1 to 1. */
  level = 0;
  /** The location and length registers: the buffer that takes over whenever the one that is playing ends. */
  nextBuffer: Int8Array | undefined;
  readonly #output = new BandLimitedSteps();
  #data: Int8Array | undefined;
  #position = 0;
  #clocksToNext = 0;

  /**
   * Plays a buffer, from where it would be after `clocksAgo` at the present period. The chip always loops: playing once
   * stands for an interrupt handler that stops the voice at the buffer's end.
   */
  start(data: Int8Array, loops: boolean, clocksAgo = 0): void {
    this.#data = data;
    this.nextBuffer = loops ? data : undefined;
    this.#position = Math.ceil(clocksAgo / this.#periodClocks);
    this.#clocksToNext = this.#position * this.#periodClocks - clocksAgo;
  }

  stop(fraction = 0): void {
    this.#data = undefined;
    this.#output.stepTo(0, fraction);
  }

  /** Runs for one sample of the output, which lasts this many clocks. */
  nextSample(clocks: number): number {
    while (this.#data && this.#clocksToNext < clocks) {
      if (this.nextBuffer && this.#position >= this.#data.length) {
        this.#position %= this.#data.length;
        this.#data = this.nextBuffer;
      }
      const fraction = this.#clocksToNext / clocks;
      const volume = (this.gain * Math.min(this.volume & 0x7f, FULL_VOLUME)) / FULL_VOLUME;
      if (this.#position < this.#data.length)
        this.#output.stepTo((this.#data[this.#position++] / 128) * volume, fraction);
      else this.stop(fraction);
      this.#clocksToNext += this.#periodClocks;
    }
    if (this.#data) this.#clocksToNext -= clocks;
    return (this.level = this.#output.next());
  }

  get #periodClocks(): number {
    return this.period & 0xffff || 0x1_0000;
  }
}

export class Paula {
  readonly voices = [new PaulaVoice(), new PaulaVoice(), new PaulaVoice(), new PaulaVoice()] as const;
  clockHz = PAULA_NTSC_CLOCK_HZ;

  constructor(readonly sampleRateHz: number) {}

  /** Writes one sample of each side. */
  next(left: Float32Array, right: Float32Array, at: number): void {
    const clocks = this.clockHz / this.sampleRateHz;
    const { voices } = this;
    left[at] = voices[0].nextSample(clocks) + voices[3].nextSample(clocks);
    right[at] = voices[1].nextSample(clocks) + voices[2].nextSample(clocks);
  }
}
