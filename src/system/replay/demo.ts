import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { Game, Program, Status } from '../game.ts';
import type { System } from '../system.ts';
import type { ProgramInput } from '../input.ts';
import type { Pad } from '../pad.ts';
import type { Sound } from '../sound/sound.ts';
import type { Surface } from '../surface/index.ts';
import { Viewer, type ViewerState } from './viewer.ts';

/** How long the end of one demo stays before the next begins. */
const REST_MS = 2000;

export interface DemoState {
  readonly demo: number;
  readonly viewer: ViewerState;
  readonly restedMs: number;
}

/** Shows a game's demos in turn, in silence, until a key, a button or a click. */
export class DemoProgram implements Program<DemoState> {
  /** Holds the demo on one picture, for reduced motion. */
  isStill = false;
  /** The game's own pad, so that the controls do not move when the demo ends. */
  pad: Pad | undefined;
  /** Hears that someone wants to play. */
  onClose: (() => void) | undefined;
  #onSound: ((sound: Sound) => void) | undefined;
  #demo = 0;
  #restedMs = 0;

  /** Resolves to nothing if the game has no demos. */
  static async open(game: Game, system: System): Promise<DemoProgram | undefined> {
    const demos = (await (await game.loadReplays?.())?.loadDemos?.()) ?? [];
    let demo: DemoProgram | undefined = undefined;
    const silent = { ...system, play: (sound: Sound): void => demo && demo.#onSound?.(sound) };
    const open = demos.map(async ({ replay, from }) => ({ viewer: await Viewer.open(game, silent, replay), from }));
    return (demo = demos.length > 0 ? new DemoProgram(await Promise.all(open), game.tickMs) : undefined);
  }

  private constructor(
    private readonly demos: readonly { viewer: Viewer; from: number }[],
    private readonly tickMs: number,
  ) {
    this.overhear(undefined);
    this.#begin(0);
  }

  get state(): DemoState {
    return { demo: this.#demo, viewer: this.#viewer.state, restedMs: this.#restedMs };
  }

  set state({ demo, viewer, restedMs }: DemoState) {
    [this.#demo, this.#restedMs] = [demo, restedMs];
    this.#viewer.state = viewer;
  }

  get status(): Status {
    const { status } = this.#viewer;
    return {
      ...status,
      paused: false,
      pad: this.pad && { ...this.pad, takesSwipes: false, tap: undefined },
      summary: () => ({ ...status.summary?.(), showing: 'demo', replay: undefined }),
    };
  }

  /** Has the sounds that the game would make go to `onSound`. They never reach the speakers. */
  overhear(onSound: ((sound: Sound) => void) | undefined): void {
    this.#onSound = onSound;
    for (const { viewer } of this.demos) viewer.isHeard = onSound !== undefined;
  }

  /** Goes on to the next demo. */
  next(): void {
    this.#begin((this.#demo + 1) % this.demos.length);
  }

  /** What ends the demo does nothing else, since the player has not yet seen what it would do. */
  input(input: ProgramInput): boolean {
    const isKey = input.type === 'press' && input.device !== 'wheel' && (input.isAnyKey || input.command !== undefined);
    const isClick = input.type === 'pointer' && input.left === 'pressed';
    if (isKey || isClick) this.onClose?.();
    return isKey;
  }

  tick(): void {
    if (this.isStill) return;
    if (!this.#viewer.isAtEnd) this.#viewer.tick();
    else if ((this.#restedMs += this.tickMs) >= REST_MS) this.next();
  }

  draw(surface: Surface): void {
    surface.transcript.mention('Demo');
    // A screen reader would have to tell of every move.
    surface.transcript.quietly(() => this.#viewer.draw(surface));
    surface.effects.screen = `demo ${this.#demo}`;
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return this.#viewer.colours(mode);
  }

  get #viewer(): Viewer {
    return this.demos[this.#demo].viewer;
  }

  #begin(demo: number): void {
    [this.#demo, this.#restedMs] = [demo, 0];
    this.#viewer.paused = false;
    this.#viewer.seek(this.demos[demo].from);
  }
}
