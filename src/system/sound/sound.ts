/** A pitch of 0 is a rest. */
export type Note = readonly [pitchHz: number, ms: number];

export type Tune = readonly Note[];

export interface Sample {
  /** One buffer for both sides, or else the left's and the right's. */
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

/**
 * The sequencer's channel for a sound that overlaps others. The sound replaces only what is there, and an empty tune
 * clears it.
 */
export interface Track {
  /** The channel's number. When a chip has too few voices, the lowest ranks are heard. */
  readonly rank: number;
  readonly loops: boolean;
  /** A factor from 0 to 1, which also works on the PC speaker. */
  readonly gain: number;
}

/** A sound as a game asks for it, whatever the chip. */
export interface Sound {
  /** The notes for the PC speaker, and for Paula too if there is no sample. */
  readonly tune: Tune;
  /** Gives Paula's sample, if its code has loaded. It is called only if Paula is to play. */
  readonly sample?: () => Sample | undefined;
  /** The user's own file, which Paula plays in any mode. */
  readonly ownSample?: Sample;
  /** 0 to 64. The PC speaker knows only silence and full volume. */
  readonly volume?: number;
  /** Whether the sound waits for those before it on its channel, rather than replacing them. */
  readonly queued?: boolean;
  readonly track?: Track;
  /** The user's own WAV file, which the sound card plays instead of the tune in any mode. */
  readonly recording?: Recording;
}

/** Replaces whatever is playing with nothing. */
export const SILENCE: Sound = { tune: [] };

/** Notes of one length, each a number of semitones above middle C. */
export function notes(ms: number, ...semitones: number[]): Tune {
  return semitones.map((semitone) => [440 * 2 ** ((semitone - 9) / 12), ms]);
}
