/** What a host gives a machine, and what the machine makes of it for a program. All of it is plain data. */
import type { Key } from './keys.ts';
import type { Way } from './pad.ts';

/** The mouse or a finger: where it is, in shares of the picture's width and height, and which buttons are down. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly right: boolean;
}

/** The inputs that a machine passes on to its program unchanged. */
type Signal =
  /** The key or button that a press named as its source has come up. */
  | { readonly type: 'release'; readonly source: string }
  /** `pause` stops a game in play, as its pause key would, and releases every key. */
  | { readonly type: 'pause' | 'resume' }
  /** The player has walked away, so the game is to end, and a high score is to be kept under whatever name it has. */
  | { readonly type: 'abandon' }
  /** The display mode has changed, and with it perhaps the sound chip. The machine gives this itself. */
  | { readonly type: 'mode' }
  /** Something other than the program has written or removed a file. */
  | { readonly type: 'disk' }
  /** The host could not put what the program last copied on the clipboard. */
  | { readonly type: 'uncopied' }
  /** The player wants to play the pieces of this replay, which the game has already played through. */
  | { readonly type: 'rival'; readonly replay: string }
  /** A shell's call is over, and printed this. */
  | { readonly type: 'returned'; readonly output: string }
  /** A program that takes this input reports bad tooltypes itself. */
  | { readonly type: 'tooltypes'; readonly tooltypes: string };

/** What `Machine.input` takes. A `press` gives a command by its name, as an on-screen or gamepad button does. */
export type Input =
  | { readonly type: 'key-down' | 'key-up'; readonly key: Key }
  | { readonly type: 'press'; readonly command: string; readonly source: string }
  | ({ readonly type: 'pointer' } & Pointer)
  | Signal;

/** What the arrows, Enter, Esc, Backspace, Home, End and C mean in every program's prompts, lists and menus. */
export type StandardCommand = Way | 'accept' | 'cancel' | 'erase' | 'first' | 'last' | 'copy';

/** A key or button going down, with all that it can mean. Each scene takes the meaning that it has a use for. */
export interface Press<Command extends string = string> {
  readonly type: 'press';
  /** Names what is down, so that its release can be known. */
  readonly source: string;
  readonly device: 'keyboard' | 'keypad' | 'wheel' | 'button';
  /** The game's command that the player has bound to it. */
  readonly command?: Command;
  /** The player cannot rebind these. */
  readonly standard?: StandardCommand;
  /** The character that it types, or nothing. */
  readonly text: string;
  /** The digit on the key, even on a layout that needs Shift to type it. */
  readonly digit?: number;
  /** Whether it answers "Press any key". The keys that work the browser or the computer do not. */
  readonly isAnyKey: boolean;
  /** It has been held down, and this is not its first press. */
  readonly repeat: boolean;
  readonly shift: boolean;
  readonly ctrl: boolean;
}

/** A mouse button is `pressed` or `released` in the one event in which it changes. */
export type ButtonState = 'up' | 'pressed' | 'down' | 'released';

/** The pointer, by what it points at. A program never learns where on the screen that is. */
export interface Pointing<Target = unknown> {
  readonly type: 'pointer';
  /** What the screen named the hotspot under the pointer, or the one that is being dragged. */
  readonly target?: Target;
  /** Where the pointer is, in shares of the hotspot's width and height. A drag may leave the range 0 to 1. */
  readonly x: number;
  readonly y: number;
  readonly isDragging: boolean;
  readonly left: ButtonState;
  readonly right: ButtonState;
}

/** What a program is given. */
export type ProgramInput<Command extends string = string, Target = unknown> =
  | Press<Command>
  | Pointing<Target>
  | Signal;

/** How the source of a press begins if a page has given it. Such a press must last until the game has seen it. */
export const FROM_PAGE = 'Page ';

/** The press of a button that stands for a command. */
export function buttonPress<Command extends string>(command: Command | undefined, source: string): Press<Command> {
  const plain = { text: '', repeat: false, shift: false, ctrl: false };
  return { type: 'press', source, device: 'button', command, isAnyKey: true, ...plain };
}
