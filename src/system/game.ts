/** The contract between a game and the machine that it runs on. */
import type { Adapter, DisplayMode, GraphicsMode } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import type { Call } from './call.ts';
import type { ProgramInput } from './input.ts';
import type { Binding } from './keys.ts';
import type { Pad } from './pad.ts';
import type { Replays } from './replay/replays.ts';
import type { Surface } from './surface/index.ts';
import type { System } from './system.ts';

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
  /** Loads the parts of its command line, for help. */
  loadSwitches?(): Promise<readonly Switch[]>;
  /** The command line without the parts that would change saved files or send results elsewhere, for use in links. */
  safeArgs?(args: string): string;
  /** Rejects with a message for the player, such as the usage, if the game cannot start. */
  launch(system: System): Promise<{ program: Program<State>; preferences: Preferences }>;
  /** Loads the reader of saved games, with its schemas. A start that has no game to take up does without them. */
  loadSaveReader(): Promise<SaveReader<State>>;
  /** Loads what shows the game's replays and demos. */
  loadReplays?(): Promise<Replays>;
  /** Fetches the code that makes Paula's samples, when someone first listens. Without it, Paula plays the tunes. */
  loadSamples?(): Promise<void> | undefined;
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

/** What a host needs to know of a program just now. */
export interface Status {
  /** A game is under way, or its result is not yet on the disk, so the state is worth saving. */
  readonly inProgress: boolean;
  /** The player has set something, such as a menu's option, that no file holds and that a reload should not undo. */
  readonly hasChoices?: boolean;
  /** A score with a place in the Top Ten that would be lost if the program ended now. */
  readonly highScore?: number;
  /** The path of the Top Ten's file. */
  readonly scoreFile?: string;
  readonly paused: boolean;
  /** The game's own switch or option has turned its sound off, and so its music too. */
  readonly isSilent?: boolean;
  /** The program is asking for typed text, which may come from an input method or a soft keyboard. */
  readonly wantsText: boolean;
  /** That text is a command line, which needs more than letters, in that half of the screen. */
  readonly commandLine?: 'high' | 'low';
  readonly usesPointer: boolean;
  /** What a shell is waiting for. */
  readonly call?: Call;
  /** The program is over, and has left these words for the shell that ran it. */
  readonly output?: string;
  readonly pad?: Pad;
  /** Help text that replaces a command's usual help, as when an option makes Up spin. An empty one hides it. */
  readonly meanings?: Readonly<Partial<Record<string, string>>>;
  /** What a link needs to show someone else what is on the screen: its whole `args`, and the first of its tooltypes. */
  readonly link?: () => { args?: string; tooltypes?: string };
  /** What a page may know of the game: plain data that does not depend on the mode. Its fields are a promise. */
  readonly summary?: () => object;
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
