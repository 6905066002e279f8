/** The oldest whole song that is known, from a marble column near Ephesus, with a middle part of our own. */
import { PATCHES, type Piece, type Section } from '../../system/index.ts';

const { bass, bell, flute, harp, lyre } = PATCHES;

const SONG = `
  A4:2 E5:4 E5:6                 | C#5:2 D5:2 E5:2 D5:6 | C#5:4 D5:2 E5:2 D5:2 C#5:2    | B4:2 A4:4 B4:2 G4:4 |
  A4:2 C#5:2 E5:2 D5:2 C#5:2 D5:2 | C#5:2 A4:4 B4:2 G4:4 | A4:2 C#5:2 B4:2 D5:2 E5:2 C#5:2 | A4:2 A4:4 A4:2 F#4:2 E4:2`;

const MIDDLE = `
  F#4:4 A4:2 D5:6           | E5:2 D5:2 C#5:2 A4:6 | G4:4 B4:2 D5:4 G5:2       | F#5:2 E5:2 D5:2 E5:6 |
  F#5:4 E5:2 D5:2 C#5:2 B4:2 | C#5:4 A4:2 F#4:6     | G4:2 A4:2 B4:2 D5:2 B4:2 G4:2 | B4:6 E4:6`;

const quiet: Section = {
  melody: { patch: lyre, notes: SONG },
  chords: 'A | A D | A | D G | A D | F#m G | A Em | D A',
  bass: { patch: bass, notes: '1:6 1:6' },
  harmony: { patch: harp, notes: '1:2 5:2 8:2 3:2 5:2 8:2' },
};

const full: Section = {
  ...quiet,
  melody: { patch: flute, notes: SONG },
  bass: { patch: bass, notes: '1:4 5:2 1:4 8:2' },
  drums: 'K:4 H:2 S:4 H:2 | K:4 H:2 S:2 H:2 H H',
};

const middle: Section = {
  ...full,
  melody: { patch: flute, notes: MIDDLE },
  chords: 'D | A | G | D A | Bm | F#m | G | Em',
};

export const PIECE: Piece = {
  title: 'Song of Seikilos',
  credit: 'Melody by Seikilos, 1st or 2nd century.',
  tempo: 104,
  barRows: 12,
  sections: [
    quiet,
    full,
    middle,
    { ...full, melody: { patch: bell, notes: SONG }, harmony: { patch: harp, notes: '1 5 8 5 3 5 1 5 8 5 3 5' } },
    { ...middle, melody: { patch: lyre, notes: MIDDLE }, drums: 'K:6 H:4 H:2' },
    { ...full, harmony: { patch: harp, notes: '1:2 *:2 *:2 5:2 *:2 *:2' } },
  ],
};
