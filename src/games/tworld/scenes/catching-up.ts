import type { Key } from '../../../system/keys.ts';
import type { Command } from '../keys.ts';
import type { Attempt } from '../play/attempt.ts';
import { momentOf } from '../play/motion.ts';
import type { SavedAttempt } from '../play/saved-attempt.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Offer } from '../screens/status.ts';
import { isBack } from './menu.ts';
import type { Scene } from './scene.ts';
import type { Tour } from './tour.ts';

/** Real time before the first frame, and then for each frame's share. */
const FIRST_MS = 150;
const SHARE_MS = 30;

/** Plays a saved game again as far as it had got. That may be days, so it is done a little on each frame. */
export class CatchingUpScene implements Scene {
  readonly offers: readonly Offer[] = [['back', 'Stop here', 'Esc']];
  readonly #tour: Tour;
  readonly #attempt: Attempt;
  #hasBreathed = false;

  constructor(
    tour: Tour,
    attempt: Attempt,
    readonly saved: SavedAttempt,
  ) {
    this.#tour = tour;
    this.#attempt = attempt;
  }

  /** Gives way to the paused game once it is there. */
  catchUp(budgetMs = FIRST_MS): void {
    const [attempt, { system }] = [this.#attempt, this.#tour.stage];
    this.#hasBreathed = false;
    if (!attempt.seekFor(attempt.inputs.length, budgetMs, system)) return;
    if (attempt.outcome === 'playing') this.#tour.play(attempt).pause();
    else this.#tour.finish(attempt);
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    if (!isBack(command, key)) return false;
    // To play on from an earlier tick is to rewind.
    this.#attempt.assisted = true;
    this.#tour.play(this.#attempt).pause();
    return true;
  }

  tick(): void {
    if (this.#hasBreathed) this.catchUp(SHARE_MS);
  }

  draw(canvas: Canvas): void {
    this.#hasBreathed = true;
    const { position, inputs } = this.#attempt;
    const card = { heading: 'Catching up', text: `Tick ${position}\nof ${inputs.length}`, ink: canvas.inks.accent };
    this.#tour.draw(canvas, momentOf(this.#attempt), { words: [], card, hidden: this.#tour.ruleset === 'ms' }, false);
  }

  snapshot(): unknown {
    return { ...this.#tour.snapshot(), state: 'catching up', position: this.#attempt.position };
  }
}
