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

/** A user's WAV file, as a sound card plays it. */
export interface Recording {
  readonly channels: readonly Int16Array[];
  readonly rateHz: number;
}

/** For a sound that overlaps others. It replaces only what is on its own track, which an empty tune clears. */
export interface Track {
  /** Names the track. Where only one can be heard, it is the lowest. */
  readonly rank: number;
  readonly loops: boolean;
  /** 0 to 1, after the chip. */
  readonly gain: number;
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
  readonly track?: Track;
  /** Played on its track instead of the tune, in any mode. */
  readonly recording?: Recording;
}

/** Replaces whatever is playing with nothing. */
export const SILENCE: Sound = { tune: [] };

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
  const sample = ownSample ?? sound.sample ?? sampleOfTune(tune);
  const scaled = { ...sample, volume: Math.round((sample.volume * volume) / FULL_VOLUME) };
  return { chip: 'paula', sample: scaled, clockHz: paulaClockHz ?? PAULA_NTSC_CLOCK_HZ, ...timing };
}

/** Notes of one length, each a number of semitones above middle C. */
export function notes(ms: number, ...semitones: number[]): Tune {
  return semitones.map((semitone) => [440 * 2 ** ((semitone - 9) / 12), ms]);
}
