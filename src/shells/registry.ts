/** Adds the shells to the registry. They come after the games, since they must be told what there is to run. */
import { addGame } from '../games/registry.ts';

export const SHELL_IDS: readonly string[] = ['dos', 'workbench'];

for (const id of SHELL_IDS) addGame({ id, load: async () => (await import('./load.ts')).loadShell(id) });
