/** Leads from the list of challenges through a game to its result. It loads when first wanted. */
import type { Press, StandardCommand } from '../input.ts';
import { randomBelow } from '../random.ts';
import { readReplayOf, resultOf } from '../replay/playback.ts';
import { startRecording, type RecordedGame, type TimedRules } from '../replay/recorded-game.ts';
import { writeReplay } from '../replay/write-replay.ts';
import { stepRound, stepWithin } from '../ui/steps.ts';
import { Bests } from './bests.ts';
import { rulesOf, type ChallengeBook, type Scored } from './book.ts';
import type { Card } from './card.ts';
import { dayAt, nameOfChallenge, optionsFor, seedOfDay, type Challenge } from './challenge.ts';
import type { ChallengeHost } from './loader.ts';
import { pageOf, PUZZLES_IN_ROW, unsolved, type Action, type Page } from './pages.ts';
import { progressIn } from './progress.ts';
import type { ChallengeInPlay, ChallengeMark, ChallengePage } from './state.ts';

/** A result waits this long after its game, so that the last move can be seen and keys meant for it choose nothing. */
const RESULT_TICKS = 90;

export class Challenges<Game extends Scored, Move extends string, Happening> {
  readonly bests: Bests;
  /** Resolves when the records have been read. It never rejects. */
  loading = Promise.resolve();
  /** The latest replay that `keep` was given. */
  #offered: string | undefined;

  /** `scenes` makes the game's own: its first screen, and one for a game in play. */
  constructor(
    private readonly book: ChallengeBook<Game, Move, Happening>,
    private readonly host: ChallengeHost,
    private readonly scenes: { home(): object; playing(game: Game, recorded: RecordedGame): object },
  ) {
    this.bests = new Bests(book, host.system, () => host.topTen());
    this.load();
  }

  load(): void {
    this.host.system.inBackground((this.loading = this.bests.load()));
  }

  rulesOf({ recorded }: ChallengeInPlay<Game>): TimedRules<Game, Move, Happening> {
    return rulesOf(this.book, recorded!).rules;
  }

  /** The line that tells how a challenge in play stands. */
  noteOn({ game, recorded, challenge: mark }: ChallengeInPlay<Game>): string {
    const { challenge, rules } = rulesOf(this.book, recorded!);
    return progressIn(this.book, challenge!, { game, ms: recorded!.ticks * rules.tickMs, ...mark });
  }

  /** Goes to a page, or starts a game, unless one is under way. */
  open(action: Action): void {
    if (!this.host.program.status.inProgress) this.#act(action);
  }

  /** Plays a replay's pieces, now or else from the list once the game that is under way is over. */
  takeRival(replay: string): void {
    this.host.program.state.rival = replay;
    this.open('rival');
  }

  /** Keeps the figures of an ordinary game, if any is a best. */
  keep(replay: string, score: number): void {
    this.#offered = replay;
    const keeping = this.loading.then(() => this.bests.keep(replay, score));
    this.host.system.inBackground(keeping);
  }

  /** A saved game comes back with a pause, and the reload may have come before its last game's record was saved. */
  onPause(): void {
    const { lastGame } = this.host.program.state;
    if (lastGame && lastGame !== this.#offered) this.keep(lastGame, this.bests.scoreOf(lastGame));
  }

  /** Ends a challenge, whether or not its game is over. */
  finish({ game, recorded, challenge: mark }: ChallengeInPlay<Game>): void {
    const { challenge, rules } = rulesOf(this.book, recorded!);
    const [{ kind }, replay] = [challenge!, writeReplay(recorded!)];
    const outcome = rules.outcome(game) ?? 'quit';
    if (kind === 'tutorial' && outcome === 'quit') return this.#act('leave');
    const ended = { game, recorded: recorded!, challenge: mark!, ticks: outcome === 'quit' ? RESULT_TICKS : 0 };
    this.#show({ name: 'challenges', page: 'result', chosen: 0, ended });
    if (kind === 'tutorial' || (kind === 'puzzle' && outcome !== 'won')) return;
    if (kind === 'daily' ? game.score > 0 : isOwnGame(challenge!, mark!)) this.keep(replay, game.score);
    this.host.system.ended(game.score, outcome, { replay, challenge: nameOfChallenge(challenge!) });
  }

  tick({ ended }: ChallengePage<Game>): void {
    if (ended && ended.ticks < RESULT_TICKS) ended.ticks++;
  }

  /** Nothing, while a result is waiting. */
  cardOf(scene: ChallengePage<Game>): Card | undefined {
    return isWaiting(scene) ? undefined : { ...this.#pageOf(scene).card, chosen: scene.chosen };
  }

  /** `meanings` gives what the game's own commands stand for here. Returns whether the press was taken. */
  press(
    scene: ChallengePage<Game>,
    press: Press,
    meanings: Readonly<Partial<Record<string, StandardCommand>>>,
  ): boolean {
    const meant = (press.standard !== 'copy' && press.standard) || meanings[press.command ?? ''];
    if (!meant || isWaiting(scene)) return meant !== undefined;
    const { actions, back } = this.#pageOf(scene);
    const way = { up: -1, left: -1, down: 1, right: 1, first: -Infinity, last: Infinity }[meant as string];
    const isAcrossRows = scene.page === 'puzzles' && (meant === 'up' || meant === 'down');
    if (way && (isAcrossRows || !Number.isFinite(way)))
      scene.chosen = stepWithin(scene.chosen, way * PUZZLES_IN_ROW, actions.length);
    else if (way) scene.chosen = stepRound(scene.chosen, way, actions.length);
    else if (!press.repeat && meant === 'accept') this.pick(scene, scene.chosen);
    else if (!press.repeat) this.#act(back, scene);
    return true;
  }

  pick(scene: ChallengePage<Game>, choice: number): void {
    const action = this.#pageOf(scene).actions.at(choice);
    if (action) this.#act(action, scene);
  }

  #pageOf(scene: ChallengePage<Game>): Page {
    const { system, program } = this.host;
    const isCounted =
      !scene.ended || isOwnGame(rulesOf(this.book, scene.ended.recorded).challenge!, scene.ended.challenge);
    return pageOf(scene, {
      book: this.book,
      records: this.bests.records.all,
      today: dayAt(system.date()),
      hasRival: program.state.rival !== undefined,
      figureRows: (replay) => this.bests.rowsFor(replay, isCounted),
    });
  }

  #act(action: Action, from?: ChallengePage<Game>): void {
    const [{ book }, { state }] = [this, this.host.program];
    if (typeof action === 'object') {
      const { kind, number } = action;
      const seed = kind === 'daily' ? seedOfDay(number) : kind === 'sprint' ? randomBelow(state.seeds, 2 ** 32) : 0;
      this.#start(seed, optionsFor(action, book.options[kind]!), {});
    } else if (action === 'same pieces') {
      const { recorded, challenge } = from!.ended!;
      this.#start(recorded.seed, recorded.options, challenge);
    } else if (action === 'rival') {
      this.#startAgainst(state.rival!);
    } else if (action === 'leave') {
      state.scenes = [this.scenes.home()];
    } else {
      const [first = 1] = action === 'puzzles' ? unsolved({ book, records: this.bests.records.all }) : [];
      this.#show({ name: 'challenges', page: action, chosen: first - 1 });
      // Another tab may have added to the records.
      this.load();
    }
  }

  #startAgainst(replay: string): void {
    const { book } = this;
    delete this.host.program.state.rival;
    const recorded = readReplayOf(book.id, replay);
    const { challenge, rules } = rulesOf(book, recorded);
    const { score, outcome, ticks } = resultOf(rules, recorded);
    // An old replay may leave out options that have their usual values.
    const own = book.options.sprint!.map((usual, at) => recorded.options[at] ?? usual);
    const time = outcome === 'won' ? ticks * rules.tickMs : 0;
    const toBeat = { sprint: time, daily: score, rematch: score }[(challenge?.kind ?? 'rematch') as string];
    this.#start(recorded.seed, optionsFor(challenge ?? { kind: 'rematch', number: 0 }, own), { toBeat });
  }

  #start(seed: number, options: readonly number[], challenge: ChallengeMark): void {
    const { program, system } = this.host;
    const recorded = startRecording(this.book.id, seed, ...options);
    const game = rulesOf(this.book, recorded).rules.newGame(seed, ...options);
    program.state.scenes = [{ ...this.scenes.playing(game, recorded), challenge }];
    delete program.state.lastGame;
    system.scored(0);
  }

  #show(page: ChallengePage<Game>): void {
    this.host.program.state.scenes = [page];
  }
}

function isWaiting({ ended }: ChallengePage<unknown>): boolean {
  return ended !== undefined && ended.ticks < RESULT_TICKS;
}

/** Pieces that have been seen in a replay set no best, unless they are the same for everyone anyway. */
function isOwnGame({ kind }: Challenge, { toBeat }: ChallengeMark): boolean {
  return kind === 'sprint' ? toBeat === undefined : kind !== 'rematch';
}
