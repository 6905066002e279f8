/** The seven built-in sounds: each a tune for the PC speaker, and a sample for Paula. */
import { LazyArt, notes, type Sound, type Tune } from '../../system/index.ts';
import type { Happening } from './rules/game.ts';

export const SAMPLES = new LazyArt(() => import('./samples.ts'));

const TUNES = {
  SOUND_BONUS: notes(55, 12, 16, 19, 24, 19, 24, 28),
  SOUND_DROP: notes(14, 0, -7, -12),
  SOUND_ERROR: notes(70, -14),
  SOUND_FILLED: notes(50, 7, 12, 16, 19, 24),
  SOUND_OVER: [...notes(130, -12, -5, 0, 3, 2), ...notes(260, 7)],
  SOUND_SIDES: notes(45, -2, -9, -2, -9),
  SOUND_SPEED: notes(30, 0, 2, 4, 7, 9, 12, 14, 16, 19),
} satisfies Record<string, Tune>;

export type SoundName = keyof typeof TUNES;

export const SOUND_NAMES = Object.keys(TUNES) as SoundName[];

export const SOUND_OF: Readonly<Record<Happening, SoundName | undefined>> = {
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

export function builtIn(name: SoundName): Sound {
  const tune = TUNES[name];
  return { tune, sample: () => SAMPLES.loaded?.sampleOf(name, tune) };
}
