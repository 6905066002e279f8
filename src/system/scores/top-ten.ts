import { messageOf } from '../errors.ts';
import type { System } from '../system.ts';
import { fitted } from '../surface/surface.ts';
import { withLines } from '../text-file.ts';
import { cutScores, NO_SCORES, readScores, withEntry, writeScores, type Entry, type Scores } from './score-file.ts';

/** The file beside a Top Ten that keeps its replays. It only grows, by a line of the score, the replay and the name. */
export const REPLAYS_SUFFIX = '.replays';

/** The scores on the screen, kept in step with the file. The game never waits for the disk. */
export class TopTen {
  scores = NO_SCORES;
  /** What is wrong with the file, if anything. */
  problem = '';
  readonly #system: System;
  /** Entries that the disk has not yet taken. Each later change tries them again. */
  #unsaved: Entry[] = [];
  #unsavedReplays: string[] = [];

  constructor(
    system: System,
    readonly path: string,
  ) {
    this.#system = system;
  }

  /** Returns the entry made. */
  add(score: number, name: string, replay?: string): Entry {
    const [system, entry] = [this.#system, { score, name: name.trim() || 'Anonymous' }];
    this.scores = withEntry(this.scores, entry);
    this.#unsaved.push(entry);
    if (replay) this.#unsavedReplays.push(`${score} ${replay} ${entry.name}`);
    system.inBackground(this.load());
    const place = this.placeOf(entry) + 1;
    if (place > 0) system.ranked({ ...entry, place, replay });
    return entry;
  }

  /** The place of an entry that `add` made, or -1. */
  placeOf(entry: Entry | undefined): number {
    return this.scores.entries.findLastIndex(({ score, name }) => score === entry?.score && name === entry.name);
  }

  /**
   * Reads the file, adds what is unsaved, and cuts it to each person's best scores if a number is given. It works from
   * what the file holds now, since another tab may have added to it.
   */
  async load(cut?: number): Promise<void> {
    const problem = (await Promise.all([this.#loadScores(cut), this.#saveReplays()])).join(' ').trim();
    if (problem && problem !== this.problem) this.#system.report(problem);
    this.problem = problem;
  }

  /** Resolves to what is wrong, if anything. */
  async #loadScores(cut?: number): Promise<string> {
    const adding = this.#unsaved.splice(0);
    try {
      await this.#system.disk.update(this.path, (bytes) => {
        const found = readScores(bytes, this.path);
        const added = adding.reduce(withEntry, found);
        const kept = cut === undefined ? added : cutScores(added, cut);
        const isChanged = adding.length > 0 || kept.entries.length < found.entries.length;
        const written = isChanged ? writeScores(kept) : undefined;
        // Read back, so that a report gives the line numbers of the file as it now is.
        this.scores = written ? readScores(written) : found;
        return written;
      });
      return describeUnread(this.path, this.scores);
    } catch (error) {
      this.#unsaved.unshift(...adding);
      const cause = messageOf(error).replace(`${this.path}: `, '');
      return `${this.path}: ${cause}. It is left as it is, and new scores are not saved.`;
    }
  }

  /** Resolves to what is wrong, if anything. */
  async #saveReplays(): Promise<string> {
    const [path, adding] = [this.path + REPLAYS_SUFFIX, this.#unsavedReplays.splice(0)];
    try {
      if (adding.length > 0) await this.#system.disk.update(path, (bytes) => withLines(path, bytes, adding));
      return '';
    } catch (error) {
      this.#unsavedReplays.unshift(...adding);
      return `${messageOf(error)}.`;
    }
  }
}

function describeUnread(path: string, { unread }: Scores): string {
  if (unread.length === 0) return '';
  const [first, ...others] = unread;
  const numbers = fitted(others.map(({ line }) => line).join(', '), 60);
  const rest = others.length === 0 ? '' : ` Nor ${others.length === 1 ? 'is line' : 'are lines'} ${numbers}.`;
  return `${path}: line ${first.line} is not a score and a name: "${fitted(first.text.trim(), 40)}".${rest} Such lines stay in the file.`;
}
