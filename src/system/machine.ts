import { DISPLAY_MODES, type Adapter, type DisplayMode } from '../../display-modes/index.ts';
import type { Video } from '../hardware/video.ts';
import { advanceClock, type Clock } from './clock.ts';
import { openDisk, type GameDisk } from './disk.ts';
import { messageOf } from './errors.ts';
import type { Game, Outcome, Preferences, Program, SavedFormat, SaveReader, Status } from './game.ts';
import { buttonPress, type Input, type ProgramInput } from './input.ts';
import { Keymap } from './keymap.ts';
import type { Binding } from './keys.ts';
import { COMMAND_LINE_LIMIT } from './limits.ts';
import { Screen } from './screen.ts';
import { cueFor, type Cue } from './sound/cue.ts';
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
  readonly #game: Pick<Game, 'tickMs' | 'loadArt'>;
  readonly #program: Program;
  readonly #listener: Listener;
  readonly #background: Set<Promise<void>>;
  #clock: Clock = { owedMs: 0, elapsedMs: 0 };
  #ticks = 0;
  #mouse: Mouse = { left: false, right: false };
  readonly #screen = new Screen();
  #modeAskedFor: DisplayMode | undefined;
  #pendingArt: Promise<void> | undefined;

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
      mode: () => machine!.#screen.video.mode,
      now: config.now ?? (() => 0),
      yieldToHost: config.yieldToHost ?? (async () => {}),
      play: (sound) => machine && listener({ type: 'sound', cue: cueFor(sound, machine.#screen.video.mode) }),
      copy: (text) => listener({ type: 'copy', text }),
      scored(score) {
        if (score === lastScore) return;
        lastScore = score;
        listener({ type: 'score', game: game.id, score });
      },
      ended: (score, outcome) => listener({ type: 'end', game: game.id, score, outcome }),
      exited: (output) => listener({ type: 'exit', output }),
      report,
      inBackground: (work) => void watch(work, background, listener),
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
    game: Pick<Game, 'tickMs' | 'loadArt'>,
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
    this.#screen.monochrome = preferences.monochrome ?? false;
    this.#screen.setMode(preferences.mode);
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
    return this.#screen.video.mode.id;
  }

  set mode(id: string) {
    if (id === this.mode) return;
    this.#screen.setMode(id);
    this.#give({ type: 'mode' });
    this.#listener({ type: 'mode', mode: id });
  }

  get monochrome(): boolean {
    return this.#screen.monochrome;
  }

  set monochrome(on: boolean) {
    if (on === this.#screen.monochrome) return;
    this.#screen.monochrome = on;
    this.#screen.setMode(this.mode);
  }

  /** One of `cga-color`'s palettes, by name. */
  set palette(name: string | undefined) {
    this.#screen.palette = name;
  }

  /** Stops all blinking, flashing, fading and colour cycling. */
  set reducedMotion(isWanted: boolean) {
    this.#screen.reducedMotion = isWanted;
  }

  /** Where the mouse is over the picture, in shares, for the Amiga's own pointer. The program does not hear of it. */
  set pointer(place: readonly [x: number, y: number] | undefined) {
    this.#screen.pointer = place;
  }

  /** Whether the picture has a pointer of its own, so that the host's should hide. */
  get showsPointer(): boolean {
    return this.#screen.pointer !== undefined && this.#screen.video.mode.adapter === 'amiga';
  }

  /** Set while the mode's art is on its way, and the picture is a plainer one. It never rejects. */
  get pendingArt(): Promise<void> | undefined {
    this.#askForArt();
    return this.#pendingArt;
  }

  /** The game's commands, with the player's own keys, and with help that fits the present options. */
  get bindings(): Binding[] {
    const { meanings } = this.status;
    return this.keymap.bindings.map((binding) => ({ ...binding, help: meanings?.[binding.command] ?? binding.help }));
  }

  /** The words of the frame that was last drawn. */
  get transcript(): Transcript {
    return this.#screen.surface.transcript;
  }

  /** Goes to the next mode, or with -1 to the one before. */
  stepMode(step: 1 | -1): void {
    const next = DISPLAY_MODES.indexOf(this.#screen.video.mode) + step;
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
        this.#compose();
        this.#give(followPointer(this.#mouse, input, this.#screen.surface.hotspots));
        return true;
      case 'tooltypes':
        return this.#setTooltypes(input.tooltypes);
      default:
        return this.#give(input);
    }
  }

  /** Whether a finger put down there, on the frame that was last drawn, drags something and so is no swipe. */
  dragsAt(x: number, y: number): boolean {
    return this.#screen.surface.hotspots.at(x, y)?.drags === true;
  }

  /**
   * Brings video memory and the registers up to date. After a change of mode it returns another `Video`. A host that
   * shows frames in real time gives the milliseconds since its last, and only then do new screens fade in.
   */
  draw(frameMs?: number): Video {
    this.#compose();
    this.#screen.present(frameMs);
    return this.#screen.video;
  }

  /** The words on the screen. */
  text(): string {
    this.#compose();
    return this.#screen.surface.transcript.toString();
  }

  /** Resolves when the program's disk work is done, and the mode's art has come. */
  async saved(): Promise<void> {
    this.#askForArt();
    while (this.#background.size > 0) await Promise.all(this.#background);
  }

  #give(input: ProgramInput): boolean {
    return this.#program.input(input, this.#ticks);
  }

  #setTooltypes(tooltypes: string): boolean {
    if (tooltypes === this.#screen.pens.tooltypes) return false;
    this.#screen.pens = new PenTooltypes(tooltypes);
    const message = this.#screen.pens.problems.join(' ');
    const isTaken = this.#give({ type: 'tooltypes', tooltypes });
    if (message && !isTaken) this.#listener({ type: 'error', message });
    return isTaken;
  }

  #compose(): void {
    this.#askForArt();
    this.#screen.compose(this.#program, this.#clock.elapsedMs, this.held);
  }

  /** Only a mode that is drawn or waited for gets its art, so one that the host passes over fetches nothing. */
  #askForArt(): void {
    const { video } = this.#screen;
    if (video.mode === this.#modeAskedFor) return;
    this.#modeAskedFor = video.mode;
    const arrival = this.#game
      .loadArt?.(video.mode)
      ?.catch((cause: unknown) => {
        throw new Error(`Could not load the art for ${video.mode.id}, so it is drawn plainly: ${messageOf(cause)}`);
      })
      .finally(() => {
        if (video.mode !== this.#modeAskedFor) return;
        this.#pendingArt = undefined;
        this.#screen.setMode(this.mode);
      });
    this.#pendingArt = arrival && watch(arrival, this.#background, this.#listener);
  }
}

/** Keeps work in a set until it is done, and reports its failure. */
function watch(work: Promise<void>, background: Set<Promise<void>>, listener: Listener): Promise<void> {
  const watched: Promise<void> = work
    .catch((error: unknown) => listener({ type: 'error', message: messageOf(error) }))
    .finally(() => background.delete(watched));
  background.add(watched);
  return watched;
}
