/** Reads a lead sheet into the notes of four voices. */
import { DRUMS } from './patches.ts';
import type { Part, Patch, Piece, Section } from './piece.ts';

export interface ScoreNote {
  readonly row: number;
  rows: number;
  readonly patch: Patch;
  /** In semitones, with middle C at 60. */
  readonly pitch: number;
  /** The semitones up to two more notes, which an arpeggio plays with it. */
  readonly above?: readonly [number, number];
}

/** In the order of Paula's voices. Effects borrow the last two, so those have what is least missed. */
export interface Score {
  readonly rows: number;
  readonly voices: readonly [melody: ScoreNote[], bass: ScoreNote[], harmony: ScoreNote[], drums: ScoreNote[]];
}

/** A root from 0 to 11, and the semitones from it to the steps 1, 3, 5, 7 and 8. */
interface Chord {
  readonly root: number;
  readonly steps: readonly number[];
}

const QUALITIES: Readonly<Partial<Record<string, readonly number[]>>> = {
  '': [0, 4, 7, 12, 12],
  m: [0, 3, 7, 12, 12],
  7: [0, 4, 7, 10, 12],
  dim: [0, 3, 6, 9, 12],
  aug: [0, 4, 8, 12, 12],
};
/** The lowest roots of the bass and of the harmony: A1 and F3. */
const [BASS_FLOOR, HARMONY_FLOOR] = [33, 53];

/** Throws the cause if a bar has the wrong length, or a note or chord is unknown. */
export function scoreOf({ sections, barRows }: Piece): Score {
  const voices: Score['voices'] = [[], [], [], []];
  let rows = 0;
  for (const section of sections) {
    const chords = chordsByRow(section, barRows);
    const accompany =
      ({ patch }: Part, floor: number) =>
      (name: string, row: number) => ({
        patch,
        ...stepOf(chords[row], name, floor),
      });
    const lay = (voice: number, notes: string, sound: Sounder): void =>
      layOut(voices[voice], rowsOf(notes, barRows), rows, chords.length, sound);
    if (rowsOf(section.melody.notes, barRows).length !== chords.length)
      throw new Error(`The melody and the chords "${section.chords}" differ in length`);
    lay(0, section.melody.notes, (name) => ({ patch: section.melody.patch, pitch: pitchOf(name) }));
    lay(1, section.bass.notes, accompany(section.bass, BASS_FLOOR));
    lay(2, section.harmony.notes, accompany(section.harmony, HARMONY_FLOOR));
    if (section.drums) lay(3, section.drums, (name) => ({ patch: DRUMS[name] ?? unknown(name), pitch: 0 }));
    rows += chords.length;
  }
  return { rows, voices };
}

type Sounder = (name: string, row: number) => Omit<ScoreNote, 'row' | 'rows'>;

/** Adds `count` rows to a voice from row `first`, repeating the names if they are fewer. */
function layOut(voice: ScoreNote[], names: readonly string[], first: number, count: number, sound: Sounder): void {
  for (let row = 0; row < count; row++) {
    const [name, last] = [names[row % names.length], voice.at(-1)];
    if (name === '-' && last && last.row + last.rows === first + row) last.rows++;
    else if (name !== '-' && name !== '.') voice.push({ row: first + row, rows: 1, ...sound(name, row) });
  }
}

function barsOf(text: string): string[][] {
  return text.split('|').map((bar) => bar.trim().split(/\s+/));
}

/** A name for each row, with `-` in all but the first of a note. */
function rowsOf(notes: string, barRows: number): string[] {
  return barsOf(notes).flatMap((bar) => {
    const rows = bar.flatMap((note) => {
      const [name, length = 1] = note.split(':');
      return [name, ...Array<string>(Number(length) - 1).fill('-')];
    });
    if (rows.length !== barRows) throw new Error(`The bar "${bar.join(' ')}" has ${rows.length} rows, not ${barRows}`);
    return rows;
  });
}

function chordsByRow({ chords }: Section, barRows: number): Chord[] {
  return barsOf(chords).flatMap((bar) =>
    Array.from({ length: barRows }, (_, row) => {
      const name = bar[Math.floor((row * bar.length) / barRows)];
      const [, letter, quality] = /^([A-G][#b]?)(.*)$/.exec(name) ?? unknown(name);
      return { root: pitchOf(`${letter}0`) % 12, steps: QUALITIES[quality] ?? unknown(name) };
    }),
  );
}

function stepOf({ root, steps }: Chord, name: string, floor: number): Pick<ScoreNote, 'pitch' | 'above'> {
  const low = floor + ((root - floor + 120) % 12);
  if (name === '*') return { pitch: low + steps[1], above: [steps[2] - steps[1], steps[3] - steps[1]] };
  return { pitch: low + (steps['13578'.indexOf(name)] ?? unknown(name)) };
}

function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? unknown(name);
  return 12 * (Number(octave) + 1) + 'C D EF G A B'.indexOf(letter) + (accidental ? (accidental === '#' ? 1 : -1) : 0);
}

function unknown(name: string): never {
  throw new Error(`"${name}" is not a note, a chord or a drum`);
}
