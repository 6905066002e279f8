/** What `guarded` does, so that a link cannot change what a player has saved. */
import type { FileStore } from '../../system/disk.ts';
import type { Game } from '../../system/game.ts';

/** A command line without the parts that could change saved files, so that it is safe in a link. */
export function safeArgs(game: Game, args: string): string {
  return game.safeArgs?.(args) ?? args;
}

/** A store that drops what is written to it until `isWritable` returns true. */
export function readOnlyUntil(isWritable: () => boolean, store: FileStore): FileStore {
  return {
    paths: () => store.paths(),
    get: (key) => store.get(key),
    update: async (key, change) => (isWritable() ? store.update(key, change) : void change(await store.get(key))),
    delete: async (key) => (isWritable() ? store.delete(key) : undefined),
  };
}
