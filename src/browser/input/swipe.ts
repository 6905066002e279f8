import type { Pad, Way } from '../../system/pad.ts';
import { waysOf } from './directions.ts';
import type { CommandSender } from './command-sender.ts';
import { TAP_PIXELS } from './pointer.ts';

/** How far a finger goes for each step. */
const STEP_PIXELS = 22;
/** On a rocker pad, the commands for up and down cannot be taken back, so they need this longer stroke. */
const FLICK_PIXELS = 40;

/** One finger's stroke over the picture, turned into commands as the pad's shape says. */
export class Swipe {
  readonly #pad: Pad;
  readonly #sender: CommandSender;
  /** Where the last step was taken. */
  #x: number;
  #y: number;
  #isTap = true;
  #isSpent = false;
  #held: Way | undefined;

  constructor(landing: PointerEvent, pad: Pad, sender: CommandSender) {
    [this.#x, this.#y] = [landing.clientX, landing.clientY];
    this.#pad = pad;
    this.#sender = sender;
  }

  move({ clientX, clientY }: PointerEvent): void {
    const { shape, ways } = this.#pad;
    const [dx, dy] = [clientX - this.#x, clientY - this.#y];
    if (Math.hypot(dx, dy) > TAP_PIXELS) this.#isTap = false;
    const [way] = waysOf(dx, dy, 'cross');
    const isUpright = way === 'up' || way === 'down';
    const isFlick = shape === 'rocker' && isUpright;
    const distance = Math.abs(isUpright ? dy : dx);
    if (this.#isSpent || distance < (isFlick ? FLICK_PIXELS : STEP_PIXELS)) return;

    const steps = isFlick ? 1 : Math.floor(distance / STEP_PIXELS);
    // What is left over counts towards the next step, so that the piece keeps pace with the finger.
    this.#x = isUpright ? clientX : this.#x + Math.sign(dx) * steps * STEP_PIXELS;
    this.#y = isUpright ? this.#y + Math.sign(dy) * steps * STEP_PIXELS : clientY;
    this.#isSpent = isFlick;
    if (shape === 'compass') this.#hold(way);
    else for (let step = 0; step < steps; step++) this.#sender.tap(ways[way]);
  }

  /** A tap is a click too. If that click has led to a screen with another `pad`, the tap has done its work. */
  lift({ clientX, clientY }: PointerEvent, pad: Pad | undefined): void {
    this.cancel();
    const isTap = this.#isTap && Math.hypot(clientX - this.#x, clientY - this.#y) <= TAP_PIXELS;
    if (isTap && pad?.tap && pad.tap === this.#pad.tap) this.#sender.tap(pad.tap);
  }

  cancel(): void {
    this.#sender.release('Swipe');
  }

  #hold(way: Way): void {
    if (way === this.#held) return;
    this.#held = way;
    this.#sender.release('Swipe');
    this.#sender.press('Swipe', this.#pad.ways[way]);
  }
}
