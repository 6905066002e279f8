/** The contract between a game and the machine that it runs on. */
import type { Adapter } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import type { GameDisk } from './disk.ts';
import type { Binding, Key } from './keys.ts';
import type { Tune } from './sound.ts';
import type { Surface } from './surface/index.ts';

export type Outcome = 'won' | 'lost' | 'quit';

/** A part of the command line, for help. */
export interface Switch {
  readonly form: string;
  readonly help: string;
}

export interface Game {
  readonly id: string;
  readonly title: string;
  readonly defaultAdapter: Adapter;
  readonly bindings: readonly Binding[];
  readonly switches: readonly Switch[];
  /** The on-screen buttons: the name of the key that each presses, and its label. */
  readonly pad: readonly { readonly key: string; readonly label: string }[];
  /** Rejects with a message for the player, such as the usage, if it cannot start. */
  launch(system: System): Promise<Program>;
}

/** What a running program is given. */
export interface System {
  readonly args: string;
  readonly adapter: Adapter;
  readonly seed: number;
  readonly disk: GameDisk;
  play(tune: Tune): void;
  scored(score: number): void;
  ended(score: number, outcome: Outcome): void;
  /** Tells the player of a problem that does not stop the program. */
  report(message: string): void;
  /** Lets disk work finish while the program goes on. A failure is reported. */
  inBackground(work: Promise<void>): void;
}

/** A running game. It learns the mode only from the surface that it is asked to draw on. */
export interface Program {
  readonly tickMs: number;
  readonly firstMode: string;
  readonly startsMonochrome: boolean;
  /** What the pens of its inks stand for. */
  readonly colours: readonly Rgb[];
  readonly paused: boolean;
  /** Whether it is asking for typed text, which may come from an input method or a soft keyboard. */
  readonly wantsText: boolean;
  tick(): void;
  /** Returns whether the program took the key. */
  keyDown(key: Key): boolean;
  keyUp(key: Key): void;
  /** Pauses a game in play, as its pause key would, and releases every key. */
  pause(): void;
  resume(): void;
  /** Something other than the program has written or removed a file. */
  diskChanged(): void;
  draw(surface: Surface): void;
  /** A copy of everything that decides what happens next. */
  snapshot(): unknown;
}
