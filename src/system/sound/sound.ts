import type { DisplayMode } from '../../../display-modes/index.ts';
import { FULL_VOLUME, PAULA_NTSC_CLOCK_HZ } from '../../hardware/paula.ts';
import { sampleOfTune } from './synthesis.ts';

/** A pitch of 0 is a rest. */
export type Note = readonly [pitchHz: number, ms: number];

export type Tune = readonly Note[];

export interface Sample {
  /** One for both sides, or left and right. */
  readonly channels: readonly Int8Array[];
  readonly rateHz: number;
  /** 0 to 64. */
  readonly volume: number;
}

/** A sound as a game asks for it, whatever the chip. */
export interface Sound {
  /** For the PC speaker, and for Paula too if there is no sample. */
  readonly tune: Tune;
  readonly sample?: Sample;
  /** The user's own file, which Paula plays in any mode. */
  readonly ownSample?: Sample;
  /** 0 to 64. The PC speaker knows only silence and full volume. */
  readonly volume?: number;
  /** Waits for the sounds before it to finish, rather than replacing them. */
  readonly queued?: boolean;
}

/** Replaces whatever is playing with nothing. */
export const SILENCE: Sound = { tune: [] };

/** A sound as one chip plays it. */
export type Cue = { readonly queued: boolean } & (
  | { readonly chip: 'pc-speaker'; readonly tune: Tune }
  | { readonly chip: 'paula'; readonly sample: Sample; readonly clockHz: number }
);

export function cueFor(sound: Sound, { paulaClockHz }: DisplayMode): Cue {
  const { tune, ownSample, volume = FULL_VOLUME, queued = false } = sound;
  if (!paulaClockHz && !ownSample) return { chip: 'pc-speaker', tune: volume > 0 ? tune : [], queued };
  const sample = ownSample ?? sound.sample ?? sampleOfTune(tune);
  const scaled = { ...sample, volume: Math.round((sample.volume * volume) / FULL_VOLUME) };
  return { chip: 'paula', sample: scaled, clockHz: paulaClockHz ?? PAULA_NTSC_CLOCK_HZ, queued };
}

/** Notes of one length, each a number of semitones above middle C. */
export function notes(ms: number, ...semitones: number[]): Tune {
  return semitones.map((semitone) => [440 * 2 ** ((semitone - 9) / 12), ms]);
}
