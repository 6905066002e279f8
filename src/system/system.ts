/** What the machine does for a running program. */
import type { Adapter, DisplayMode } from '../../display-modes/index.ts';
import type { GameDisk } from './disk.ts';
import type { Keymap } from './keymap.ts';
import type { Sound } from './sound/sound.ts';

export type Outcome = 'won' | 'lost' | 'quit';

/** What the page is told of a game that has ended, besides its score and outcome. */
export interface EndDetails {
  /** There is none if no game was in play, or if it was saved by a version that recorded none. */
  readonly replay?: string;
  /** For a game that was played apart from the Top Ten: `sprint`, `daily 2026-12-30`, `puzzle 7` or `rematch`. */
  readonly challenge?: string;
  /** For a game of levels: the set's file name, the level's number, the time, and whether the player had help. */
  readonly set?: string;
  readonly level?: number;
  readonly ticks?: number;
  readonly assisted?: boolean;
}

export interface HighScore {
  readonly name: string;
  readonly score: number;
  /** From 1. */
  readonly place: number;
  readonly replay?: string;
}

export interface System {
  readonly args: string;
  readonly tooltypes: string;
  readonly adapter: Adapter;
  readonly seed: number;
  /** The command line may have come from a link, so looking round what it shows should change no file. */
  readonly guarded: boolean;
  /** Nobody looks after the machine, so the player may not leave the program or remove what is saved. */
  readonly kiosk: boolean;
  readonly disk: GameDisk;
  readonly keymap: Keymap;
  /** The mode of the screen that is being played on, for an input that depends on its room, such as turning a page. */
  mode(): DisplayMode;
  /** Real milliseconds, for measuring only: no state may depend on them. */
  now(): number;
  /** The milliseconds since 1970 began. Only the choice of a daily game may depend on them. */
  date(): number;
  /** Lets the host draw and take keys in the midst of long work. */
  yieldToHost(): Promise<void>;
  play(sound: Sound): void;
  /** Puts text on the player's clipboard. */
  copy(text: string): void;
  /** The host hears of a score only if it has changed. */
  scored(score: number): void;
  ended(score: number, outcome: Outcome, details?: EndDetails): void;
  /** A score has its name, and its place in the Top Ten. */
  ranked(highScore: HighScore): void;
  /** The player has left the program itself. `output` is what it would print in a terminal. */
  exited(output: string): void;
  /** Tells the player of a problem that does not stop the program. */
  report(message: string): void;
  /** Lets disk work finish while the program goes on. A failure is reported. */
  inBackground(work: Promise<void>): void;
}
