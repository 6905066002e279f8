import type { Video } from '../hardware/video.ts';
import type { Input } from './input.ts';
import { Machine, type Listener } from './machine.ts';

/** Runs work that reaches the program, and gives nothing if that faults. */
type Guard = (work: () => boolean) => boolean | undefined;

/** Another screen on a machine's very program, in a mode of its own. Only that machine keeps the time. */
export class MirrorMachine extends Machine {
  readonly #guard: Guard;
  #isPlugged = true;
  #lastFrame: Video | undefined;

  /** `listener` hears only of what concerns this screen. */
  constructor(original: Machine, listener: Listener = () => {}, guard: Guard = (work) => work()) {
    super(original, listener);
    this.#guard = guard;
  }

  /** Leaves the program to its other screens. This one keeps its last frame, and can only let go of what it holds. */
  unplug(): void {
    this.#isPlugged = false;
  }

  override get held(): boolean {
    return super.held;
  }

  override set held(_: boolean) {}

  override advance(): void {}

  /** The sound chip and the options are the original's, so the program hears of no change to a mirror's. */
  override input(input: Input): boolean {
    if (input.type === 'mode' || input.type === 'tooltypes') return false;
    const isRelease = input.type === 'key-up' || input.type === 'release';
    return (this.#isPlugged || isRelease) && this.#guard(() => super.input(input)) === true;
  }

  override draw(frameMs?: number): Video {
    if (this.#isPlugged || !this.#lastFrame) this.#lastFrame = super.draw(frameMs);
    return this.#lastFrame;
  }
}
