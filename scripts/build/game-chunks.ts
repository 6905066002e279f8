/**
 * Makes each game's first download one chunk, with nothing in it or in the entry that only another game needs.
 *
 * Whatever a game uses of the machine and the entry does not, it gets a copy of, as a game from another package does.
 * A copy is shaken and minified with the game, which weighs less than a shared chunk with its imports and exports.
 */
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const COPY = '?copy=';

/** The game that a module is a part of. A manifest is not, since all of them load together. */
function gameOf(id: string): string | undefined {
  return id.split(COPY)[1] ?? /\/src\/games\/(\w+)\/(?!manifest\.ts)/.exec(id)?.[1];
}

/** The modules that load with the entry. */
async function entryModules(context: Rolldown.PluginContext): Promise<Set<string>> {
  const ids = new Set([...context.getModuleIds()].filter((id) => context.getModuleInfo(id)?.isEntry));
  for (const id of ids) {
    const { importedIds } = await context.load({ id, resolveDependencies: true });
    for (const imported of importedIds) ids.add(imported);
  }
  return ids;
}

export function gameChunks(): Plugin {
  let inEntry: Promise<Set<string>> | undefined;
  /** The modules that a manifest loads, such as its importers. */
  const besideGame = new Set<string>();
  return {
    name: 'game-chunks',
    enforce: 'pre',
    async resolveId(source, importer = '', { kind }) {
      const game = gameOf(importer);
      if (!game && !importer.endsWith('/manifest.ts')) return undefined;
      const { id = '' } = (await this.resolve(source, importer)) ?? {};
      if (!game && kind === 'dynamic-import') besideGame.add(id);
      if (!game || !/\/src\/(system|hardware)\//.test(id)) return undefined;
      return (await (inEntry ??= entryModules(this))).has(id) ? undefined : id + COPY + game;
    },
    load(id) {
      if (id.includes(COPY)) return { code: readFileSync(id.split(COPY)[0], 'utf8'), moduleType: 'ts' };
      // Otherwise the parts of the game that such a module uses would be split off, so that it could load alone.
      if (besideGame.has(id)) return `import '/src/games/${gameOf(id)}/game.ts';\n${readFileSync(id, 'utf8')}`;
      return undefined;
    },
  };
}
