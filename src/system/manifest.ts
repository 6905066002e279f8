/** How a game describes itself to its hosts. It holds none of the game's code, and an embed starts without it. */
import type { GameIcon, IconPicture } from './amiga/icon.ts';
import type { GameDisk } from './disk.ts';
import type { FileKind } from './file-kind.ts';
import type { Piece } from './music/piece.ts';

/** Gives the report that a command line asks for, or nothing if it asks for a game. `yieldToHost` may reject, to stop it. */
export type Reporter = (args: string, disk: GameDisk, yieldToHost: () => Promise<void>) => Promise<string | undefined>;

export interface Manifest {
  readonly id: string;
  readonly title: string;
  /** What the original ran on, shown beneath the title. */
  readonly platform: string;
  /** The shell's prompt and the program's name, shown before the command line. */
  readonly prompt: string;
  /** A command line to try. */
  readonly example: string;
  /** How to play, in one paragraph. */
  readonly blurb: string;
  /** Matches a command line that starts the game in monochrome. */
  readonly monochromeSwitch?: RegExp;
  /** The game's own folders, in lower case. A file from a folder of such a name stays in it, if it is of use there. */
  readonly folders?: readonly string[];
  /** The paths that the game always looks at. An added file of such a name, or a copy of one, goes to that path. */
  readonly paths?: readonly string[];
  readonly fileKinds: readonly FileKind[];
  /** The file that keeps the game's challenges and personal bests. A game that has one can play a replay's pieces. */
  readonly recordsFile?: string;
  /** How Workbench shows the game, unless the disk has an icon for it. */
  readonly picture?: IconPicture;
  /** Loads the music that plays behind the game, if the player wants any. */
  loadPiece?(): Promise<Piece>;
  loadReporter?(): Promise<Reporter>;
  /** Loads the description of the game's Workbench icon, if the game takes its options from one. */
  loadIcon?(): Promise<GameIcon>;
}
