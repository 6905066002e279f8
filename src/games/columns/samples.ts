/** Paula's samples, which load with the sound. */
import { played, secondsOf, sine, synthesise, type Instrument, type Sample, type Tune } from '../../system/index.ts';

const stone: Instrument = (cycles, seconds) => (sine(cycles) + 0.4 * sine(2.76 * cycles)) * Math.exp(-55 * seconds);

const lyre: Instrument = (cycles, seconds) =>
  sine(cycles + 0.3 * Math.exp(-14 * seconds) * sine(2 * cycles)) * Math.exp(-11 * seconds);

const made = new Map<string, Sample>();

/** Each is made once, so that no later frame waits for it. */
export function sampleOf(tune: Tune, isLanding: boolean): Sample {
  const [instrument, ringSeconds, peak] = isLanding ? [stone, 0.06, 0.6] : [lyre, 0.25, 0.9];
  const key = tune.join();
  if (!made.has(key)) made.set(key, synthesise(secondsOf(tune) + ringSeconds, played(tune, instrument), peak));
  return made.get(key)!;
}
