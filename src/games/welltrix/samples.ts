/** Paula's samples for the seven built-in sounds. They load with the sound, and each is made when first needed. */
import { played, randomBelow, secondsOf, seededRandom, sine, synthesise } from '../../system/index.ts';
import type { Instrument, Sample, Tune } from '../../system/index.ts';

const { exp, min, tanh } = Math;

const bell: Instrument = (cycles, seconds) =>
  sine(cycles + 0.3 * exp(-7 * seconds) * sine(3.5 * cycles)) * exp(-9 * seconds);

const marimba: Instrument = (cycles, seconds) =>
  (sine(cycles) + 0.5 * sine(4 * cycles) * exp(-40 * seconds)) * exp(-14 * seconds);

/** Two slightly detuned voices, as on the synthesisers that Amiga musicians sampled. */
const brass: Instrument = (cycles, seconds) =>
  (sine(cycles + 0.22 * sine(cycles)) + 0.6 * sine(1.006 * cycles + 0.2 * sine(1.006 * cycles))) *
  min(60 * seconds, 1) *
  exp(-5 * seconds);

function melody(instrument: Instrument, ringSeconds: number): (tune: Tune) => Sample {
  return (tune) => synthesise(secondsOf(tune) + ringSeconds, played(tune, instrument), 0.85);
}

/** A sound with a hiss in it. */
function struck(seconds: number, peak: number, wave: (time: number, hiss: number) => number): Sample {
  const random = seededRandom(1990);
  return synthesise(seconds, (time) => wave(time, randomBelow(random, 2001) / 1000 - 1), peak);
}

const MAKERS = {
  SOUND_BONUS: melody(bell, 0.25),
  SOUND_DROP: () =>
    struck(
      0.13,
      0.9,
      (t, hiss) => tanh(2 * sine(95 * t + 4 * (1 - exp(-55 * t))) * exp(-26 * t)) + 0.5 * hiss * exp(-110 * t),
    ),
  SOUND_ERROR: () => struck(0.1, 0.35, (t) => tanh(5 * sine(117 * t)) + tanh(5 * sine(166 * t))),
  SOUND_FILLED: melody(marimba, 0.17),
  SOUND_OVER: melody(brass, 0.2),
  SOUND_SIDES: () =>
    struck(
      0.32,
      0.9,
      (t, hiss) => sine(147 * t + 1.1 * exp(-8 * t) * sine(207 * t)) * exp(-10 * t) + 0.6 * hiss * exp(-45 * t),
    ),
  SOUND_SPEED: () =>
    struck(
      0.42,
      0.7,
      (t) => sine(52 * exp(4.2 * t) + 0.25 * sine(104 * exp(4.2 * t))) * (1.4 + sine(22 * t)) * min(30 * t, 1),
    ),
} satisfies Record<string, (tune: Tune) => Sample>;

const made = new Map<string, Sample>();

export function sampleOf(name: keyof typeof MAKERS, tune: Tune): Sample {
  if (!made.has(name)) made.set(name, MAKERS[name](tune));
  return made.get(name)!;
}
