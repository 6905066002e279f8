import { notes, played, secondsOf, sine, synthesise } from '../../system/index.ts';
import type { Instrument, Sound, Tune } from '../../system/index.ts';
import type { Happening } from './rules/game.ts';

/** Each wave of a cascade starts higher on this scale. */
const WAVE_ROOTS = [12, 14, 16, 19, 21, 24];

export const BEEP_ON: Tune = notes(60, 19);

export function tuneFor(happening: Happening, wave: number): Tune {
  const root = WAVE_ROOTS[Math.min(wave, WAVE_ROOTS.length) - 1];
  switch (happening) {
    case 'landed':
      return notes(12, -5, -12);
    case 'scored':
      return notes(45, root, root + 4, root + 7, root + 12);
    case 'level':
      return [...notes(70, 7, 12, 16, 19), [0, 35], ...notes(70, 16), ...notes(180, 19)];
    case 'over':
      return [...notes(150, 7, 3, 0, -1, 2, -5), ...notes(400, -12)];
  }
}

const stone: Instrument = (cycles, seconds) => (sine(cycles) + 0.4 * sine(2.76 * cycles)) * Math.exp(-55 * seconds);

const lyre: Instrument = (cycles, seconds) =>
  sine(cycles + 0.3 * Math.exp(-14 * seconds) * sine(2 * cycles)) * Math.exp(-11 * seconds);

const made = new Map<string, Sound>();

/** Things that happen together, one after another. Paula's sample is made once, so that no later frame waits for it. */
export function soundFor(all: readonly Happening[], wave: number): Sound {
  const happenings = all.length > 1 ? all.filter((happening) => happening !== 'landed') : all;
  const tune = happenings.flatMap((happening) => tuneFor(happening, wave));
  const [instrument, ringSeconds, peak] = happenings[0] === 'landed' ? [stone, 0.06, 0.6] : [lyre, 0.25, 0.9];
  const key = tune.join();
  const sound = made.get(key) ?? {
    tune,
    sample: synthesise(secondsOf(tune) + ringSeconds, played(tune, instrument), peak),
  };
  made.set(key, sound);
  return sound;
}
