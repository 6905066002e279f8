/** The first two strains of Joplin's rag, at the easy pace that he asked for. */
import { PATCHES, type Piece, type Section } from '../../system/index.ts';

const { bass, bell, flute, harp, piano } = PATCHES;

/** Each strain lacks its last bar, which leads into whatever comes next. */
const FIRST = `
  E4 C5:2 E4 C5:2 E4 C5 | -:5 C5 D5 D#5       | E5 C5 D5 E5:2 B4 D5:2   | C5:6 D4 D#4 |
  E4 C5:2 E4 C5:2 E4 C5 | -:6 A4 G4           | F#4 A4 C5 E5:2 D5 C5 A4 | D5:6 D4 D#4 |
  E4 C5:2 E4 C5:2 E4 C5 | -:5 C5 D5 D#5       | E5 C5 D5 E5:2 B4 D5:2   | C5:6 C5 D5  |
  E5 C5 D5 E5:2 C5 D5 C5 | E5 C5 D5 E5:2 C5 D5 C5 | E5 C5 D5 E5:2 B4 D5:2`;

const SECOND = `
  G5:2 A5 G5:2 E5 F5 F#5 | G5:2 A5 G5:2 E5 C5 G4  | A4 B4 C5 D5 E5 D5 C5 D5 | G4 E5 F5 G5 A5 G5 E5 F5 |
  G5:2 A5 G5:2 E5 F5 F#5 | G5:2 A5 G5:2 G5 A5 A#5 | B5 B5:2 B5:2 A5 F#5 D5  | G5:5 E5 F5 F#5          |
  G5:2 A5 G5:2 E5 F5 F#5 | G5:2 A5 G5:2 E5 C5 G4  | A4 B4 C5 D5 E5 D5 C5 D5 | C5:5 G4 F#4 G4          |
  C5:2 A4 C5:2 A4 C5 A4  | G4 C5 E5 G5:2 E5 C5 G4 | A4:2 C5:2 E5 D5:2 C5`;

const first: Section = {
  melody: { patch: piano, notes: `${FIRST} | C5:6 D4 D#4` },
  chords: 'C C7 | F C | C G7 | C | C C7 | F C | D7 | G7 | C C7 | F C | C G7 | C | C C7 | F Fm | C G7 | C',
  bass: { patch: bass, notes: '1:4 1:4 | 1:4 5:4' },
  harmony: { patch: harp, notes: '.:2 *:2 .:2 *:2' },
};

const second: Section = {
  ...first,
  melody: { patch: piano, notes: `${SECOND} | -:5 E5 F5 F#5` },
  chords: 'C | C | F Fm | C | C | C | G D7 | G7 | C | C | F Fm | C C7 | F F#dim | C | D7 G7 | C',
  drums: 'K:2 H:2 K:2 H H | K:2 H:2 K:2 S:2',
};

export const PIECE: Piece = {
  title: 'The Entertainer',
  credit: 'Melody by Scott Joplin, 1902.',
  tempo: 78,
  barRows: 8,
  sections: [
    first,
    { ...first, melody: { patch: flute, notes: `${FIRST} | C5:5 E5 F5 F#5` }, drums: '.:2 H:2 .:2 H:2' },
    second,
    { ...second, melody: { patch: bell, notes: `${SECOND} | -:6 D4 D#4` } },
  ],
};
