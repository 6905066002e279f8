/** Sets a game's figures beside the player's best, and keeps the games that are worth keeping. */
import { readReplayFile } from '../scores/replay-file.ts';
import { TOP_TEN } from '../scores/score-file.ts';
import { REPLAYS_SUFFIX, type TopTen } from '../scores/top-ten.ts';
import { readReplay } from '../replay/read-replay.ts';
import type { System } from '../system.ts';
import { rulesOf, type ChallengeBook } from './book.ts';
import type { CardCell } from './card.ts';
import { nameOfChallenge } from './challenge.ts';
import { bestOf, FIGURE_NAMES, figuresOf, formatFigure, isBetter, type Figures, type GameFigures } from './figures.ts';
import { Records } from './records.ts';

const ORDINARY = 'game';

interface Played extends GameFigures {
  /** The challenge's name, or `game` for an ordinary one, as in `GameRecord.played`. */
  readonly name: string;
}

export class Bests {
  readonly records: Records;
  /** By replay. One that cannot be played has no figures. */
  readonly #played = new Map<string, Played>();
  /** The Top Ten's replays, which hold the bests of someone who played before figures were kept. */
  #ranked: readonly string[] = [];

  constructor(
    private readonly book: ChallengeBook,
    private readonly system: System,
    private readonly topTen: () => TopTen,
  ) {
    this.records = new Records(system, book.recordsFile);
  }

  /** Never rejects. The Top Ten reports any fault of its own files. */
  async load(): Promise<void> {
    await this.records.load();
    const path = this.topTen().path + REPLAYS_SUFFIX;
    const entries = await this.system.disk
      .read(path)
      .then((bytes) => readReplayFile(bytes, path))
      .catch(() => []);
    const ranked = entries.toSorted((one, other) => other.score - one.score).slice(0, TOP_TEN);
    for (const { replay } of ranked.filter((entry) => !this.#played.has(entry.replay))) {
      await this.system.yieldToHost();
      this.#play(replay);
    }
    this.#ranked = ranked.map(({ replay }) => replay);
  }

  /** Keeps every daily game, the first win of a puzzle, and any other game that sets a best. */
  keep(replay: string, score: number): void {
    const { name, counted } = this.#play(replay);
    const others = this.#othersLike(replay);
    const isBest = FIGURE_NAMES.some((figure) => isBetter(figure, counted[figure], bestOf(figure, others)));
    const isFirst = name.startsWith('puzzle') && !this.records.all.some(({ played }) => played === name);
    const isNew = !this.records.all.some((record) => record.replay === replay);
    if (isNew && (isBest || isFirst || name.startsWith('daily')))
      this.records.add({ played: name, score, figures: counted, replay });
  }

  /** The score of an ordinary game. */
  scoreOf(replay: string): number {
    return this.#play(replay).shown.score ?? 0;
  }

  /** A label, the figure, and how it compares. */
  rowsFor(replay: string, isCounted = true): CardCell[][] {
    const [{ shown, counted }, others] = [this.#play(replay), this.#othersLike(replay)];
    const labels = { time: 'Time', score: 'Score', ...this.book.labels };
    return FIGURE_NAMES.filter((name) => name in shown).map((name) => {
      const best = bestOf(name, others);
      const isNewBest = isCounted && isBetter(name, counted[name], best);
      const comparison = isNewBest ? 'new best' : best ? `best ${formatFigure(name, best)}` : '';
      return [
        { text: labels[name], tone: 'plain' },
        { text: formatFigure(name, shown[name]!), tone: 'figure' },
        { text: comparison, tone: isNewBest ? 'good' : 'dim' },
      ];
    });
  }

  /** The figures of the player's other games of the same kind. */
  #othersLike(replay: string): Figures[] {
    const kindOf = (name: string): string => name.split(' ')[0].replace('rematch', ORDINARY);
    const { name, shown } = this.#play(replay);
    const records = this.records.all.filter(
      (record) => kindOf(record.played) === kindOf(name) && record.replay !== replay,
    );
    const figures = records.map((record) => record.figures);
    if (kindOf(name) !== ORDINARY) return figures;
    // This very game may be in the Top Ten by now.
    const scores = this.topTen().scores.entries.filter(({ score }) => score !== shown.score);
    const ranked = this.#ranked.filter((each) => each !== replay).map((each) => this.#play(each).counted);
    return [...figures, ...scores, ...ranked];
  }

  #play(replay: string): Played {
    const known = this.#played.get(replay);
    if (known) return known;
    try {
      const { challenge } = rulesOf(this.book, readReplay(replay));
      this.#played.set(replay, {
        name: challenge ? nameOfChallenge(challenge) : ORDINARY,
        ...figuresOf(this.book, replay),
      });
    } catch {
      this.#played.set(replay, { name: ORDINARY, shown: {}, counted: {} });
    }
    return this.#played.get(replay)!;
  }
}
