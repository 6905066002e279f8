/** Rewrites the chunks of a first frame so that they gzip better. Nothing here changes what the code does. */
import { relative, sep } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { gameIn } from './chunks.ts';

/** Gzip looks back only 32 kB, so code of one kind belongs together. The kinds are folders, in the order that suits it. */
const KINDS = 'palettes display-modes hardware surface display system rules screens runner input ui'.split(' ');

/** Sorts modules by their kinds, as far as each can still follow all that it imports. */
function byKind(ids: readonly string[], importsOf: (id: string) => readonly string[]): string[] {
  const rankOf = (id: string): number => {
    const folders = relative('.', id).split(sep);
    return [...KINDS, folders[0]].findIndex((kind) => folders.includes(kind));
  };
  const seen = new Set<string>();
  const withImports = (id: string): string[] => {
    if (seen.has(id)) return [];
    seen.add(id);
    return [...importsOf(id).flatMap(withImports), id];
  };
  return ids
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .flatMap(withImports)
    .filter((id) => ids.includes(id));
}

const isInFirstFrame = (chunk: Rolldown.RenderedChunk): boolean => chunk.isEntry || gameIn(chunk) !== undefined;

/** It must be the first to change a chunk, and it counts on the rule that no modules import in a circle. */
export const arrange: Plugin = {
  name: 'arrange',
  renderChunk(code, chunk) {
    if (!isInFirstFrame(chunk)) return undefined;
    const codeOf = (id: string): string => chunk.modules[id].code ?? '';
    const ids = chunk.moduleIds.filter(codeOf);
    const start = code.indexOf(codeOf(ids[0]));
    let rest = code.slice(start);
    for (const id of ids) {
      if (!rest.includes(codeOf(id))) this.error(`${id} is not in ${chunk.fileName} as it was rendered`);
      rest = rest.replace(codeOf(id), '');
    }
    const modules = byKind(ids, (id) => this.getModuleInfo(id)?.importedIds ?? []).map(codeOf);
    return [code.slice(0, start), ...modules, rest].join('\n');
  },
};

/** SWC inlines and folds more than Rolldown does. Rolldown then chooses the short names, since its choice gzips better. */
export const compress: Plugin = {
  name: 'compress',
  async renderChunk(code, chunk, { format }) {
    if (!isInFirstFrame(chunk)) return undefined;
    const { minify } = await import('@swc/core');
    return (await minify(code, { module: format === 'es', ecma: 2022, mangle: false, compress: { passes: 3 } })).code;
  },
};

/** The entry exports a hundred short names to its chunks, each under another short name. Once is enough. */
export const ownNames: Plugin = {
  name: 'own-names',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry)!;
    const localOf = new Map<string, string>();
    const edit = (list: string, change: (first: string, second: string) => string): string =>
      list.replace(/([\w$]+)(?: as ([\w$]+))?/g, (_pair, first: string, second = first) => change(first, second));
    entry.code = entry.code.replace(/(?<=export\{)[^}]*(?=\};?\s*$)/, (list) =>
      edit(list, (local, name) => (name.length > 2 ? `${local} as ${name}` : (localOf.set(name, local), local))),
    );
    for (const chunk of chunks) {
      chunk.code = chunk.code.replace(/(?<=import\{)[^}]*(?=\}from"\.\/overscan\.js")/, (list) =>
        edit(list, (name, local) => `${localOf.get(name) ?? name} as ${local}`),
      );
    }
  },
};
