/** Grieg's way down to the trolls, which creeps in and gathers force, with a bridge of our own. */
import { PATCHES, type Piece, type Section } from '../../system/index.ts';

const { bass, bell, flute, harp, pizzicato, reed } = PATCHES;

/** The theme in B minor, and its answer a fifth higher. `low` is the octave of the first note. */
const theme = (low: number, high = low + 1): string => `
  B${low}:2 C#${high}:2 D${high}:2 E${high}:2 F#${high}:2 D${high}:2 F#${high}:4 |
  F${high}:2 C#${high}:2 F${high}:4 E${high}:2 C${high}:2 E${high}:4 |
  B${low}:2 C#${high}:2 D${high}:2 E${high}:2 F#${high}:2 D${high}:2 F#${high}:2 B${high}:2 |
  A${high}:2 F#${high}:2 D${high}:2 F#${high}:2 A${high}:8`;

const ANSWER = `
  F#4:2 G#4:2 A#4:2 B4:2 C#5:2 A#4:2 C#5:4 | D5:2 A#4:2 D5:4 C#5:2 A#4:2 C#5:4 |
  F#4:2 G#4:2 A#4:2 B4:2 C#5:2 A#4:2 C#5:4 | D5:2 A#4:2 D5:4 C#5:8`;

const BRIDGE = `
  D5:6 B4:2 G4:4 B4:4 | A4:6 F#4:2 D4:8 | E4:4 G4:4 B4:4 E5:4 | D5:6 C#5:2 B4:8 |
  G5:6 F#5:2 E5:4 D5:4 | F#5:6 E5:2 D5:4 A4:4 | B4:4 E5:4 G5:4 E5:4 | F#5:4 C#5:4 A#4:4 F#4:4`;

const creeping: Section = {
  melody: { patch: pizzicato, notes: theme(2) },
  chords: 'Bm | C# C | Bm | D',
  bass: { patch: bass, notes: '1:4 5:4 1:4 5:4' },
  harmony: { patch: harp, notes: '.:16' },
  drums: '.:4 H:4 .:4 H:4',
};

const walking: Section = {
  ...creeping,
  melody: { patch: reed, notes: theme(3) },
  harmony: { patch: harp, notes: '.:2 5:2 .:2 3:2 .:2 5:2 .:2 3:2' },
  drums: 'K:4 H:4 K:4 H:2 H:2',
};

const running: Section = {
  ...walking,
  bass: { patch: bass, notes: '1:2 8:2 5:2 8:2 1:2 8:2 5:2 8:2' },
  harmony: { patch: harp, notes: '.:2 *:2 .:2 *:2 .:2 *:2 .:2 *:2' },
  drums: 'K:2 H:2 S:2 H:2 K:2 H:2 S:2 H:2 | K:2 H:2 S:2 H:2 K:2 K:2 S:2 S S',
};

const ringing: Section = { ...running, melody: { patch: bell, notes: theme(4) } };
const answer = { chords: 'F# | F#aug F# | F# | F#aug F#', melody: { patch: reed, notes: ANSWER } };

export const PIECE: Piece = {
  title: 'The Mountain King',
  credit: 'Melody by Edvard Grieg, 1875.',
  tempo: 132,
  barRows: 16,
  sections: [
    creeping,
    { ...walking, melody: creeping.melody },
    { ...walking, ...answer },
    walking,
    running,
    { ...running, ...answer },
    {
      ...walking,
      melody: { patch: flute, notes: BRIDGE },
      chords: 'G | D | Em | Bm | G | D | Em | F#',
      harmony: { patch: harp, notes: '1:2 5:2 8:2 5:2 3:2 5:2 8:2 5:2' },
    },
    ringing,
    { ...running, ...answer, melody: { patch: bell, notes: ANSWER } },
    running,
    { ...creeping, melody: { patch: bell, notes: theme(4) } },
  ],
};
