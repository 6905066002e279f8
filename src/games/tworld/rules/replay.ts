import type { Game, GameOptions, Outcome, Solution } from './game.ts';
import type { Level } from './level.ts';
import { TICK_LIMIT } from './moves.ts';
import { startLevel } from './start-level.ts';

export interface Replay {
  /** The game that the moves are passed to: for looking at, not for ticking. */
  readonly game: Game;
  /** Runs that many ticks, or to the end. A replay that outlasts its solution's time is lost. */
  run(ticks?: number): Outcome;
  copy(): Replay;
}

/** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
export function startReplay(
  level: Level,
  solution: Solution,
  { ruleset, pedantic }: Pick<GameOptions, 'ruleset' | 'pedantic'>,
): Replay {
  const { seed, stepping, slideDirection } = solution;
  return new RunningReplay(startLevel(level, { ruleset, pedantic, seed, stepping, slideDirection }), solution);
}

class RunningReplay implements Replay {
  readonly game: Game;
  private readonly solution: Solution;
  private nextTick = 0;
  private nextMove = 0;
  private outcome: Outcome = 'playing';

  constructor(game: Game, solution: Solution) {
    this.game = game;
    this.solution = solution;
  }

  run(ticks = TICK_LIMIT): Outcome {
    const { game } = this;
    const { moves } = this.solution;
    const end = Math.min(this.nextTick + ticks, TICK_LIMIT);
    let { nextTick: tick, nextMove, outcome } = this;
    for (; tick < end && outcome === 'playing'; tick++) {
      const dueTick = nextMove < moves.length ? moves[nextMove].tick : -1;
      if (dueTick === tick) outcome = game.tick(moves[nextMove++].code);
      // A move whose tick has gone by can never be passed, and nor can those after it.
      else outcome = dueTick < tick && game.clock > this.solution.ticks ? 'lost' : game.tick();
    }
    this.nextTick = tick;
    this.nextMove = nextMove;
    this.outcome = tick === TICK_LIMIT && outcome === 'playing' ? 'lost' : outcome;
    return this.outcome;
  }

  copy(): Replay {
    return Object.assign(new RunningReplay(this.game, this.solution), this, { game: this.game.copy() });
  }
}
