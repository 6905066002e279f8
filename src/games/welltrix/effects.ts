/** The seven built-in sounds: each a sample for Paula, made when first needed, and a tune for the PC speaker. */
import { notes, played, randomBelow, secondsOf, seededRandom, sine, synthesise } from '../../system/index.ts';
import type { Instrument, Sample, Sound, Tune } from '../../system/index.ts';
import type { Happening } from './rules/game.ts';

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

function melody(tune: Tune, instrument: Instrument, ringSeconds: number): () => Sound {
  return () => ({ tune, sample: synthesise(secondsOf(tune) + ringSeconds, played(tune, instrument), 0.85) });
}

/** A sound with a hiss in it. */
function struck(seconds: number, peak: number, wave: (time: number, hiss: number) => number): Sample {
  const random = seededRandom(1990);
  return synthesise(seconds, (time) => wave(time, randomBelow(random, 2001) / 1000 - 1), peak);
}

const EFFECTS = {
  SOUND_BONUS: melody(notes(55, 12, 16, 19, 24, 19, 24, 28), bell, 0.25),
  SOUND_DROP: () => ({
    tune: notes(14, 0, -7, -12),
    sample: struck(
      0.13,
      0.9,
      (t, hiss) => tanh(2 * sine(95 * t + 4 * (1 - exp(-55 * t))) * exp(-26 * t)) + 0.5 * hiss * exp(-110 * t),
    ),
  }),
  SOUND_ERROR: () => ({
    tune: notes(70, -14),
    sample: struck(0.1, 0.35, (t) => tanh(5 * sine(117 * t)) + tanh(5 * sine(166 * t))),
  }),
  SOUND_FILLED: melody(notes(50, 7, 12, 16, 19, 24), marimba, 0.17),
  SOUND_OVER: melody([...notes(130, -12, -5, 0, 3, 2), ...notes(260, 7)], brass, 0.2),
  SOUND_SIDES: () => ({
    tune: notes(45, -2, -9, -2, -9),
    sample: struck(
      0.32,
      0.9,
      (t, hiss) => sine(147 * t + 1.1 * exp(-8 * t) * sine(207 * t)) * exp(-10 * t) + 0.6 * hiss * exp(-45 * t),
    ),
  }),
  SOUND_SPEED: () => ({
    tune: notes(30, 0, 2, 4, 7, 9, 12, 14, 16, 19),
    sample: struck(
      0.42,
      0.7,
      (t) => sine(52 * exp(4.2 * t) + 0.25 * sine(104 * exp(4.2 * t))) * (1.4 + sine(22 * t)) * min(30 * t, 1),
    ),
  }),
} satisfies Record<string, () => Sound>;

export type Effect = keyof typeof EFFECTS;

export const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];

export const EFFECT_OF: Readonly<Record<Happening, Effect | undefined>> = {
  refused: 'SOUND_ERROR',
  split: undefined,
  landed: 'SOUND_DROP',
  filled: 'SOUND_FILLED',
  locked: 'SOUND_SIDES',
  unlocked: 'SOUND_SIDES',
  speed: 'SOUND_SPEED',
  'bonus-piece': 'SOUND_BONUS',
  bonus: 'SOUND_BONUS',
  over: 'SOUND_OVER',
};

const made = new Map<Effect, Sound>();

export function builtIn(effect: Effect): Sound {
  const sound = made.get(effect) ?? EFFECTS[effect]();
  made.set(effect, sound);
  return sound;
}
