import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { Game, Program, Status } from '../game.ts';
import type { System } from '../system.ts';
import type { Press, ProgramInput } from '../input.ts';
import type { Pad } from '../pad.ts';
import { SILENCE } from '../sound/sound.ts';
import type { Surface } from '../surface/index.ts';
import { Playback, readReplayOf, type ReplayResult } from './playback.ts';
import { refusal } from './read-replay.ts';
import type { ReplayView } from './replays.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];
const FASTEST_WITH_SOUND = 2;
const SKIP_MS = 5000;
/** How long the last picture stays before a loop starts again. */
const REST_MS = 1000;

/** The viewer's commands by the characters that give them, and by the keys that mean the same in every program. */
const COMMANDS: Readonly<Partial<Record<string, string>>> = {
  ' ': 'pause',
  ',': 'stepBack',
  '.': 'stepOn',
  '[': 'slower',
  ']': 'faster',
  b: 'rival',
  B: 'rival',
  left: 'skipBack',
  right: 'skipOn',
  down: 'slower',
  up: 'faster',
  accept: 'pause',
  cancel: 'close',
  first: 'first',
  last: 'last',
};

export interface ViewerState {
  readonly replay: string;
  /** In ticks of the rules. */
  readonly position: number;
  readonly speed: number;
  readonly paused: boolean;
  /** The replay's time that has gone by since its last tick. */
  readonly sinceTickMs: number;
}

/** Shows a replay of any game, as a program that runs in front of that game. */
export class Viewer implements Program<ViewerState> {
  speed = 1;
  isHeard = true;
  loops = false;
  /** Hears that the replay has played to its end. */
  onEnd: (() => void) | undefined;
  /** Hears that the player wants to leave. Without it, the player cannot. */
  onClose: (() => void) | undefined;
  /** Hears that the player wants to play the same pieces. Without it, the player cannot. */
  onRival: (() => void) | undefined;
  readonly #playback: Playback<unknown>;
  #paused = false;
  #sinceTickMs = 0;

  /** Rejects with the cause if the replay cannot be played. `system` is that of the game's own program. */
  static async open(game: Game, system: System, replay: string): Promise<Viewer> {
    const recorded = readReplayOf(game.id, replay);
    if (!game.loadReplays) throw refusal(`${game.title} has no replays`);
    const view = await (await game.loadReplays()).viewOf(recorded, onlookerOf(system));
    return new Viewer(replay.trim(), new Playback(view.rules, recorded), view, system, game.tickMs);
  }

  private constructor(
    readonly replay: string,
    playback: Playback<unknown>,
    private readonly view: ReplayView,
    private readonly system: System,
    /** From one call of `tick` to the next, which need not be the time of a tick of the rules. */
    private readonly programTickMs: number,
  ) {
    this.#playback = playback;
    this.seek(0);
  }

  get result(): ReplayResult {
    return this.#playback.result;
  }

  get tickMs(): number {
    return this.view.rules.tickMs;
  }

  get position(): number {
    return this.#playback.timeline.position;
  }

  get isAtEnd(): boolean {
    return this.position === this.result.ticks;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Playing on from the end starts again. */
  set paused(paused: boolean) {
    if (!paused && this.isAtEnd) this.seek(0);
    if (paused && !this.#paused) this.#hush();
    this.#paused = paused;
  }

  get state(): ViewerState {
    const { replay, position, speed, paused } = this;
    return { replay, position, speed, paused, sinceTickMs: this.#sinceTickMs };
  }

  set state({ position, speed, paused, sinceTickMs }: ViewerState) {
    this.seek(position);
    [this.speed, this.#paused, this.#sinceTickMs] = [speed, paused, sinceTickMs];
  }

  get status(): Status {
    const { paused, position, speed, result } = this;
    return {
      inProgress: false,
      paused,
      wantsText: false,
      usesPointer: true,
      pad: padFor(paused, this.onClose !== undefined),
      summary: () => ({
        ...this.view.summary(this.#game),
        showing: 'replay',
        replay: { tick: position, ticks: result.ticks, speed },
      }),
    };
  }

  seek(tick: number): void {
    this.#playback.timeline.seek(Math.max(Math.round(tick), 0));
    this.#sinceTickMs = 0;
    this.view.jumped?.(this.#game);
  }

  input(input: ProgramInput): boolean {
    if (input.type === 'press') return this.#press(input);
    if (input.type === 'resume' && !this.isAtEnd) this.paused = false;
    // Another mode may have another sound chip.
    else if (input.type === 'mode') this.view.jumped?.(this.#game);
    return false;
  }

  tick(): void {
    const [{ timeline }, { tickMs }] = [this.#playback, this];
    if (this.#paused) return;
    if (this.isAtEnd && this.loops)
      return (this.#sinceTickMs += this.programTickMs) < REST_MS ? undefined : this.seek(0);
    for (this.#sinceTickMs += this.programTickMs * this.speed; this.#sinceTickMs >= tickMs && !this.isAtEnd;) {
      this.#sinceTickMs -= tickMs;
      timeline.step();
      this.view.stepped(this.#game, timeline.state.happenings, this.isHeard && this.speed <= FASTEST_WITH_SOUND);
    }
    if (!this.isAtEnd) return;
    this.#paused = !this.loops;
    this.view.jumped?.(this.#game);
    this.onEnd?.();
  }

  draw(surface: Surface): void {
    this.view.draw(
      surface,
      this.#game,
      this.#paused || this.isAtEnd ? 1 : this.#sinceTickMs / this.tickMs,
      this.position,
    );
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return this.view.colours(mode, this.#game);
  }

  /** Returns whether it is one of the viewer's commands. */
  obey(command: string | undefined): boolean {
    const skip = SKIP_MS / this.tickMs;
    const jumps = { stepBack: -1, stepOn: 1, skipBack: -skip, skipOn: skip, first: -Infinity, last: Infinity };
    const jump = Object.entries(jumps).find(([name]) => name === command)?.[1];
    if (jump) {
      if (Math.abs(jump) === 1) this.paused = true;
      this.seek(this.position + jump);
    } else if (command === 'slower' || command === 'faster') {
      this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + (command === 'faster' ? 1 : -1)] ?? this.speed;
    } else if (command === 'pause') this.paused = !this.#paused;
    else if (command === 'close' && this.onClose) this.onClose();
    else if (command === 'rival' && this.onRival) this.onRival();
    else return false;
    return true;
  }

  get #game(): unknown {
    return this.#playback.timeline.state.game;
  }

  #press({ device, command, standard, text, repeat }: Press): boolean {
    const ofKey = COMMANDS[text] ?? (standard && COMMANDS[standard]);
    // Of the game's own keys, only its pause key means the same here.
    const meant = device === 'button' ? command : (ofKey ?? (command === 'pause' ? command : undefined));
    return (repeat && meant === 'pause') || this.obey(meant);
  }

  #hush(): void {
    this.view.jumped?.(this.#game);
    if (this.isHeard) this.system.play(SILENCE);
  }
}

function padFor(paused: boolean, canClose: boolean): Pad {
  const pause = { command: 'pause', label: paused ? 'Play' : 'Pause', icon: paused ? 'play' : 'pause' } as const;
  return {
    ways: { up: 'faster', right: 'skipOn', down: 'slower', left: 'skipBack' },
    shape: 'cross',
    takesSwipes: false,
    buttons: [pause, { command: canClose ? 'close' : 'first', label: canClose ? 'Close' : 'Again', icon: 'back' }],
    extras: [],
  };
}

/** The system as a replay has it: the disk can only be read, and the page hears of no score and of no old problem. */
function onlookerOf(system: System): System {
  const { disk } = system;
  const nothing = (): void => {};
  const unwritten = async (): Promise<void> => {};
  return {
    ...system,
    disk: {
      ...disk,
      write: unwritten,
      remove: unwritten,
      update: async (path, change) => void change(await disk.read(path)),
    },
    scored: nothing,
    ended: nothing,
    ranked: nothing,
    exited: nothing,
    report: nothing,
  };
}
