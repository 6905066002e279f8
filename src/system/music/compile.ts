/** Turns a piece into a real module file, and into a part for the PC speaker. */
import { PAULA_NTSC_CLOCK_HZ } from '../../hardware/paula-limits.ts';
import { concatenate } from '../bytes.ts';
import { wrapped } from '../surface/surface.ts';
import { cellBytes, CHANNELS, MOST_ORDERS, PATTERN_ROWS, SAMPLE_SLOTS, TITLE_BYTES, type Cell } from './module.ts';
import { periodOf } from './periods.ts';
import type { Patch, Piece } from './piece.ts';
import { scoreOf, type ScoreNote } from './score.ts';

const TICKS_PER_ROW = 6;
const NAME_BYTES = 22;
/** Drums play at C-3. Above A-3, memory cannot keep a voice fed. */
const [DRUM_NOTE, TOP_NOTE] = [24, 33];
const VIBRATO = { effect: 4, parameter: 0x62, afterRows: 2 };
/** The speaker's cone gives little below this pitch, which is G3. */
const SPEAKER_FLOOR = 55;
/** On the speaker, a note of the melody gives way to the bass after this many rows. */
const SPEAKER_NOTE_ROWS = 4;

/** The bytes of a ProTracker module. Its credit is in the names of the unused samples, as was the custom. */
export function moduleFileOf(piece: Piece): Uint8Array {
  const { rows, voices } = scoreOf(piece);
  const patches = [...new Set(voices.flat().map(({ patch }) => patch))];
  const patterns = Math.ceil(rows / PATTERN_ROWS);
  const cells: Partial<Cell>[] = Array.from({ length: patterns * PATTERN_ROWS * CHANNELS }, () => ({}));
  voices.forEach((notes, channel) => {
    for (const note of notes) {
      cellsOf(note, patches.indexOf(note.patch) + 1).forEach((cell, row) => {
        cells[(note.row + row) * CHANNELS + channel] = cell;
      });
    }
  });
  // The drums have no effects of their own, which leaves room for those of the song.
  Object.assign(cells[CHANNELS - 1], { effect: 0xf, parameter: piece.tempo });
  Object.assign(cells[rows * CHANNELS - 1], { effect: 0xb, parameter: 0 });

  const credit = ['', ...wrapped(`${piece.credit} Arranged for Overscan.`, NAME_BYTES - 1)];
  const heads = Array.from({ length: SAMPLE_SLOTS }, (_, slot) =>
    headOf(patches.at(slot) ?? { name: credit.at(slot - patches.length) ?? '', length: 0, volume: 0 }),
  );
  const orders = Array.from({ length: MOST_ORDERS }, (_, order) => (order < patterns ? order : 0));
  return concatenate([
    textBytes(piece.title, TITLE_BYTES),
    ...heads,
    [patterns, 127, ...orders, ...textBytes('M.K.', 4)],
    cells.flatMap(cellBytes),
    ...patches.map(samplesOf),
  ]);
}

/** The pitch for each tick: the melody, and the bass in its rests and under its long notes. */
export function speakerPartOf(piece: Piece): number[] {
  const { rows, voices } = scoreOf(piece);
  const pitches = Array<number>(rows * TICKS_PER_ROW).fill(0);
  function sound({ row, pitch }: ScoreNote, ticks: number): void {
    const raised = pitch + 12 * Math.max(Math.ceil((SPEAKER_FLOOR - pitch) / 12), 0);
    const start = row * TICKS_PER_ROW;
    // With no loudness to shape, only a gap parts one note from the next.
    pitches.fill(440 * 2 ** ((raised - 69) / 12), start, start + ticks - 1).fill(0, start + ticks - 1, start + ticks);
  }
  for (const note of voices[1]) sound(note, TICKS_PER_ROW - 1);
  for (const note of voices[0]) sound(note, Math.min(note.rows, SPEAKER_NOTE_ROWS) * TICKS_PER_ROW);
  return pitches;
}

/** A cell for each of the note's rows. A held note has a vibrato, and fades out in its last. */
function cellsOf({ patch, pitch, rows, above }: ScoreNote, sample: number): Partial<Cell>[] {
  const note = patch.cycle ? pitch - 48 + 12 * Math.log2(patch.cycle / 32) : DRUM_NOTE;
  if (note < 0 || note + (above?.[1] ?? 0) > TOP_NOTE) throw new Error(`The ${patch.name} cannot play pitch ${pitch}`);
  function effectIn(row: number): Partial<Cell> {
    if (above) return { parameter: 16 * above[0] + above[1] };
    if (patch.holds && row === rows - 1) return { effect: 0xa, parameter: Math.ceil(patch.volume / 5) };
    return patch.holds && row >= VIBRATO.afterRows ? { effect: VIBRATO.effect, parameter: VIBRATO.parameter } : {};
  }
  const cells = Array.from({ length: rows }, (_, row) => effectIn(row));
  return cells.with(0, { ...cells[0], sample, period: periodOf(0, note) });
}

function headOf({ name, length, volume, holds, cycle = 0 }: Omit<Patch, 'wave'>): number[] {
  const words = (bytes: number): number[] => [bytes >> 9, (bytes >> 1) & 0xff];
  const loop = holds ? [length - cycle, cycle] : [0, 2];
  return [...textBytes(name, NAME_BYTES), ...words(length), 0, volume, ...loop.flatMap(words)];
}

function samplesOf(patch: Patch): number[] {
  const perSample = patch.cycle ? 1 / patch.cycle : periodOf(0, DRUM_NOTE) / PAULA_NTSC_CLOCK_HZ;
  const levels = Array.from({ length: patch.length }, (_, at) => patch.wave(at * perSample, at / patch.length));
  const loudest = levels.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  return levels.map((level) => Math.round((127 * level) / loudest) & 0xff);
}

function textBytes(text: string, length: number): number[] {
  return Array.from({ length }, (_, at) => text.charCodeAt(at) || 0);
}
