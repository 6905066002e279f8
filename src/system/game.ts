/** The contract between a game and the machine that it runs on. */
import type { Adapter, GraphicsMode } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import type { GameDisk } from './disk.ts';
import type { Keymap } from './keymap.ts';
import type { Binding, Key } from './keys.ts';
import type { Pad } from './pad.ts';
import type { Sound } from './sound/sound.ts';
import type { Surface } from './surface/index.ts';

export type Outcome = 'won' | 'lost' | 'quit';

/** A part of the command line, for help. */
export interface Switch {
  readonly form: string;
  readonly help: string;
}

/** The mouse or a finger: where it is, in shares of the picture's width and height, and which buttons are down. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly right: boolean;
}

export interface Game {
  readonly id: string;
  readonly title: string;
  readonly defaultAdapter: Adapter;
  readonly bindings: readonly Binding[];
  readonly switches: readonly Switch[];
  /** Rejects with a message for the player, such as the usage, if it cannot start. */
  launch(system: System): Promise<Program>;
}

/** What a running program is given. */
export interface System {
  readonly args: string;
  readonly tooltypes: string;
  readonly adapter: Adapter;
  readonly seed: number;
  readonly disk: GameDisk;
  readonly keymap: Keymap;
  /** Real milliseconds, for measuring only: no game may go differently by it. */
  now(): number;
  /** Lets the host run in the midst of long work. */
  breathe(): Promise<void>;
  play(sound: Sound): void;
  /** Puts text on the player's clipboard. */
  copy(text: string): void;
  /** The host hears of it only if it has changed. */
  scored(score: number): void;
  ended(score: number, outcome: Outcome): void;
  /** The player has left the program itself. `output` is what it would print in a terminal. */
  exited(output: string): void;
  /** Tells the player of a problem that does not stop the program. */
  report(message: string): void;
  /** Lets disk work finish while the program goes on. A failure is reported. */
  inBackground(work: Promise<void>): void;
}

/** A running game. It learns the mode only from the surface that it is asked to draw on. */
export interface Program {
  readonly tickMs: number;
  readonly firstMode: string;
  /** The command line has asked for `firstMode`, so a remembered choice gives way. */
  readonly insistsOnMode?: boolean;
  readonly startsMonochrome: boolean;
  /** Asks the host to fill the screen, as soon as it may. */
  readonly wantsFullScreen?: boolean;
  /** Asks the host for an audio buffer of the usual size doubled that many times. */
  readonly audioBufferDoublings?: number;
  readonly paused: boolean;
  /** Whether it is asking for typed text, which may come from an input method or a soft keyboard. */
  readonly wantsText: boolean;
  readonly pad?: Pad;
  /** By command, the help for those that an option has given another meaning. */
  readonly meanings?: Readonly<Partial<Record<string, string>>>;
  /**
   * What the pens of its inks stand for in a mode: no more colours than it has registers. To change them, give
   * another array.
   */
  colours(mode: GraphicsMode): readonly Rgb[];
  tick(): void;
  /** Returns whether the program took the key. */
  keyDown(key: Key): boolean;
  keyUp(key: Key): void;
  /** Only a program that uses the mouse has this. The screen has just been drawn. */
  pointer?(pointer: Pointer): void;
  /** Whether a finger put down there drags something, and so is no swipe. */
  dragsAt?(x: number, y: number): boolean;
  /** The host has changed the tooltypes. A program that has this reports bad ones itself. */
  setTooltypes?(tooltypes: string): void;
  /** Pauses a game in play, as its pause key would, and releases every key. */
  pause(): void;
  resume(): void;
  /** Something other than the program has written or removed a file. */
  diskChanged(): void;
  draw(surface: Surface): void;
  /** The game in progress as data for JSON, or undefined if there is none. Later releases must still take it up. */
  save?(): unknown;
  /** Takes up what `save` gave, paused. Throws the cause, and changes nothing, if it cannot. */
  restore?(saved: unknown): void;
  /** A copy of everything that decides what happens next. */
  snapshot(): unknown;
}
