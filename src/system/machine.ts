import { DISPLAY_MODES, displayMode, type Adapter, type GraphicsMode } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import { Video } from '../hardware/video.ts';
import { advanceClock, type Clock } from './clock.ts';
import { openDisk, type GameDisk } from './disk.ts';
import { messageOf } from './errors.ts';
import type { Game, Outcome, Preferences, Program, SavedFormat, SaveReader, Status } from './game.ts';
import { buttonPress, type Input, type ProgramInput } from './input.ts';
import { Keymap } from './keymap.ts';
import type { Binding } from './keys.ts';
import { COMMAND_LINE_LIMIT } from './limits.ts';
import { cueFor, type Cue } from './sound/cue.ts';
import { surfaceOn, type Surface } from './surface/index.ts';
import type { Transcript } from './surface/transcript.ts';
import { PenTooltypes } from './tooltypes.ts';
import { messageProgram } from './ui/console.ts';
import { followPointer, type Mouse } from './ui/hotspots.ts';

export interface MachineConfig {
  readonly args?: string;
  readonly tooltypes?: string;
  readonly adapter?: Adapter;
  readonly seed?: number;
  readonly guarded?: boolean;
  readonly disk?: GameDisk;
  readonly now?: () => number;
  readonly yieldToHost?: () => Promise<void>;
}

/** All that decides what a machine does next, besides its disk, its display mode and the player's bindings. */
export interface MachineState {
  readonly clock: Clock;
  readonly ticks: number;
  readonly mouse: Mouse;
  readonly program: unknown;
}

/** What a machine tells its host. */
export type MachineEvent =
  | { readonly type: 'sound'; readonly cue: Cue }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'mode'; readonly mode: string }
  | { readonly type: 'score'; readonly game: string; readonly score: number }
  | { readonly type: 'end'; readonly game: string; readonly score: number; readonly outcome: Outcome }
  | { readonly type: 'exit'; readonly output: string }
  | { readonly type: 'disk'; readonly path: string }
  | { readonly type: 'unsaved'; readonly path: string; readonly bytes: Uint8Array }
  | { readonly type: 'error'; readonly message: string };

export type Listener = (event: MachineEvent) => void;

/** A program on its hardware, with no page and no real time: the host feeds it inputs and milliseconds. */
export class Machine {
  /** Stops time, keys and the pointer, whatever the program is doing. */
  held = false;
  /** Stops all blinking and flashing. */
  reducedMotion = false;
  readonly #game: Pick<Game, 'tickMs'>;
  readonly #program: Program;
  readonly #listener: Listener;
  readonly #background: Set<Promise<void>>;
  #clock: Clock = { owedMs: 0, elapsedMs: 0 };
  #ticks = 0;
  #mouse: Mouse = { left: false, right: false };
  #monochrome: boolean;
  #palette: string | undefined;
  #pens = new PenTooltypes('');
  #video: Video;
  #surface: Surface;

  static async start(game: Game, config: MachineConfig = {}, listener: Listener = () => {}): Promise<Machine> {
    const { args = '', tooltypes = '' } = config;
    if (args.length > COMMAND_LINE_LIMIT) throw new Error('The command line is over the limit of 8,192 characters');
    const background = new Set<Promise<void>>();
    const report = (message: string): void => listener({ type: 'error', message });
    let machine: Machine | undefined = undefined;
    let lastScore = 0;
    const keymap = new Keymap(game.bindings);
    const { program, preferences } = await game.launch({
      args,
      tooltypes,
      adapter: config.adapter ?? game.defaultAdapter,
      seed: config.seed ?? 0,
      guarded: config.guarded ?? false,
      disk: config.disk ?? openDisk(),
      keymap,
      mode: () => machine!.#video.mode,
      now: config.now ?? (() => 0),
      yieldToHost: config.yieldToHost ?? (async () => {}),
      play: (sound) => machine && listener({ type: 'sound', cue: cueFor(sound, machine.#video.mode) }),
      copy: (text) => listener({ type: 'copy', text }),
      scored(score) {
        if (score === lastScore) return;
        lastScore = score;
        listener({ type: 'score', game: game.id, score });
      },
      ended: (score, outcome) => listener({ type: 'end', game: game.id, score, outcome }),
      exited: (output) => listener({ type: 'exit', output }),
      report,
      inBackground(work) {
        const watched: Promise<void> = work
          .catch((error: unknown) => report(messageOf(error)))
          .finally(() => background.delete(watched));
        background.add(watched);
      },
    });
    machine = new Machine(game, program, preferences, keymap, listener, background);
    machine.#setTooltypes(tooltypes);
    return machine;
  }

  /** A machine that only shows a message, in place of a program that could not start or go on. */
  static showing(message: string, adapter: Adapter, listener: Listener): Machine {
    const { id: mode } = DISPLAY_MODES.find((each) => each.adapter === adapter) ?? DISPLAY_MODES[0];
    const game = { tickMs: 1000 };
    return new Machine(game, messageProgram(message), { mode }, new Keymap([]), listener, new Set());
  }

  private constructor(
    game: Pick<Game, 'tickMs'>,
    program: Program,
    readonly preferences: Preferences,
    readonly keymap: Keymap,
    listener: Listener,
    background: Set<Promise<void>>,
  ) {
    this.#game = game;
    this.#program = program;
    this.#listener = listener;
    this.#background = background;
    this.#monochrome = preferences.monochrome ?? false;
    this.#video = new Video(displayMode(preferences.mode));
    this.#surface = this.#newSurface();
  }

  get status(): Status {
    return this.#program.status;
  }

  /** A copy, which later ticks leave alone. Setting it puts any machine with the same game and disk at that moment. */
  get state(): MachineState {
    const program = this.#program.state;
    return structuredClone({ clock: this.#clock, ticks: this.#ticks, mouse: this.#mouse, program });
  }

  set state(state: MachineState) {
    const { clock, ticks, mouse, program } = structuredClone(state);
    this.#program.state = program;
    [this.#clock, this.#ticks, this.#mouse] = [clock, ticks, mouse];
  }

  /** Takes up a program's state from storage, paused. Throws the cause, and changes nothing, if it cannot. */
  restoreSaved(reader: SaveReader, stored: unknown, format: SavedFormat): void {
    this.#program.state = reader.readSaved(stored, format, this.state.program);
    this.#give({ type: 'pause' });
  }

  get mode(): string {
    return this.#video.mode.id;
  }

  set mode(id: string) {
    if (id === this.mode) return;
    this.#setMode(id);
    this.#give({ type: 'mode' });
    this.#listener({ type: 'mode', mode: id });
  }

  get monochrome(): boolean {
    return this.#monochrome;
  }

  set monochrome(on: boolean) {
    if (on === this.#monochrome) return;
    this.#monochrome = on;
    this.#setMode(this.mode);
  }

  /** One of `cga-color`'s palettes, by name. */
  set palette(name: string | undefined) {
    if (name === this.#palette) return;
    this.#palette = name;
    if (this.#surface.kind === 'pixels') this.#surface.choosePalette(name);
  }

  /** The game's commands, with the player's own keys, and with help that fits the present options. */
  get bindings(): Binding[] {
    const { meanings } = this.status;
    return this.keymap.bindings.map((binding) => ({ ...binding, help: meanings?.[binding.command] ?? binding.help }));
  }

  /** The words of the frame that was last drawn. */
  get transcript(): Transcript {
    return this.#surface.transcript;
  }

  /** Goes to the next mode, or with -1 to the one before. */
  stepMode(step: 1 | -1): void {
    const next = DISPLAY_MODES.indexOf(this.#video.mode) + step;
    this.mode = DISPLAY_MODES[(next + DISPLAY_MODES.length) % DISPLAY_MODES.length].id;
  }

  advance(ms: number): void {
    if (this.held) return;
    for (let due = advanceClock(this.#clock, ms, this.#game.tickMs); due > 0 && !this.held; due--) {
      this.#ticks++;
      this.#program.tick();
    }
  }

  /** The only way in to the program. Returns whether it took a key or press, or whether it uses the pointer at all. */
  input(input: Input): boolean {
    switch (input.type) {
      case 'key-down':
        return !this.held && this.#give(this.keymap.resolve(input.key, this.status.wantsText));
      case 'key-up':
        return this.#give({ type: 'release', source: input.key.name });
      case 'press': {
        const command = this.keymap.bindings.find((binding) => binding.command === input.command)?.command;
        return !this.held && this.#give(buttonPress(command, input.source));
      }
      case 'pointer':
        if (this.held || !this.status.usesPointer) return false;
        this.draw();
        this.#give(followPointer(this.#mouse, input, this.#surface.hotspots));
        return true;
      case 'tooltypes':
        return this.#setTooltypes(input.tooltypes);
      default:
        return this.#give(input);
    }
  }

  /** Whether a finger put down there, on the frame that was last drawn, drags something and so is no swipe. */
  dragsAt(x: number, y: number): boolean {
    return this.#surface.hotspots.at(x, y)?.drags === true;
  }

  /** Brings video memory up to date. After a change of mode it returns another `Video`. */
  draw(): Video {
    const [video, surface, { reducedMotion }] = [this.#video, this.#surface, this];
    if (surface.kind === 'pixels') surface.loadColours(this.#colours(surface.mode));
    video.frame = reducedMotion ? 0 : Math.floor((this.#clock.elapsedMs * video.mode.refreshHz) / 1000);
    surface.reducedMotion = reducedMotion;
    surface.begin();
    this.#program.draw(surface);
    surface.present();
    return video;
  }

  /** The words on the screen. */
  text(): string {
    this.draw();
    return this.#surface.transcript.toString();
  }

  /** Resolves when the program's disk work is done. */
  async saved(): Promise<void> {
    while (this.#background.size > 0) await Promise.all(this.#background);
  }

  #give(input: ProgramInput): boolean {
    return this.#program.input(input, this.#ticks);
  }

  #setTooltypes(tooltypes: string): boolean {
    if (tooltypes === this.#pens.tooltypes) return false;
    this.#pens = new PenTooltypes(tooltypes);
    const message = this.#pens.problems.join(' ');
    const isTaken = this.#give({ type: 'tooltypes', tooltypes });
    if (message && !isTaken) this.#listener({ type: 'error', message });
    return isTaken;
  }

  #colours(mode: GraphicsMode): readonly Rgb[] {
    const own = this.#program.colours(mode);
    return mode.adapter === 'amiga' ? this.#pens.over(own) : own;
  }

  #setMode(id: string): void {
    this.#video = new Video(displayMode(id));
    this.#surface = this.#newSurface();
  }

  #newSurface(): Surface {
    const surface = surfaceOn(this.#video, (mode) => this.#colours(mode), this.#monochrome);
    if (surface.kind === 'pixels') surface.choosePalette(this.#palette);
    return surface;
  }
}
