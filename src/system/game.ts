/** The contract between a game and the machine that it runs on. */
import type { Adapter, DisplayMode, GraphicsMode } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import type { GameDisk } from './disk.ts';
import type { ProgramInput } from './input.ts';
import type { Keymap } from './keymap.ts';
import type { Binding } from './keys.ts';
import type { Pad } from './pad.ts';
import type { Sound } from './sound/sound.ts';
import type { Surface } from './surface/index.ts';

export type Outcome = 'won' | 'lost' | 'quit';

/** A part of the command line, for help. */
export interface Switch {
  readonly form: string;
  readonly help: string;
}

/** The formats of a saved game. Format 1 held a part of the program's state, and format 2 holds all of it. */
export type SavedFormat = 1 | 2;

export interface SaveReader<State = unknown> {
  /** The state that a saved game stands for. `present` fills in what an older format lacks. Throws if it is damaged. */
  readSaved(stored: unknown, format: SavedFormat, present: State): State;
}

export interface Game<State = unknown> {
  readonly id: string;
  readonly title: string;
  readonly defaultAdapter: Adapter;
  /** The milliseconds from one of the program's ticks to the next. */
  readonly tickMs: number;
  readonly bindings: readonly Binding[];
  readonly switches: readonly Switch[];
  /** The command line without the parts that would change saved files or send results elsewhere, for use in links. */
  safeArgs?(args: string): string;
  /** Rejects with a message for the player, such as the usage, if the game cannot start. */
  launch(system: System): Promise<{ program: Program<State>; preferences: Preferences }>;
  /** Loads the reader of saved games, with its schemas. A start that has no game to take up does without them. */
  loadSaveReader(): Promise<SaveReader<State>>;
  /** Fetches what a mode is drawn with, if that is not here yet. Meanwhile, and if it fails, the mode must still draw. */
  loadArt?(mode: DisplayMode): Promise<void> | undefined;
}

/** How a program would like its host to be set up at the start. */
export interface Preferences {
  readonly mode: string;
  /** The command line or the player's files need `mode`, so a remembered choice of mode gives way. */
  readonly insistsOnMode?: boolean;
  readonly monochrome?: boolean;
  /** Asks the host to fill the screen, as soon as it may. */
  readonly fullScreen?: boolean;
  /** Asks the host for an audio buffer of the usual size doubled that many times. */
  readonly audioBufferDoublings?: number;
}

/** What a running program is given. */
export interface System {
  readonly args: string;
  readonly tooltypes: string;
  readonly adapter: Adapter;
  readonly seed: number;
  /** The command line may have come from a link, so looking round what it shows should change no file. */
  readonly guarded: boolean;
  readonly disk: GameDisk;
  readonly keymap: Keymap;
  /** The present display mode, for what depends on the room on the screen, such as a text's number of pages. */
  mode(): DisplayMode;
  /** Real milliseconds, for measuring only: no state may depend on them. */
  now(): number;
  /** Lets the host draw and take keys in the midst of long work. */
  yieldToHost(): Promise<void>;
  play(sound: Sound): void;
  /** Puts text on the player's clipboard. */
  copy(text: string): void;
  /** The host hears of a score only if it has changed. */
  scored(score: number): void;
  ended(score: number, outcome: Outcome): void;
  /** The player has left the program itself. `output` is what it would print in a terminal. */
  exited(output: string): void;
  /** Tells the player of a problem that does not stop the program. */
  report(message: string): void;
  /** Lets disk work finish while the program goes on. A failure is reported. */
  inBackground(work: Promise<void>): void;
}

/** What a host needs to know of a program just now. */
export interface Status {
  /** A game is under way, or its result is not yet on the disk, so the state is worth saving. */
  readonly inProgress: boolean;
  /** The player has set something, such as a menu's option, that no file holds and that a reload should not undo. */
  readonly hasChoices?: boolean;
  /** A score with a place in the Top Ten that would be lost if the program ended now. */
  readonly highScore?: number;
  readonly paused: boolean;
  /** The program is asking for typed text, which may come from an input method or a soft keyboard. */
  readonly wantsText: boolean;
  readonly usesPointer: boolean;
  readonly pad?: Pad;
  /** Help text that replaces a command's usual help, as when an option makes Up spin. */
  readonly meanings?: Readonly<Partial<Record<string, string>>>;
  /** What a link needs to show someone else what is on the screen: its whole `args`, and the first of its tooltypes. */
  readonly link?: () => { args?: string; tooltypes?: string };
}

/** A running game. Only its machine holds it. */
export interface Program<State = unknown> {
  /**
   * All that decides what happens next, besides the disk, as data for JSON: equal states given equal inputs stay equal.
   * Setting it throws the cause, and changes nothing, if the disk no longer has what the state refers to.
   */
  state: State;
  readonly status: Status;
  /** `tick` counts the ticks before the input. Returns whether the program took the input. */
  input(input: ProgramInput, tick: number): boolean;
  tick(): void;
  /** Draws the whole screen, and changes no state. */
  draw(surface: Surface): void;
  /** The colour of each pen in a mode: no more than `penCount`, or it is an error. To change them, give another array. */
  colours(mode: GraphicsMode): readonly Rgb[];
}
