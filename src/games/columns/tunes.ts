import { LazyArt, notes, type Sound, type Tune } from '../../system/index.ts';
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

export const SAMPLES = new LazyArt(() => import('./samples.ts'));

/** Things that happen together, one after another. */
export function soundFor(all: readonly Happening[], wave: number): Sound {
  const happenings = all.length > 1 ? all.filter((happening) => happening !== 'landed') : all;
  const tune = happenings.flatMap((happening) => tuneFor(happening, wave));
  return { tune, sample: () => SAMPLES.loaded?.sampleOf(tune, happenings[0] === 'landed') };
}
