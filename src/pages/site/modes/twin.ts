import type { Adapter } from '../../../../display-modes/index.ts';
import { channels } from '../../../../palettes/palette.ts';
import '../../../shells/registry.ts';
import { loadGame } from '../../../games/registry.ts';
import { compositePicture } from '../../../hardware/composite.ts';
import { scanOut } from '../../../hardware/scan-out.ts';
import { memoryStore, openDisk, pathKey, type StoredFile } from '../../../system/disk.ts';
import type { Game } from '../../../system/game.ts';
import type { Changes } from '../../../system/keymap.ts';
import { Machine, type MachineState } from '../../../system/machine.ts';
import { Viewer, type ViewerState } from '../../../system/replay/viewer.ts';
import { phosphorOf } from './phosphor.ts';
import { shrink, type Picture } from './shrink.ts';

export interface TwinConfig {
  readonly game: string;
  readonly args: string;
  readonly adapter?: Adapter;
}

/** What a picture of the running game depends on, besides its disk and the mode. */
export interface Snapshot {
  readonly state: MachineState;
  readonly viewer?: ViewerState;
  readonly tooltypes: string;
  readonly monochrome: boolean;
  readonly palette: string;
  readonly keys: Changes;
  readonly isTouch: boolean;
}

/**
 * A second machine, which draws the running game in other modes. Nobody listens to it, it never runs a tick, and its
 * disk is a copy, so it can make no sound, send no event and save nothing.
 */
export class Twin {
  readonly #files = new Map<string, StoredFile>();
  #game!: Game;
  #machine!: Machine;
  #viewer: Viewer | undefined;

  /** Follows the real disk, from the next start on. A file without bytes has been removed. */
  setFile(path: string, bytes: Uint8Array | undefined): void {
    if (bytes) this.#files.set(pathKey(path), { path, bytes });
    else this.#files.delete(pathKey(path));
  }

  async start({ game, ...config }: TwinConfig): Promise<void> {
    const disk = openDisk(memoryStore(), [...this.#files.values()]);
    [this.#game, this.#viewer] = [await loadGame(game), undefined];
    this.#machine = await Machine.start(this.#game, { ...config, disk });
    // A still picture must not catch a blink or a flash.
    this.#machine.reducedMotion = true;
  }

  async follow({ state, viewer, tooltypes, monochrome, palette, keys, isTouch }: Snapshot): Promise<void> {
    const machine = this.#machine;
    Object.assign(machine, { monochrome, palette });
    Object.assign(machine.keymap, { changes: keys, isTouch });
    // New tooltypes change the state, so they come first.
    machine.input({ type: 'tooltypes', tooltypes });
    await machine.saved();
    machine.front = undefined;
    machine.state = state;
    // A pause may hide the play, and turning to the cards pauses the game.
    machine.input({ type: 'resume' });
    if (!viewer) return;
    if (this.#viewer?.replay !== viewer.replay)
      this.#viewer = await Viewer.open(this.#game, machine.system!, viewer.replay);
    machine.front = Object.assign(this.#viewer, { state: viewer });
  }

  /** The game in a mode, in the colours of that mode's own monitor. */
  async picture(id: string, width: number, height: number): Promise<Picture> {
    this.#machine.mode = id;
    await this.#machine.saved();
    const video = this.#machine.draw();
    const { mode } = video;
    const rgba = mode.kind === 'graphics' && mode.artifacts ? compositePicture(video) : scanOut(video);
    return shrink({ rgba, width: mode.width, height: mode.height }, width, height, channels(phosphorOf(mode)));
  }
}
