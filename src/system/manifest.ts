/** How a game describes itself to its hosts. It holds none of the game's code, and an embed starts without it. */
import type { GameIcon } from './amiga/icon.ts';
import type { FileKind } from './file-kind.ts';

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
  /** Loads the description of the game's Workbench icon, if the game takes its options from one. */
  loadIcon?(): Promise<GameIcon>;
}
