import type { Input } from '../../system/input.ts';
import type { Key } from '../../system/keys.ts';
import type { Machine } from '../../system/machine.ts';
import type { Features } from '../features.ts';
import type { Runner } from '../runner/runner.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import type { ToolbarActions } from '../ui/toolbar.ts';

/** What a finger, a gamepad or the sheet of commands can do to an element. */
export interface InputHost extends ToolbarActions {
  readonly ui: ShadowUi;
  /** The element that has the game: this one, unless it is a mirror. */
  readonly owner: { readonly element: HTMLElement; readonly runner: Runner; readonly features: Features };
  /** The machine, for its status and its bindings. Input goes through `input`. */
  readonly machine: Machine | undefined;
  /** Whether the player may open the list of replays. */
  readonly hasReplays: boolean;
  /** Whether too little of the element is in view for it to be played. */
  readonly isScrolledAway: boolean;
  /** Presses a key as the keyboard does, so that F2, F3 and F4 work. Returns whether the key was taken. */
  keyDown(key: Key): boolean;
  /** The words on the screen. */
  text(): string | undefined;
  /** Gives an input straight to the game. Returns whether the game took it. */
  input(input: Input): boolean;
  /** Goes to the next display mode, or with -1 to the one before, as the player's own choice. */
  stepMode(step: 1 | -1): void;
  /** Releases everything that is held down, and pauses the game. */
  focusLost(): void;
  /** Starts the sound. Browsers allow that only during a gesture. */
  wakeSound(): void;
  /** Draws the game and its controls again. */
  refresh(): void;
}

/** A way to play other than the keyboard. Each is made with a signal, and frees all that it has when that aborts. */
export interface InputDevice {
  /** Brings the device's controls up to date, after each frame. */
  show(machine: Machine): void;
  /** Releases all that the device holds down, since no event will report that it has come up. */
  release(): void;
}
