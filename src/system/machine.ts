import { DISPLAY_MODES, displayMode, type Adapter, type GraphicsMode } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import { Video } from '../hardware/video.ts';
import { FixedStepClock } from './clock.ts';
import { messageProgram } from './console.ts';
import { openDisk, type GameDisk } from './disk.ts';
import { messageOf } from './errors.ts';
import type { Game, Outcome, Pointer, Program } from './game.ts';
import { Keymap } from './keymap.ts';
import type { Binding, Key } from './keys.ts';
import { COMMAND_LINE_LIMIT } from './limits.ts';
import { cueFor, type Cue } from './sound/sound.ts';
import { surfaceOn, type Surface } from './surface/index.ts';
import type { Transcript } from './surface/transcript.ts';
import { PenTooltypes } from './tooltypes.ts';

export interface Settings {
  readonly args?: string;
  readonly tooltypes?: string;
  readonly adapter?: Adapter;
  readonly seed?: number;
  readonly disk?: GameDisk;
  readonly now?: () => number;
  readonly breathe?: () => Promise<void>;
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

/** A program on its hardware, with no page and no real time: the host feeds it keys and milliseconds. */
export class Machine {
  /** Stops time and keys, whatever the program is doing. */
  held = false;
  /** Stops all blinking and flashing, for a player who has asked for reduced motion. */
  calm = false;
  readonly #listener: Listener;
  readonly #clock: FixedStepClock;
  readonly #background: Set<Promise<void>>;
  #monochrome: boolean;
  #palette: string | undefined;
  #pens = new PenTooltypes('');
  #video: Video;
  #surface: Surface;

  static async start(game: Game, settings: Settings = {}, listener: Listener = () => {}): Promise<Machine> {
    if ((settings.args ?? '').length > COMMAND_LINE_LIMIT) {
      throw new Error('The command line is over the limit of 8,192 characters');
    }
    const background = new Set<Promise<void>>();
    const report = (message: string): void => listener({ type: 'error', message });
    let machine: Machine | undefined = undefined;
    let lastScore = 0;
    const keymap = new Keymap(game.bindings);
    const program = await game.launch({
      args: settings.args ?? '',
      tooltypes: settings.tooltypes ?? '',
      adapter: settings.adapter ?? game.defaultAdapter,
      seed: settings.seed ?? 0,
      disk: settings.disk ?? openDisk(),
      keymap,
      now: settings.now ?? (() => 0),
      breathe: settings.breathe ?? (async () => {}),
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
    machine = new Machine(program, keymap, listener, background);
    machine.#readPens(settings.tooltypes ?? '');
    return machine;
  }

  /** A machine that only shows a message. */
  static showing(message: string, adapter: Adapter, listener: Listener): Machine {
    return new Machine(messageProgram(message, adapter), new Keymap([]), listener, new Set());
  }

  private constructor(
    readonly program: Program,
    readonly keymap: Keymap,
    listener: Listener,
    background: Set<Promise<void>>,
  ) {
    this.#listener = listener;
    this.#background = background;
    this.#clock = new FixedStepClock(program.tickMs);
    this.#monochrome = program.startsMonochrome;
    this.#video = new Video(displayMode(program.firstMode));
    this.#surface = this.#newSurface();
  }

  get mode(): string {
    return this.#video.mode.id;
  }

  set mode(id: string) {
    if (id === this.mode) return;
    this.#setMode(id);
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

  set tooltypes(tooltypes: string) {
    this.#readPens(tooltypes);
    this.program.setTooltypes?.(tooltypes);
  }

  /** With the player's own keys, and what each does under the present options. */
  get bindings(): Binding[] {
    const { meanings } = this.program;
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
    for (let ticks = this.#clock.advance(ms); ticks > 0 && !this.held; ticks--) this.program.tick();
  }

  /** Returns whether the program took the key. */
  keyDown(key: Key): boolean {
    const { program } = this;
    return !this.held && program.keyDown(program.wantsText ? key : this.keymap.interpret(key));
  }

  keyUp(key: Key): void {
    this.program.keyUp(key);
  }

  /** Returns whether the program uses a pointer. */
  pointer(pointer: Pointer): boolean {
    if (this.held || !this.program.pointer) return false;
    this.draw();
    this.program.pointer(pointer);
    return true;
  }

  /** Brings video memory up to date. A mode set gives another `Video`. */
  draw(): Video {
    const [video, surface] = [this.#video, this.#surface];
    if (surface.kind === 'pixels') surface.loadColours(this.#colours(surface.mode));
    video.frame = this.calm ? 0 : Math.floor((this.#clock.elapsedMs * video.mode.refreshHz) / 1000);
    surface.calm = this.calm;
    surface.begin();
    this.program.draw(surface);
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

  #readPens(tooltypes: string): void {
    if (tooltypes === this.#pens.tooltypes) return;
    this.#pens = new PenTooltypes(tooltypes);
    const message = this.#pens.problems.join(' ');
    if (message && !this.program.setTooltypes) this.#listener({ type: 'error', message });
  }

  #colours(mode: GraphicsMode): readonly Rgb[] {
    const own = this.program.colours(mode);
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
