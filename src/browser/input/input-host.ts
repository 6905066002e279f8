import type { Key } from '../../system/keys.ts';
import type { Machine } from '../../system/machine.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import type { ToolbarActions } from '../ui/toolbar.ts';

/** What a finger, a gamepad or the sheet of commands can do to an element. */
export interface InputHost extends ToolbarActions {
  readonly ui: ShadowUi;
  readonly machine: Machine | undefined;
  /** As from the keyboard, so the element's own keys count. */
  keyDown(key: Key): boolean;
  /** To the game alone. */
  gameKeyDown(key: Key): boolean;
  keyUp(key: Key): void;
  focusLost(): void;
  wakeSound(): void;
  refresh(): void;
}

/** A way to play other than the keyboard. It frees all it has when its signal aborts. */
export interface InputDevice {
  /** A frame has been drawn. */
  show(machine: Machine): void;
  /** Nothing that is down now will be heard to come up. */
  release(): void;
}
