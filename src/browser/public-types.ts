import type { Adapter } from '../../display-modes/index.ts';
import type { EndDetails, HighScore, Outcome } from '../system/system.ts';
import type { Binding } from '../system/keys.ts';
import type { MonitorChoice } from './display/monitors.ts';

/** The element's attributes, each of which is also a property. docs/embedding.md says more. */
export interface OverscanAttributes {
  /** The id of the game to run. docs/embedding.md lists the ids. */
  game: string;
  /** The original program's command line. */
  args: string;
  /** `NAME=value` entries, separated by blanks or new lines. A value may be quoted. */
  tooltypes: string;
  /** The machine that the game starts on. With `args` it picks the first mode. */
  adapter: Adapter | undefined;
  /** URLs separated by blanks, each alone or as `path=URL`, put on the disk before the game starts. */
  files: string;
  /** The name of the saved disk. `none` keeps it in memory. */
  storage: string;
  /** A fixed random seed. */
  seed: number | undefined;
  /** For attributes that come from a link: starting then changes no saved file, whatever `args` says. */
  guarded: boolean;
  /** A replay to play in place of the game. Nothing is saved. */
  replay: string;
  /** The id of another element, whose game this one shows in its own mode and monitor. */
  mirror: string;
  /** For unattended use: the seconds of idleness before it starts afresh. `true` gives 60. */
  kiosk: number | boolean | undefined;
  /** The ids of the modes that the player may choose among, separated by blanks. */
  modes: string;
  /** A display mode's id. As a property it always reads the current mode. */
  mode: string | undefined;
  /** A monitor's id, or `auto` for the monitor that fits the mode. */
  monitor: MonitorChoice;
  /** The palette of `cga-color`, such as `green-red`. */
  palette: string;
  /** Patterns in place of colours. As a property it always reads the current state. */
  monochrome: boolean;
  /** The monitor's black level, from 0 to 1. 0.5 changes nothing. */
  brightness: number;
  /** The monitor's gain, from 0 to 1. 0.5 changes nothing. */
  contrast: number;
  /** How much the monitor's glass bulges, from 0 for flat to 1. */
  curvature: number;
  /** From 0 to 1. It scales the game's own volume setting. */
  volume: number;
  /** Plays music behind the game: its own piece, or a `.mod` file that is on the disk. */
  music: boolean;
  /** From 0 to 1. `volume` scales it. */
  musicvolume: number;
  /** `manual` stops time, which then moves only by `advance`. */
  clock: 'auto' | 'manual';
  /** Shows the toolbar. */
  controls: boolean;
  /** Keeps a game in progress, and takes it up, paused, when the same game, `args` and `files` are next started. */
  autosave: boolean;
  /** The game plays itself until a key, click or tap, and again after a minute idle outside a game. */
  demo: boolean;
  /** Plays the `replay` again and again. */
  loop: boolean;
  /** Shows the hardware's memory and registers beside the picture. */
  inspector: boolean;
  /** For a page with a strict Content-Security-Policy: neither the shaders nor the audio worklet is tried. */
  strict: boolean;
}

/** How `addFiles` treats files that hold someone's records, or that leave a choice open. */
export interface AddFilesOptions {
  /** Puts each choice to the player in a dialog, as a drop does. */
  readonly ask?: boolean;
  /** Keeps solutions as a reference, which never counts, rather than merging them. With `ask`, the player decides. */
  readonly asReference?: boolean;
}

/** How the game is being shown. */
export interface PictureState extends Readonly<
  Pick<OverscanAttributes, 'monitor' | 'palette' | 'brightness' | 'contrast' | 'curvature'>
> {
  readonly mode: string;
  /** The monitor is drawn without shaders, because they cannot run or because `auto` has stepped down. */
  readonly simplified: boolean;
}

/** The element's events. They bubble, and leave shadow roots. */
export interface OverscanEvents {
  'overscan-mode': CustomEvent<{ mode: string }>;
  'overscan-picture': CustomEvent<PictureState>;
  'overscan-score': CustomEvent<{ game: string; score: number }>;
  'overscan-end': CustomEvent<{ game: string; score: number; outcome: Outcome } & EndDetails>;
  /** A high score has its name. */
  'overscan-record': CustomEvent<{ game: string } & HighScore>;
  /** A replay has played to its end. */
  'overscan-replay-end': CustomEvent<{ game: string; score: number; outcome: Outcome }>;
  /** The player has left the program itself. `output` is what it would print in a terminal. */
  'overscan-exit': CustomEvent<{ output: string }>;
  /** A file has been saved or removed. */
  'overscan-disk': CustomEvent<{ path: string }>;
  /** Files have been added, a merge undone or an old copy brought back. The report says what became of them. */
  'overscan-files': CustomEvent<{ report: string }>;
  /** A game has started, or its keys or their meanings have changed. */
  'overscan-bindings': CustomEvent<{ bindings: readonly Binding[] }>;
  'overscan-error': CustomEvent<{ message: string }>;
}
