/** Plays a recorded game by its rules, with no picture. */
import { messageOf } from '../errors.ts';
import type { Outcome } from '../system.ts';
import { Timeline } from '../timeline.ts';
import { readReplay, refusal, REPLAY_LIMITS } from './read-replay.ts';
import type { RecordedGame, TimedRules } from './recorded-game.ts';

/** The rules of one recorded game. */
export interface ReplayRules<Game, Happening = unknown> {
  readonly tickMs: number;
  /** Throws the cause if the game cannot begin. */
  start(): Game;
  copy(game: Game): Game;
  /** Throws the cause if there is no such move. */
  move(game: Game, code: number): readonly Happening[];
  tick(game: Game): readonly Happening[];
  score(game: Game): number;
  /** Nothing, while the game goes on. */
  outcome(game: Game): 'won' | 'lost' | undefined;
}

/** What a replay truly comes to. One that stops before its game is over was `quit`. */
export interface ReplayResult {
  readonly score: number;
  readonly outcome: Outcome;
  /** The length of the game, in ticks of its rules. */
  readonly ticks: number;
  readonly seed: number;
  /** For a game that was played apart from the Top Ten: `sprint`, `daily 2026-12-30`, `puzzle 7` and the like. */
  readonly challenge?: string;
}

/** A game on its way through a recording. */
interface Run<Game, Happening> {
  readonly game: Game;
  ticks: number;
  /** Where the next move is in the recording. */
  next: number;
  /** What the latest tick, and the moves after it, brought about. */
  happenings: readonly Happening[];
}

/** A recorded game that has been played through once, and can now go to any tick at once. It starts at its end. */
export class Playback<Game, Happening = unknown> {
  readonly result: ReplayResult;
  readonly timeline: Timeline<Run<Game, Happening>, never>;

  /** Throws the cause unless the rules allow the whole recording. */
  constructor(
    readonly rules: ReplayRules<Game, Happening>,
    private readonly recorded: RecordedGame,
  ) {
    const { ticks, seed, moves } = recorded;
    if (ticks * rules.tickMs > REPLAY_LIMITS.hours * 3_600_000) throw refusal('it is over the limit of 12 hours');
    try {
      const start = { game: rules.start(), ticks: 0, next: 0, happenings: [] };
      this.#makeMoves(start);
      this.timeline = new Timeline(
        {
          copy: (run: Run<Game, Happening>) => ({ ...run, game: rules.copy(run.game) }),
          step: (run) => this.#step(run),
          isOver: (run) => run.ticks === ticks || rules.outcome(run.game) !== undefined,
        },
        start,
        { moves: [], position: ticks },
      );
    } catch (error) {
      throw refusal(messageOf(error).replace(/^The /, 'the '));
    }
    const end = this.timeline.state;
    if (end.ticks < ticks || end.next < moves.length) throw refusal('it goes on after its game is over');
    this.result = { score: rules.score(end.game), outcome: rules.outcome(end.game) ?? 'quit', ticks, seed };
  }

  #step(run: Run<Game, Happening>): void {
    run.happenings = this.rules.tick(run.game);
    run.ticks++;
    this.#makeMoves(run);
  }

  #makeMoves(run: Run<Game, Happening>): void {
    const [{ rules }, { moves }] = [this, this.recorded];
    for (; moves[run.next] === run.ticks && !rules.outcome(run.game); run.next += 2) {
      const more = rules.move(run.game, moves[run.next + 1]);
      if (more.length > 0) run.happenings = [...run.happenings, ...more];
    }
  }
}

/** Reads a replay, and throws the cause unless it is one of that game. */
export function readReplayOf(game: string, replay: string): RecordedGame {
  const recorded = readReplay(replay);
  if (recorded.game !== game) throw refusal(`it is of the game "${recorded.game.slice(0, 40)}", not "${game}"`);
  return recorded;
}

/** For a game that is plain data with a score. */
export function replayRules<Game extends { score: number }, Move extends string, Happening>(
  rules: TimedRules<Game, Move, Happening>,
  { seed, options }: RecordedGame,
): ReplayRules<Game, Happening> {
  return {
    ...rules,
    start: () => rules.newGame(seed, ...options),
    copy: (game) => structuredClone(game),
    move(game, code) {
      if (code >= rules.moves.length) throw new Error(`it holds the unknown move ${code}`);
      return rules.move(game, rules.moves[code]);
    },
    score: ({ score }) => score,
  };
}

/** Plays a recording of such a game, and returns its true result or throws the cause. */
export function resultOf<Game extends { score: number }, Move extends string>(
  rules: TimedRules<Game, Move, unknown>,
  recorded: RecordedGame,
): ReplayResult {
  return new Playback(replayRules(rules, recorded), recorded).result;
}
