import { DISPLAY_MODES, type Adapter, type DisplayMode } from '../../display-modes/index.ts';
import type { Video } from '../hardware/video.ts';
import { advanceClock, type Clock } from './clock.ts';
import { messageOf } from './errors.ts';
import type { Game, Preferences, Program, SavedFormat, SaveReader, Status } from './game.ts';
import type { System } from './system.ts';
import { buttonPress, type Input, type ProgramInput } from './input.ts';
import { Keymap } from './keymap.ts';
import type { Binding } from './keys.ts';
import { launchProcess, processOf, watch, type Listener, type MachineConfig, type Process } from './process.ts';
import { Screen } from './screen.ts';
import { COPPER } from './surface/copper.ts';
import type { Transcript } from './surface/transcript.ts';
import { PenTooltypes } from './tooltypes.ts';
import { messageProgram } from './ui/console.ts';
import { followPointer, type Mouse } from './ui/hotspots.ts';

export type { Listener, MachineConfig, MachineEvent } from './process.ts';

/** All that decides what a machine does next, besides its disk, its display mode and the player's bindings. */
export interface MachineState {
  readonly clock: Clock;
  readonly ticks: number;
  readonly mouse: Mouse;
  readonly program: unknown;
}

/** What is being played, as JSON that does not depend on the mode. docs/embedding.md lists each game's own fields. */
export interface GameState {
  /** The game's id, unless it could not start. */
  readonly game?: string;
  readonly showing: 'game' | 'demo' | 'replay';
  readonly paused: boolean;
  readonly [field: string]: unknown;
}

/** A program on its hardware, with no page and no real time: the host feeds it inputs and milliseconds. */
export class Machine {
  readonly preferences: Preferences;
  readonly keymap: Keymap;
  readonly #process: Process;
  readonly #listener: Listener;
  #mouse: Mouse = { left: false, right: false };
  readonly #screen = new Screen();
  #modeAskedFor: DisplayMode | undefined;
  #pendingArt: Promise<void> | undefined;

  static async start(game: Game, config: MachineConfig = {}, listener: Listener = () => {}): Promise<Machine> {
    let machine: Machine | undefined = undefined;
    const mode = (): DisplayMode | undefined => machine && machine.#screen.video.mode;
    machine = new Machine(await launchProcess(game, config, listener, mode), listener);
    machine.#setTooltypes(config.tooltypes ?? '');
    return machine;
  }

  /** A machine that only shows a message, in place of a program that could not start or go on. */
  static showing(message: string, adapter: Adapter, listener: Listener): Machine {
    const { id: mode } = DISPLAY_MODES.find((each) => each.adapter === adapter) ?? DISPLAY_MODES[0];
    const parts = { game: { tickMs: 1000 }, program: messageProgram(message), preferences: { mode } };
    return new Machine(processOf({ ...parts, keymap: new Keymap([]), background: new Set() }), listener);
  }

  /** Given another machine, it is one more screen on that one's program. */
  protected constructor(from: Process | Machine, listener: Listener) {
    const process = (this.#process = from instanceof Machine ? from.#process : from);
    this.#listener = listener;
    this.preferences = process.preferences;
    this.keymap = process.keymap;
    this.#screen.monochrome = this.preferences.monochrome ?? false;
    this.#screen.setMode(this.preferences.mode);
  }

  /** Stops time, keys and the pointer, whatever the program is doing. */
  get held(): boolean {
    return this.#process.held;
  }

  set held(held: boolean) {
    this.#process.held = held;
  }

  get elapsedMs(): number {
    return this.#process.clock.elapsedMs;
  }

  /** The time since the last key, button or click, which is infinite before the first. */
  get idleMs(): number {
    return this.#process.idleMs;
  }

  /** What the game was given, for a program that is to run in front of it. */
  get system(): System | undefined {
    return this.#process.system;
  }

  /** A program, such as a demo or a replay, that has the screen, the time and the input while the game waits. */
  get front(): Program | undefined {
    return this.#process.front;
  }

  set front(front: Program | undefined) {
    if (front) this.#give({ type: 'pause' });
    this.#process.front = front;
  }

  /** What is worth saving is always the game's to say, whatever runs in front of it. */
  get status(): Status {
    const { front, program } = this.#process;
    const { status } = program;
    return front ? { ...status, ...front.status, inProgress: status.inProgress } : status;
  }

  get summary(): GameState {
    const { paused, summary } = this.status;
    const state = { game: this.#process.game.id, showing: 'game', paused: paused || this.held, ...summary?.() };
    return JSON.parse(JSON.stringify(state)) as GameState;
  }

  /** A copy, which later ticks leave alone. Setting it puts any machine with the same game and disk at that moment. */
  get state(): MachineState {
    const { clock, ticks, program } = this.#process;
    return structuredClone({ clock, ticks, mouse: this.#mouse, program: program.state });
  }

  set state(state: MachineState) {
    const { mouse, program, ...time } = structuredClone(state);
    this.#process.program.state = program;
    Object.assign(this.#process, time);
    this.#mouse = mouse;
  }

  /** Takes up a program's state from storage, paused. Throws the cause, and changes nothing, if it cannot. */
  restoreSaved(reader: SaveReader, stored: unknown, format: SavedFormat): void {
    this.#process.program.state = reader.readSaved(stored, format, this.state.program);
    this.#give({ type: 'pause' });
  }

  get mode(): string {
    return this.#screen.video.mode.id;
  }

  set mode(id: string) {
    if (id === this.mode) return;
    this.#screen.setMode(id);
    this.input({ type: 'mode' });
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
    return this.keymap.bindings
      .map((binding) => ({ ...binding, help: meanings?.[binding.command] ?? binding.help }))
      .filter(({ command }) => meanings?.[command] !== '');
  }

  /** The words of the frame that was last drawn. */
  get transcript(): Transcript {
    return this.#screen.surface.transcript;
  }

  /** Goes to the next of those modes, or with -1 to the one before. */
  stepMode(step: 1 | -1, ids: readonly string[] = DISPLAY_MODES.map(({ id }) => id)): void {
    this.mode = ids.at(Math.max(ids.indexOf(this.mode) + step, -1) % ids.length)!;
  }

  advance(ms: number): void {
    const process = this.#process;
    if (process.held) return;
    process.idleMs += ms;
    for (let due = advanceClock(process.clock, ms, process.game.tickMs); due > 0 && !process.held; due--) {
      process.ticks++;
      (process.front ?? process.program).tick();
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
        const isKnown = this.front ?? this.keymap.bindings.some(({ command }) => command === input.command);
        return !this.held && this.#give(buttonPress(isKnown ? input.command : undefined, input.source));
      }
      case 'pointer':
        if (input.left || input.right) this.#process.idleMs = 0;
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
    const { background } = this.#process;
    while (background.size > 0) await Promise.all(background);
  }

  /** Behind another program, the game still hears of all but what the player does. */
  #give(input: ProgramInput): boolean {
    const { front, program, ticks } = this.#process;
    this.#process.playedIn = this.#screen.video.mode;
    if (input.type === 'press') this.#process.idleMs = 0;
    const isTaken = front?.input(input, ticks);
    return front && ['press', 'pointer', 'resume'].includes(input.type) ? isTaken! : program.input(input, ticks);
  }

  #setTooltypes(tooltypes: string): boolean {
    if (tooltypes === this.#process.pens.tooltypes) return false;
    const message = (this.#process.pens = new PenTooltypes(tooltypes)).problems.join(' ');
    const isTaken = this.#give({ type: 'tooltypes', tooltypes });
    if (message && !isTaken) this.#listener({ type: 'error', message });
    return isTaken;
  }

  #compose(): void {
    this.#askForArt();
    const { front, program, clock, held, pens } = this.#process;
    this.#screen.pens = pens;
    this.#screen.compose(front ?? program, clock.elapsedMs, held);
  }

  /** Only a mode that is drawn or waited for gets its art, so one that the host passes over fetches nothing. */
  #askForArt(): void {
    const { video } = this.#screen;
    if (video.mode === this.#modeAskedFor) return;
    this.#modeAskedFor = video.mode;
    const [art, copper] = [this.#process.game.loadArt?.(video.mode), video.custom && COPPER.load()];
    const arrival = (copper ? Promise.all([art, copper]).then(() => {}) : art)
      ?.catch((cause: unknown) => {
        throw new Error(`Could not load the art for ${video.mode.id}, so it is drawn plainly: ${messageOf(cause)}`);
      })
      .finally(() => {
        if (video.mode !== this.#modeAskedFor) return;
        this.#pendingArt = undefined;
        this.#screen.setMode(this.mode);
      });
    this.#pendingArt = arrival && watch(arrival, this.#process.background, this.#listener);
  }
}
