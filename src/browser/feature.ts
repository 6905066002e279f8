/** The contract between an element and the parts of it that load when first wanted. */
import type { Video } from '../hardware/video.ts';
import type { Game } from '../system/game.ts';
import type { Key } from '../system/keys.ts';
import type { Machine, MachineEvent } from '../system/machine.ts';
import type { AudioOutput } from './audio/audio-output.ts';
import type { MonitorView } from './display/monitor-view.ts';
import type { PictureState } from './public-types.ts';
import type { Launcher } from './runner/launch.ts';
import type { Runner } from './runner/runner.ts';
import type { Choice, PlayerSettings } from './settings.ts';
import type { ShadowUi } from './ui/shadow-ui.ts';

/** The key under which an element gives its `FeatureHost`, to its mirrors and to the site. It is internal. */
export const FEATURE_HOST = Symbol();

/** A page of the sheet of commands. On `keys` the player rebinds them. */
export type SheetPage = 'commands' | 'keys' | 'replays';

/** What a feature may use of its element. */
export interface FeatureHost {
  readonly element: HTMLElement;
  readonly runner: Runner;
  readonly ui: ShadowUi;
  readonly settings: PlayerSettings;
  /** For a mirror, the element whose game it shows. */
  source: FeatureHost | undefined;
  readonly mirrors: Set<FeatureHost>;
  /** The element that has the game: this one, unless it is a mirror. */
  readonly owner: FeatureHost;
  /** There is none while the element is out of the page. */
  readonly monitorView: MonitorView | undefined;
  readonly sound: AudioOutput | undefined;
  /** The ids of the modes that the player may choose among. */
  readonly modes: readonly string[];
  standIn?: StandIn;
  readonly features: { readonly running: Set<Feature>; load(name: 'replays' | 'music'): Promise<Feature | void> };
  readonly prefersReducedMotion: boolean;
  readonly isVisible: boolean;
  /** Runs that much time on the game, and draws every screen that shows it. */
  run(ms: number): void;
  /** Draws this element's screen again. */
  redraw(): void;
  /** Follows the element's live attributes and the page around it, and draws. */
  refresh(): void;
  /** Releases everything that is held down, and pauses the game. */
  focusLost(): void;
  /** The place in the picture that the monitor shows at a place in `ui.pictureBox`, both in shares. */
  pictureAt(place: [across: number, down: number]): [across: number, down: number];
  /** Stops time, keys and sound, or lets the game go on. */
  hold(held: boolean): void;
  /** Changes settings as the player's own choice. */
  choose(choice: Choice): void;
  /** Presses a key as the keyboard does, so that F2, F3 and F4 work. Returns whether the key was taken. */
  keyDown(key: Key): boolean;
  /** The mode's own pixels, without border or monitor. */
  picture(): ImageData;
  toggleFullScreen(): void;
  openSheet(page: SheetPage): void;
  /** Starts the sound, or wakes it. A browser allows that only after a gesture. */
  wakeSound(): void;
  /** Stops the effects that are sounding. */
  hush(): void;
  /** Shows a problem, and tells the page of it. */
  report(message: string): void;
  /** Sends the page the event `overscan-` and that name. */
  send(name: string, detail: object): void;
}

/** What takes the place of an element's own screen, while a page keeps that out of sight. */
export interface StandIn {
  /** It gets F2 and F4, and gives the pictures that are saved. */
  screen(): FeatureHost;
  /** What goes to the full screen. */
  readonly screens: Element;
}

export interface Feature {
  /** Gives the machine to show, in place of the one that the attributes name. */
  launch?: Launcher;
  /** Fetches what a new machine's first frame needs. A feature that comes later than a machine is not asked. */
  prepare?(machine: Machine, game: Game): Promise<void>;
  /** Comes before each frame is drawn. `ms` is the time since the last, which a held machine has not run. */
  update?(machine: Machine, ms: number): void;
  drawn?(video: Video, ms: number): void;
  /** Comes after each frame, with how it is being shown. */
  shown?(machine: Machine, picture: PictureState): void;
  hear?(event: MachineEvent): void;
  /** The player has asked for a replay, or for the module at a path. Without either, it is for the next tune. */
  open?(wanted?: string): void;
}

/** When `signal` aborts, the feature must take away all that it has added. */
export type StartFeature = (host: FeatureHost, signal: AbortSignal) => Feature;
