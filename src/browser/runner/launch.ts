/** The steps of one start: load the game, fetch the page's files, open the disk and switch the machine on. */
import type { Adapter } from '../../../display-modes/index.ts';
import { loadGame } from '../../games/registry.ts';
import { openDisk, type FileStore, type GameDisk } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import type { Game } from '../../system/game.ts';
import { Machine, type Listener } from '../../system/machine.ts';
import { yieldToHost } from '../yield-to-host.ts';
import { readOnlyUntil, safeArgs } from './guard.ts';
import { openStorage } from './storage.ts';

/** What to run. The fields are those of the element's attributes, which docs/embedding.md describes. */
export interface RunConfig {
  readonly game: string;
  readonly args: string;
  readonly adapter?: Adapter;
  readonly files: string;
  readonly storage: string;
  readonly seed?: number;
  readonly guarded: boolean;
  readonly kiosk?: boolean;
  /** A replay to show in front of the game. Nothing is then saved. */
  readonly replay?: string;
  /** It is a screen on another runner's game, and has none of its own. */
  readonly mirror?: boolean;
  /** Takes the place of the usual steps, for a mirror or a shell. */
  readonly launcher?: Launcher;
  /** Holds the disk's files in place of the browser's storage. */
  readonly store?: FileStore;
  /** Why this configuration cannot be run. The machine then shows this message. */
  readonly problem?: string;
}

/** `usual` takes the usual steps, with those changes to the configuration. */
export type Launcher = (
  listener: Listener,
  usual: (changes: Partial<RunConfig>) => Promise<LaunchResult>,
) => Promise<Omit<LaunchResult, 'config'>>;

export interface LaunchResult {
  /** What was run, which for a shell's game is not what the element asked for. */
  readonly config: RunConfig;
  readonly machine: Machine;
  readonly disk: GameDisk;
  /** The game, unless it could not start. */
  readonly game?: Game;
  /** Why the game could not start. The machine shows its message, and the disk still works. */
  readonly failure?: Error;
}

/** Never rejects. `memory` holds the disk when nothing can or should be saved. */
export async function launch(
  config: RunConfig,
  tooltypes: string,
  memory: FileStore,
  listener: Listener,
): Promise<LaunchResult> {
  const { adapter, files, guarded, kiosk, replay, seed = crypto.getRandomValues(new Uint32Array(1))[0] } = config;
  const opening = config.store ?? openStore(config.storage, memory, listener);
  const changed = (path: string): void => listener({ type: 'disk', path });
  let isWritable = !guarded && !replay;
  let disk: GameDisk | undefined;
  try {
    if (config.problem) throw new Error(config.problem);
    const usual = async (changes: Partial<RunConfig>): Promise<LaunchResult> =>
      launch({ ...config, ...changes, launcher: undefined, store: await opening }, tooltypes, memory, listener);
    if (config.launcher) return { config, ...(await config.launcher(listener, usual)) };
    const [game, store, supplied] = await Promise.all([
      loadGame(config.game),
      opening,
      files.trim() ? import('../files/supplied-files.ts').then(({ fetchFiles }) => fetchFiles(files, config.game)) : [],
    ]);
    disk = openDisk(
      readOnlyUntil(() => isWritable, store),
      supplied,
      changed,
      (file) => listener({ type: 'unsaved', ...file }),
    );
    const args = guarded ? safeArgs(game, config.args) : config.args;
    const now = (): number => performance.now();
    const machine = await Machine.start(
      game,
      { args, tooltypes, adapter, seed, guarded, kiosk, disk, now, date: () => Date.now(), yieldToHost },
      listener,
    );
    if (replay)
      machine.front = await (await import('../../system/replay/viewer.ts')).Viewer.open(game, machine.system!, replay);
    if (!isWritable) await machine.saved();
    if (args !== config.args) {
      listener({ type: 'error', message: `Part of "${config.args}" could change your saved files, and was left out.` });
    }
    return { config, game, disk, machine };
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(messageOf(error));
    disk ??= openDisk(await opening, [], changed);
    return { config, failure, disk, machine: Machine.showing(failure.message, adapter ?? 'vga', listener) };
  } finally {
    isWritable = true;
  }
}

async function openStore(name: string, memory: FileStore, listener: Listener): Promise<FileStore> {
  if (name === 'none') return memory;
  try {
    return await openStorage(name);
  } catch (error) {
    listener({ type: 'error', message: `Progress will not be kept: storage is not available (${messageOf(error)})` });
    return memory;
  }
}
