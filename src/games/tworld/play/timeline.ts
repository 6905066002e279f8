import type { System } from '../../../system/game.ts';
import type { Game, Outcome } from '../rules/game.ts';
import type { Replay } from '../rules/replay.ts';
import { TICKS_PER_BREATH } from './verify.ts';

/** With more than this, every other one goes, so that days of play take no more memory than an hour. */
const MOST_CHECKPOINTS = 512;
const FIRST_SPACING = 128;

/** A replay that can go to any of its ticks, back or forth, from copies that it keeps along the way. */
export class Timeline {
  #replay: Replay;
  #position = 0;
  #outcome: Outcome = 'playing';
  /** The nth is the replay after n times `#spacing` ticks. */
  #checkpoints: Replay[];
  #spacing = FIRST_SPACING;

  constructor(start: Replay) {
    this.#replay = start;
    this.#checkpoints = [start.copy()];
  }

  /** How many ticks have run. */
  get position(): number {
    return this.#position;
  }

  get outcome(): Outcome {
    return this.#outcome;
  }

  get game(): Game {
    return this.#replay.game;
  }

  step(): void {
    if (this.#outcome !== 'playing') return;
    this.#outcome = this.#replay.run(1);
    const isDue = ++this.#position === this.#checkpoints.length * this.#spacing;
    if (!isDue || this.#outcome !== 'playing') return;
    this.#checkpoints.push(this.#replay.copy());
    if (this.#checkpoints.length <= MOST_CHECKPOINTS) return;
    this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }

  /** Goes toward a position, running at most `budget` ticks. Returns whether it is there, or at the end before it. */
  seek(target: number, budget = Infinity): boolean {
    const index = Math.min(Math.floor(target / this.#spacing), this.#checkpoints.length - 1);
    if (target < this.#position || index * this.#spacing > this.#position) {
      this.#replay = this.#checkpoints[index].copy();
      this.#position = index * this.#spacing;
      this.#outcome = 'playing';
    }
    const isThere = (): boolean => this.#position >= target || this.#outcome !== 'playing';
    for (let left = budget; left > 0 && !isThere(); left--) this.step();
    return isThere();
  }

  /** Saves their memory. The next seek back makes them again. */
  forgetCheckpoints(): void {
    this.#checkpoints.length = 1;
  }

  /** The same for a budget of real time, of which it may take a few milliseconds more. */
  seekFor(target: number, budgetMs: number, clock: Pick<System, 'now'>): boolean {
    const deadline = clock.now() + budgetMs;
    let isThere;
    do isThere = this.seek(target, TICKS_PER_BREATH);
    while (!isThere && clock.now() < deadline);
    return isThere;
  }

  /** For when what follows this position is about to go differently. */
  forgetFuture(): void {
    this.#checkpoints.length = Math.min(this.#checkpoints.length, Math.floor(this.#position / this.#spacing) + 1);
  }
}
