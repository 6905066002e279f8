/** Asks for the name to put beside a high score. Each game draws the prompt in its own way. */
import type { Press } from '../input.ts';
import { NAME_LIMIT, placeFor, TOP_TEN, type Entry } from '../scores/score-file.ts';
import type { TopTen } from '../scores/top-ten.ts';
import { editLine, newLine, type Line } from './prompt.ts';

export interface NameEntry {
  name: 'name';
  score: number;
  line: Line;
  replay?: string;
}

/** The part of a program's state that holds the last name given, which the next prompt offers. */
export interface LastName {
  playerName: string;
}

/** The score, if it would have a place in the Top Ten. */
export function highScore(topTen: TopTen, score = 0): number | undefined {
  return placeFor(topTen.scores, score) === undefined ? undefined : score;
}

/** The prompt for a score, unless it has no place in the Top Ten. */
export function nameEntryFor(topTen: TopTen, score: number, last: LastName, replay?: string): NameEntry | undefined {
  return highScore(topTen, score) ? { name: 'name', score, line: newLine(last.playerName), replay } : undefined;
}

/** Keeps the score of a prompt that nobody will answer. A name that it only offered may be someone else's. */
export function keepAbandoned({ score, line, replay }: NameEntry, topTen: TopTen): void {
  topTen.add(score, line.isTouched ? line.text : '', replay);
}

/** The prompt's first line. Another tab may have filled the Top Ten meanwhile, and the place then says so. */
export function describePlace({ scores }: TopTen, { score }: NameEntry): string {
  return `Place ${(placeFor(scores, score) ?? TOP_TEN) + 1} with ${score}`;
}

/** Enter puts the score in the Top Ten, and `finish` gets its entry. Returns whether the prompt took the press. */
export function enterName(
  { score, line, replay }: NameEntry,
  topTen: TopTen,
  last: LastName,
  press: Press,
  finish: (newest?: Entry) => void,
): boolean {
  return editLine(line, NAME_LIMIT, press, (name) => {
    if (name === undefined) return finish();
    last.playerName = name.trim();
    finish(topTen.add(score, name, replay));
  });
}
