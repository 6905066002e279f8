import { openDisk, type FileStore, type GameDisk } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import type { Game } from '../../system/game.ts';
import { Machine, type Listener } from '../../system/machine.ts';
import { attributeOf, LAUNCH_ATTRIBUTES, readAttribute } from '../attributes.ts';
import { yieldToHost } from '../yield-to-host.ts';
import { fetchFiles } from '../files/supplied-files.ts';
import { manifestOf } from '../../games/registry.ts';
import { safeArgs, readOnlyUntil } from './guard.ts';
import { openStorage } from './storage.ts';

export interface Booted {
  readonly machine: Machine;
  readonly disk: GameDisk;
  /** The game, or else why it could not start. The machine then shows that. */
  readonly game?: Game;
  readonly failure?: Error;
}

/** Elements whose files are not kept in the browser: the one on the page that the `overscan` command serves. */
export const OUTSIDE_STORES = new WeakMap<Element, FileStore>();

/** Starts what an element's attributes ask for. `memory` is the disk to use when nothing can or should be saved. */
export async function boot(host: Element, memory: FileStore, listener: Listener): Promise<Booted> {
  const [id, given, adapter] = [attributeOf(host, 'game'), attributeOf(host, 'args'), attributeOf(host, 'adapter')];
  const seed = attributeOf(host, 'seed') ?? crypto.getRandomValues(new Uint32Array(1))[0];
  const opening = OUTSIDE_STORES.get(host) ?? storeNamed(attributeOf(host, 'storage'), memory, listener);
  const changed = (path: string): void => listener({ type: 'disk', path });
  const isGuarded = attributeOf(host, 'guarded');
  let isShut = isGuarded;
  let disk: GameDisk | undefined;
  try {
    for (const name of LAUNCH_ATTRIBUTES) readAttribute(name, host.getAttribute(name));
    const [game, store, supplied] = await Promise.all([
      manifestOf(id).load(),
      opening,
      fetchFiles(attributeOf(host, 'files'), id),
    ]);
    disk = openDisk(
      readOnlyUntil(() => !isShut, store),
      supplied,
      changed,
      (file) => listener({ type: 'unsaved', ...file }),
    );
    const args = isGuarded ? safeArgs(game, given) : given;
    const machine = await Machine.start(
      game,
      {
        args,
        tooltypes: attributeOf(host, 'tooltypes'),
        adapter,
        seed,
        disk,
        now: () => performance.now(),
        breathe: yieldToHost,
      },
      listener,
    );
    if (isGuarded) await machine.saved();
    if (args !== given) {
      const message = `Part of "${given}" could change your saved files, and was left out.`;
      listener({ type: 'error', message });
    }
    return { game, disk, machine };
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(messageOf(error));
    disk ??= openDisk(await opening, [], changed);
    return { failure, disk, machine: Machine.showing(failure.message, adapter ?? 'vga', listener) };
  } finally {
    isShut = false;
  }
}

async function storeNamed(name: string, memory: FileStore, listener: Listener): Promise<FileStore> {
  if (name === 'none') return memory;
  try {
    return await openStorage(name);
  } catch (error) {
    listener({ type: 'error', message: `Progress will not be kept: storage is not available (${messageOf(error)})` });
    return memory;
  }
}
