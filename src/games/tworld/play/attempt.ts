import { Timeline, type MoveLog, type Rules } from '../../../system/index.ts';
import type { Game, Outcome } from '../rules/game.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import type { Replay } from '../rules/replay.ts';
import { startLevel } from '../rules/start-level.ts';

/** A tick's input is a move code, 0 to clear the pending move, or this to leave that as it is. */
export const KEEP_PENDING = -1;

/** One try at a level: how it began, and every tick's input, so that it can go back and play on from anywhere. */
export interface Attempt {
  /** Of the level's bytes, so that the attempt is never taken up on a level that has changed. */
  hash: number;
  seed: number;
  stepping: number;
  slideDirection: number;
  pedantic: boolean;
  /** Rewind or slow motion has been used. */
  assisted: boolean;
  log: MoveLog<number>;
}

/** A game on its way. With a `replay`, its moves come from a solution and not from the log. */
interface Run {
  readonly game: Game;
  readonly replay?: Replay;
  outcome: Outcome;
}

export type LevelTimeline = Timeline<Run, number>;

const RULES: Rules<Run, number> = {
  copy(run) {
    const replay = run.replay?.copy();
    return { game: replay?.game ?? run.game.copy(), replay, outcome: run.outcome };
  },
  step(run, input) {
    run.outcome = run.replay?.run(1) ?? run.game.tick(input === KEEP_PENDING ? undefined : input);
  },
  isOver: ({ outcome }) => outcome !== 'playing',
};

/** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
export function attemptTimeline(level: Level, ruleset: Ruleset, attempt: Attempt): LevelTimeline {
  return new Timeline(RULES, { game: startLevel(level, { ...attempt, ruleset }), outcome: 'playing' }, attempt.log);
}

export function replayTimeline(replay: Replay, log: MoveLog<number>): LevelTimeline {
  return new Timeline(RULES, { game: replay.game, replay, outcome: 'playing' }, log);
}
