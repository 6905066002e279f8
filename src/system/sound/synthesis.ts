/** Makes 8-bit samples from formulas, so that the games need ship no sound files. */
import { FULL_VOLUME, PAULA_NTSC_CLOCK_HZ } from '../../hardware/paula-limits.ts';
import type { Sample, Tune } from './sound.ts';

/** Period 214, which trackers call C-3. */
const RATE_HZ = PAULA_NTSC_CLOCK_HZ / 214;
const FADE_SECONDS = 0.008;

/** A level from -1 to 1, by seconds from the start. */
export type Wave = (seconds: number) => number;

/** A note's level, by the cycles and the seconds since it was struck. */
export type Instrument = (cycles: number, seconds: number) => number;

export function sine(cycles: number): number {
  return Math.sin(2 * Math.PI * cycles);
}

/** Samples a wave at a peak level, fading its end so that it does not click. */
export function synthesise(seconds: number, wave: Wave, peak = 1): Sample {
  const levels = Array.from({ length: 2 * Math.round((seconds * RATE_HZ) / 2) }, (_, at) => {
    const time = at / RATE_HZ;
    return wave(time) * Math.min((seconds - time) / FADE_SECONDS, 1);
  });
  const loudest = levels.reduce((most, level) => Math.max(most, Math.abs(level)), Number.MIN_VALUE);
  const data = Int8Array.from(levels, (level) => Math.round((127 * peak * level) / loudest));
  return { channels: [data], rateHz: RATE_HZ, volume: FULL_VOLUME };
}

/** A tune on an instrument. Each note rings on under the next. */
export function played(tune: Tune, instrument: Instrument): Wave {
  return (seconds) => {
    let level = 0;
    for (const [pitchHz, ms] of tune) {
      if (seconds >= 0 && pitchHz > 0) level += instrument(pitchHz * seconds, seconds);
      seconds -= ms / 1000;
    }
    return level;
  };
}

export function secondsOf(tune: Tune): number {
  return tune.reduce((total, [, ms]) => total + ms / 1000, 0);
}

const pluck: Instrument = (cycles, seconds) => sine(cycles + 0.2 * sine(2 * cycles)) * Math.exp(-22 * seconds);

const samples = new WeakMap<Tune, Sample>();

/** A PC speaker tune as a sample for Paula. Making one takes longer than a frame should, so samples are cached. */
export function sampleOfTune(tune: Tune): Sample {
  const sample =
    samples.get(tune) ?? synthesise(tune.length > 0 ? secondsOf(tune) + 0.12 : 0, played(tune, pluck), 0.7);
  samples.set(tune, sample);
  return sample;
}
