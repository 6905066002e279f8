import type { DisplayMode } from '../../../display-modes/index.ts';
import { FULL_VOLUME, PAULA_NTSC_CLOCK_HZ } from '../../hardware/paula-limits.ts';
import type { Recording, Sample, Sound, Track, Tune } from './sound.ts';
import { sampleOfTune } from './synthesis.ts';

/** A sound as one chip plays it. */
export type Cue = { readonly queued: boolean; readonly track?: Track } & (
  | { readonly chip: 'pc-speaker'; readonly tune: Tune }
  | { readonly chip: 'paula'; readonly sample: Sample; readonly clockHz: number }
  | { readonly chip: 'sound-card'; readonly recording: Recording }
);

export function cueFor(sound: Sound, { paulaClockHz }: DisplayMode): Cue {
  const { tune, ownSample, volume = FULL_VOLUME, queued = false, track, recording } = sound;
  const timing = { queued, ...(track && { track }) };
  if (recording) return { chip: 'sound-card', recording, ...timing };
  if (!paulaClockHz && !ownSample) return { chip: 'pc-speaker', tune: volume > 0 ? tune : [], ...timing };
  const sample = ownSample ?? sound.sample?.() ?? sampleOfTune(tune);
  const scaled = { ...sample, volume: Math.round((sample.volume * volume) / FULL_VOLUME) };
  return { chip: 'paula', sample: scaled, clockHz: paulaClockHz ?? PAULA_NTSC_CLOCK_HZ, ...timing };
}
