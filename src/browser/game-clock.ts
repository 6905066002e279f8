import type { Machine } from '../system/machine.ts';
import type { MonitorView } from './display/monitor-view.ts';
import { FrameLoop } from './frame-loop.ts';

/** After a longer stall than this, the game loses the time rather than leaping ahead. */
const LONGEST_FRAME_MS = 250;
/** A GPU that is too slow for its monitor gives long frames. Up to this length they must not slow the game. */
const LONGEST_SLOW_GPU_FRAME_MS = 2000;
/** This outlasts a game's passing messages, and a phosphor's afterglow. */
const STILL_BEFORE_REST_MS = 2200;

export interface ClockedGame {
  readonly machine: Machine | undefined;
  readonly screens: readonly { readonly monitorView: MonitorView | undefined }[];
  run(ms: number): void;
}

/** Gives a game its time on each of the browser's frames. Once a paused game has been still for a while, it asks for none. */
export class GameClock {
  readonly #loop: FrameLoop;
  #isWanted = false;
  #stillMs = 0;
  #revision = 0;

  constructor(window: Window, game: ClockedGame) {
    this.#loop = new FrameLoop(window, (ms) => {
      const views = game.screens.map((screen) => screen.monitorView);
      for (const view of views) view?.frameTook(ms);
      const { held, status, system } = game.machine ?? {};
      // A kiosk counts the time that it is left alone.
      this.#stillMs = (held || status?.paused) && !system?.kiosk ? this.#stillMs + ms : 0;
      game.run(Math.min(ms, views.some((view) => view?.isGpuTooSlow) ? LONGEST_SLOW_GPU_FRAME_MS : LONGEST_FRAME_MS));
      if (this.#stillMs > STILL_BEFORE_REST_MS) this.#loop.running = false;
    });
  }

  get isRunning(): boolean {
    return this.#loop.running;
  }

  set isWanted(isWanted: boolean) {
    this.#isWanted = isWanted;
    this.wake();
  }

  /** Call whenever something may have changed the game. */
  wake(): void {
    this.#stillMs = 0;
    this.#loop.running = this.#isWanted;
  }

  /** A paused game whose picture moves, as when it is being rewound, is not still. */
  saw(revision: number): void {
    if (revision !== this.#revision) this.#stillMs = 0;
    this.#revision = revision;
  }
}
