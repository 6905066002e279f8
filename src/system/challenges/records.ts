/**
 * The file that keeps a game's challenges and personal bests. It has the format of a Top Ten's replays, and so is merged
 * and verified as they are. In place of a name, a line has what was played and its figures: `sprint time=83120 combo=3`.
 */
import { messageOf } from '../errors.ts';
import { readReplayFile, type ReplayEntry } from '../scores/replay-file.ts';
import type { System } from '../system.ts';
import { withLines } from '../text-file.ts';
import { FIGURE_NAMES, type Figures } from './figures.ts';

export interface GameRecord {
  /** A challenge's name, or `game` for an ordinary one. */
  readonly played: string;
  readonly score: number;
  readonly figures: Figures;
  readonly replay: string;
}

export function recordIn({ name, score, replay }: ReplayEntry): GameRecord {
  const valueOf = (figure: string): string | undefined => new RegExp(`\\b${figure}=(\\d{1,15})\\b`).exec(name)?.[1];
  const figures = FIGURE_NAMES.filter(valueOf).map((figure) => [figure, Number(valueOf(figure))]);
  const played = name
    .replace(/\s*\w+=.*/, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();
  return { played, score, figures: Object.fromEntries(figures) as Figures, replay };
}

function lineOf({ played, score, figures, replay }: GameRecord): string {
  return [score, replay, played, ...Object.entries(figures).map((figure) => figure.join('='))].join(' ');
}

/** The records, kept in step with the file. The game never waits for the disk. */
export class Records {
  #saved: readonly GameRecord[] = [];
  /** Those that the disk has not yet taken. Each later change tries them again. */
  #unsaved: readonly GameRecord[] = [];
  #problem = '';
  #loading = Promise.resolve();

  constructor(
    private readonly system: System,
    private readonly path: string,
  ) {}

  /** Oldest first. */
  get all(): readonly GameRecord[] {
    return [...this.#saved, ...this.#unsaved];
  }

  add(record: GameRecord): void {
    this.#unsaved = [...this.#unsaved, record];
    this.system.inBackground(this.load());
  }

  /** Adds what is unsaved to what the file holds now, since another tab may have added to it. Never rejects. */
  load(): Promise<void> {
    return (this.#loading = this.#loading.then(() => this.#load()));
  }

  async #load(): Promise<void> {
    const [system, path, adding] = [this.system, this.path, this.#unsaved];
    try {
      if (adding.length > 0) await system.disk.update(path, (bytes) => withLines(path, bytes, adding.map(lineOf)));
      const saved = readReplayFile(await system.disk.read(path), path).map(recordIn);
      [this.#saved, this.#unsaved, this.#problem] = [saved, this.#unsaved.slice(adding.length), ''];
    } catch (error) {
      if (messageOf(error) !== this.#problem) system.report(`${(this.#problem = messageOf(error))}.`);
    }
  }
}
