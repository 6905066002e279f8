import type { Game, GameOptions, Outcome } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import type { Replay } from '../rules/replay.ts';
import { startLevel } from '../rules/start-level.ts';
import { Timeline } from './timeline.ts';

/** What the rules are given on a tick: a move code, 0 to clear the pending one, or undefined to leave it. */
export type Input = number | undefined;

/** One try at a level. It keeps every tick's input, so it can go back and play on from anywhere. */
export class Attempt extends Timeline {
  readonly options: GameOptions;
  readonly inputs: Input[];
  /** Rewind or slow motion has been used. */
  assisted = false;

  /** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
  constructor(level: Level, options: GameOptions, inputs: Input[] = []) {
    super(new LoggedRun(startLevel(level, options), inputs, 0));
    this.options = options;
    this.inputs = inputs;
  }

  play(input: Input): void {
    if (this.outcome !== 'playing') return;
    this.forgetFuture();
    this.inputs.length = this.position;
    this.inputs.push(input);
    this.step();
  }

  rewind(ticks: number): void {
    if (this.position === 0) return;
    this.assisted = true;
    this.seek(Math.max(this.position - ticks, 0));
  }
}

class LoggedRun implements Replay {
  constructor(
    readonly game: Game,
    private readonly inputs: readonly Input[],
    private next: number,
  ) {}

  run(ticks = this.inputs.length - this.next): Outcome {
    let outcome: Outcome = 'playing';
    for (let left = ticks; left > 0; left--) outcome = this.game.tick(this.inputs[this.next++]);
    return outcome;
  }

  copy(): Replay {
    return new LoggedRun(this.game.copy(), this.inputs, this.next);
  }
}
