/** What `guarded` does, so that a link cannot change what a player has saved. */
import type { FileStore } from '../../system/disk.ts';
import type { Game } from '../../system/game.ts';

/** A command line as anyone may be sent it. */
export function safeArgs(game: Game, args: string): string {
  return game.safeArgs?.(args) ?? args;
}

/** A store that drops what is written to it until `isOpen` says otherwise. */
export function readOnlyUntil(isOpen: () => boolean, store: FileStore): FileStore {
  return {
    paths: () => store.paths(),
    get: (key) => store.get(key),
    update: async (key, change) => (isOpen() ? store.update(key, change) : void change(await store.get(key))),
    delete: async (key) => (isOpen() ? store.delete(key) : undefined),
  };
}
