import { FEATURE_HOST } from '../../../browser/feature.ts';
import type { OverscanGame } from '../../../browser/index.ts';
import { safeArgs } from '../../../browser/runner/guard.ts';
import { loadGame } from '../../../games/registry.ts';
import type { Machine } from '../../../system/machine.ts';
import type { DemoState } from '../../../system/replay/demo.ts';
import type { ViewerState } from '../../../system/replay/viewer.ts';
import { RemoteTwin } from './remote-twin.ts';

/** After a round that only follows the play, the twin rests this many times as long as it has worked. */
const REST_FOR_WORK = 4;

/** Where the replay or the demo is that runs in front of the game, if one does. */
function viewerOf({ front }: Machine): ViewerState | undefined {
  const state = front?.state as DemoState | ViewerState | undefined;
  return state && 'viewer' in state ? state.viewer : state;
}

/** Keeps a twin in step with one of an element's machines, and knows which images are behind. */
export class Follower {
  readonly machine: Machine;
  readonly #game: OverscanGame;
  readonly #changedPaths = new Set<string>();
  /** The width at which each image has the twin's present state. */
  readonly #drawn = new Map<HTMLImageElement, number>();
  #twin: Promise<RemoteTwin> | undefined;
  /** The program's state and the player's settings as the twin has them, in a form to compare. */
  #moment = '';
  #look = '';
  #restsUntil = 0;

  constructor(game: OverscanGame, machine: Machine) {
    this.#game = game;
    this.machine = machine;
  }

  fileChanged(path: string): void {
    this.#changedPaths.add(path);
  }

  /** Draws those images that are behind, each in its mode. */
  async draw(images: readonly [HTMLImageElement, string][]): Promise<void> {
    const start = performance.now();
    const needsStart = !this.#twin || this.#changedPaths.size > 0;
    const twin = await (this.#twin ??= this.#newTwin());
    if (needsStart) await this.#restart(twin);

    const [{ machine }, { tooltypes, monochrome, palette }] = [this, this.#game];
    const look = { tooltypes, monochrome, palette, keys: machine.keymap.changes, isTouch: machine.keymap.isTouch };
    const moment = this.#momentNow();
    const looksDifferent = needsStart || JSON.stringify(look) !== this.#look;
    const hasMovedOn = moment !== this.#moment;
    if (looksDifferent || hasMovedOn) {
      [this.#look, this.#moment] = [JSON.stringify(look), moment];
      await twin.call('follow', { ...look, state: machine.state, viewer: viewerOf(machine) });
      this.#drawn.clear();
    }
    for (const [image, mode] of images) await this.#paint(twin, image, mode);
    if (hasMovedOn && !looksDifferent) this.#restsUntil = start + (1 + REST_FOR_WORK) * (performance.now() - start);
  }

  end(): void {
    this.#twin?.then((twin) => twin.end()).catch(() => {});
  }

  /** A whole pause is one moment, and so is the twin's rest. */
  #momentNow(): string {
    const { machine } = this;
    if (!machine.front && (machine.held || machine.status.paused)) return 'paused';
    return performance.now() < this.#restsUntil
      ? this.#moment
      : JSON.stringify(viewerOf(machine) ?? machine.state.program);
  }

  async #newTwin(): Promise<RemoteTwin> {
    await this.#game.ready;
    for (const path of await this.#game.disk.list()) this.fileChanged(path);
    return new RemoteTwin();
  }

  /** Copies the files that have changed, and starts the twin afresh on them. */
  async #restart(twin: RemoteTwin): Promise<void> {
    const [{ disk }, { config }] = [this.#game, await this.#game[FEATURE_HOST].runner.started()];
    const { game, args, adapter, guarded } = config;
    for (const path of this.#changedPaths) {
      this.#changedPaths.delete(path);
      // The game does without a file that is damaged, and so does its twin.
      await twin.call('setFile', path, await disk.read(path).catch(() => undefined));
    }
    await twin.call('start', { game, adapter, args: guarded ? safeArgs(await loadGame(game), args) : args });
  }

  async #paint(twin: RemoteTwin, image: HTMLImageElement, mode: string): Promise<void> {
    const box = image.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((size) => Math.round(size * devicePixelRatio));
    if (this.#drawn.get(image) === width || this.#game[FEATURE_HOST].runner.machine !== this.machine) return;
    this.#drawn.set(image, width);
    const png = await twin.call('png', mode, width, height);
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(png);
    image.classList.add('lit');
  }
}
