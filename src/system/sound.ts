/** A pitch of 0 is a rest. */
export type Note = readonly [pitchHz: number, ms: number];

export type Tune = readonly Note[];

/** The equal-tempered pitch a number of semitones above middle C. */
export function pitchHz(semitones: number): number {
  return 440 * 2 ** ((semitones - 9) / 12);
}
