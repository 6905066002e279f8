/** A score file: one entry a line, as the score, blanks and the name. */
import { readLegacyLines } from '../legacy-text.ts';
import { writeLines } from '../text-file.ts';

export const TOP_TEN = 10;
export const NAME_LIMIT = 24;

export interface Entry {
  readonly score: number;
  readonly name: string;
}

export interface Scores {
  /** Best first. Of equal scores, the earlier stays ahead. */
  readonly entries: readonly Entry[];
  /** Lines that are not entries. They are written back after the entries. */
  readonly unread: readonly { readonly line: number; readonly text: string }[];
}

export const NO_SCORES: Scores = { entries: [], unread: [] };

/** Throws if the file is not text, or is over 1 MB. */
export function readScores(bytes: Uint8Array | undefined, fileName = 'The score file'): Scores {
  const entries: Entry[] = [];
  const unread: { line: number; text: string }[] = [];
  (bytes ? readLegacyLines(fileName, bytes) : []).forEach((text, index) => {
    const [, digits, name] = /^(\d{1,15})\s+(.+)$/s.exec(text.trim()) ?? [];
    if (name) entries.push({ score: Number(digits), name: name.replaceAll('\t', ' ').normalize() });
    else if (text.trim()) unread.push({ line: index + 1, text });
  });
  return { entries: ranked(entries), unread };
}

export function writeScores({ entries, unread }: Scores): Uint8Array {
  return writeLines([
    ...entries.map(({ score, name }) => `${String(score).padEnd(8)} ${name}`),
    ...unread.map(({ text }) => text),
  ]);
}

/** The place, from 0, that a score would take in the Top Ten, or nothing if it falls short. */
export function placeFor({ entries }: Scores, score: number): number | undefined {
  const place = entries.filter((entry) => entry.score >= score).length;
  return score > 0 && place < TOP_TEN ? place : undefined;
}

/** A full Top Ten loses its last entry. A file that someone has made longer than that loses none. */
export function withEntry(scores: Scores, entry: Entry): Scores {
  const entries = ranked([...scores.entries, entry]);
  return { ...scores, entries: scores.entries.length === TOP_TEN ? entries.slice(0, TOP_TEN) : entries };
}

/** Keeps each person's best `count` scores. Names that differ only in case are one person. */
export function cutScores(scores: Scores, count: number): Scores {
  const seen = new Map<string, number>();
  const entries = scores.entries.filter(({ name }) => {
    const person = name.toUpperCase();
    const earlier = seen.get(person) ?? 0;
    seen.set(person, earlier + 1);
    return earlier < count;
  });
  return { ...scores, entries };
}

export function ranked(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => b.score - a.score);
}
