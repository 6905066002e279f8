/** A running program with its time, its keys and its disk work: all that a machine shares with its mirrors. */
import type { Adapter, DisplayMode } from '../../display-modes/index.ts';
import type { Clock } from './clock.ts';
import { openDisk, type GameDisk } from './disk.ts';
import { messageOf } from './errors.ts';
import type { Game, Preferences, Program } from './game.ts';
import type { EndDetails, HighScore, Outcome, System } from './system.ts';
import { Keymap } from './keymap.ts';
import { COMMAND_LINE_LIMIT } from './limits.ts';
import type { Sound } from './sound/sound.ts';
import { PenTooltypes } from './tooltypes.ts';

export interface MachineConfig {
  readonly args?: string;
  readonly tooltypes?: string;
  readonly adapter?: Adapter;
  readonly seed?: number;
  readonly guarded?: boolean;
  readonly kiosk?: boolean;
  readonly disk?: GameDisk;
  readonly now?: () => number;
  readonly date?: () => number;
  readonly yieldToHost?: () => Promise<void>;
}

/** What a machine tells its host. */
export type MachineEvent =
  /** The mode decides which chip plays it. */
  | { readonly type: 'sound'; readonly sound: Sound; readonly mode: DisplayMode }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'mode'; readonly mode: string }
  | { readonly type: 'score'; readonly game: string; readonly score: number }
  | ({ readonly type: 'end'; readonly game: string; readonly score: number; readonly outcome: Outcome } & EndDetails)
  | ({ readonly type: 'record'; readonly game: string } & HighScore)
  | { readonly type: 'exit'; readonly output: string }
  | { readonly type: 'disk'; readonly path: string }
  | { readonly type: 'unsaved'; readonly path: string; readonly bytes: Uint8Array }
  | { readonly type: 'error'; readonly message: string };

export type Listener = (event: MachineEvent) => void;

export interface Process {
  readonly game: Pick<Game, 'tickMs' | 'loadArt'> & { readonly id?: string };
  readonly program: Program;
  readonly preferences: Preferences;
  readonly keymap: Keymap;
  /** What the program was given. One that only shows a message has none. */
  readonly system?: System;
  readonly background: Set<Promise<void>>;
  /** A program that runs in front of the game, which waits meanwhile. */
  front?: Program;
  clock: Clock;
  ticks: number;
  /** The time since the last key, button or click, which is infinite before the first. */
  idleMs: number;
  held: boolean;
  pens: PenTooltypes;
  /** The mode of the screen that the latest input came through. */
  playedIn?: DisplayMode;
}

export function processOf(parts: Omit<Process, 'clock' | 'ticks' | 'idleMs' | 'held' | 'pens'>): Process {
  return {
    ...parts,
    clock: { owedMs: 0, elapsedMs: 0 },
    ticks: 0,
    idleMs: Infinity,
    held: false,
    pens: new PenTooltypes(''),
  };
}

/** `mode` gives nothing until the program has a screen. */
export async function launchProcess(
  game: Game,
  config: MachineConfig,
  listener: Listener,
  mode: () => DisplayMode | undefined,
): Promise<Process> {
  const { args = '', tooltypes = '' } = config;
  if (args.length > COMMAND_LINE_LIMIT) throw new Error('The command line is over the limit of 8,192 characters');
  const [background, keymap] = [new Set<Promise<void>>(), new Keymap(game.bindings)];
  let lastScore = 0;
  let process: Process | undefined = undefined;
  const system: System = {
    args,
    tooltypes,
    adapter: config.adapter ?? game.defaultAdapter,
    seed: config.seed ?? 0,
    guarded: config.guarded ?? false,
    kiosk: config.kiosk ?? false,
    disk: config.disk ?? openDisk(),
    keymap,
    mode: () => process?.playedIn ?? mode()!,
    now: config.now ?? (() => 0),
    date: config.date ?? (() => 0),
    yieldToHost: config.yieldToHost ?? (async () => {}),
    play: (sound) => mode() && listener({ type: 'sound', sound, mode: mode()! }),
    copy: (text) => listener({ type: 'copy', text }),
    scored(score) {
      if (score === lastScore) return;
      lastScore = score;
      listener({ type: 'score', game: game.id, score });
    },
    ended: (score, outcome, details) => listener({ type: 'end', game: game.id, score, outcome, ...details }),
    ranked: (highScore) => listener({ type: 'record', game: game.id, ...highScore }),
    exited: (output) => listener({ type: 'exit', output }),
    report: (message) => listener({ type: 'error', message }),
    inBackground: (work) => void watch(work, background, listener),
  };
  return (process = processOf({ ...(await game.launch(system)), game, keymap, system, background }));
}

/** Keeps work in a set until it is done, and reports its failure. */
export function watch(work: Promise<void>, background: Set<Promise<void>>, listener: Listener): Promise<void> {
  const watched: Promise<void> = work
    .catch((error: unknown) => listener({ type: 'error', message: messageOf(error) }))
    .finally(() => background.delete(watched));
  background.add(watched);
  return watched;
}
