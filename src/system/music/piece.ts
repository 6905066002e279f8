/** A piece of our own, written as a lead sheet. */

/** A sound made from a formula. */
export interface Patch {
  readonly name: string;
  /** The samples in one cycle. 32 covers C3 to A5, and each doubling is an octave lower. A drum has none. */
  readonly cycle?: number;
  /** An even number of samples, and of whole cycles if it `holds`. */
  readonly length: number;
  /** Its last cycle repeats for as long as the note lasts. */
  readonly holds?: boolean;
  readonly volume: number;
  /** The level after so many cycles, or for a drum seconds. `age` runs from 0 to 1 over the length. */
  wave(time: number, age: number): number;
}

/** Notes on a patch. Bars are parted by `|`, and a note is its name and then, after `:`, its rows if more than one. */
export interface Part {
  readonly patch: Patch;
  readonly notes: string;
}

export interface Section {
  /** Notes such as `F#4`. `.` is a rest, and `-` holds the note before. */
  readonly melody: Part;
  /** One or more to a bar, which they share equally, such as `Am` or `D7`. */
  readonly chords: string;
  /** Figures that repeat, in which `1`, `3`, `5`, `7` and `8` are steps of the chord, and `*` is all of it at once. */
  readonly bass: Part;
  readonly harmony: Part;
  /** A figure of `K` for the kick, `S` for the snare and `H` for the hi-hat. */
  readonly drums?: string;
}

export interface Piece {
  /** Up to 20 characters. */
  readonly title: string;
  /** Whose melody it is. */
  readonly credit: string;
  /** A row lasts 15 / `tempo` seconds, so with four rows to the beat this is the beats in a minute. */
  readonly tempo: number;
  readonly barRows: number;
  readonly sections: readonly Section[];
}
