import type { Input } from '../../system/input.ts';
import type { Machine } from '../../system/machine.ts';
import type { FeatureHost } from '../feature.ts';

/** What a finger, a gamepad or the sheet of commands can do to an element. */
export interface InputHost extends FeatureHost {
  /** The machine, for its status and its bindings. Input goes through `input`. */
  readonly machine: Machine | undefined;
  /** Whether too little of the element is in view for it to be played. */
  readonly isScrolledAway: boolean;
  /** The words on the screen. */
  text(): string | undefined;
  /** Gives an input straight to the game. Returns whether the game took it. */
  input(input: Input): boolean;
  /** Goes to the next display mode, or with -1 to the one before, as the player's own choice. */
  stepMode(step: 1 | -1): void;
}

/** A way to play other than the keyboard. Each is made with a signal, and frees all that it has when that aborts. */
export interface InputDevice {
  /** Brings the device's controls up to date, after each frame. */
  show(machine: Machine): void;
  /** Releases all that the device holds down, since no event will report that it has come up. */
  release(): void;
}
