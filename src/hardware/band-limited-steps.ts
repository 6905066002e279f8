/**
 * Samples a signal that jumps between flat levels, without aliasing: each jump is placed at its exact time as a
 * windowed-sinc step. The output lags by half of `STEP_SAMPLES`, and equals the level exactly once a step has passed.
 */
const STEP_SAMPLES = 32;
const PHASES = 64;
/** The low-pass cut-off in cycles a sample, chosen so that the window's skirt ends just below half the sample rate. */
const CUT_OFF = 0.37;

/** How far a unit step still is from its new level, at `PHASES` points a sample. */
const REMAINDER = ((): Float64Array => {
  const points = STEP_SAMPLES * PHASES;
  const step = new Float64Array(points + 1);
  for (let point = 0; point < points; point++) {
    const along = (point + 0.5) / points;
    const time = (along - 0.5) * STEP_SAMPLES;
    const blackman = 0.42 - 0.5 * Math.cos(2 * Math.PI * along) + 0.08 * Math.cos(4 * Math.PI * along);
    step[point + 1] = step[point] + (blackman * Math.sin(2 * Math.PI * CUT_OFF * time)) / time;
  }
  return step.map((height) => height / step[points] - 1);
})();

export class BandLimitedSteps {
  readonly #pending = new Float64Array(STEP_SAMPLES);
  #head = 0;
  #level = 0;

  /** Jumps to `level`, a `fraction` (0 to 1) of the way through the sample that `next` will finish. */
  stepTo(level: number, fraction: number): void {
    const height = level - this.#level;
    if (height === 0) return;
    this.#level = level;
    const phase = (1 - fraction) * PHASES;
    const first = Math.min(Math.floor(phase), PHASES - 1);
    const blend = phase - first;
    for (let sample = 0; sample < STEP_SAMPLES; sample++) {
      const at = first + sample * PHASES;
      const remainder = REMAINDER[at] + blend * (REMAINDER[at + 1] - REMAINDER[at]);
      this.#pending[(this.#head + sample) % STEP_SAMPLES] += height * remainder;
    }
  }

  next(): number {
    const sample = this.#level + this.#pending[this.#head];
    this.#pending[this.#head] = 0;
    this.#head = (this.#head + 1) % STEP_SAMPLES;
    return sample;
  }
}
