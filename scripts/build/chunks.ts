import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

/** The game whose first module is in a chunk. */
export function gameIn({ facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk): string | undefined {
  return [facadeModuleId ?? '', ...moduleIds]
    .map((id) => /(?:games|shells)\/(\w+)\/game\.ts$/.exec(id)?.[1])
    .find(Boolean);
}

/** Each game's first module is `game.ts`, so its chunk takes its folder's name. */
export function chunkName(chunk: Rolldown.PreRenderedChunk): string {
  return `${gameIn(chunk) ?? '[name]'}-[hash]`;
}

/**
 * Asks for a lazy chunk's imports together with it, rather than after it has arrived. Vite does that only for a page of
 * its own, by leaving links in the head.
 */
export const parallelChunks: Plugin = {
  name: 'parallel-chunks',
  renderChunk(code, { fileName, imports: loaded }, { format }, { chunks }) {
    const lazily = format === 'es' ? /\bimport\("\.\/([^"]+)"\)/g : /(?<==> )require\("\.\/([^"]+)"\)/g;
    const hinted = code.replace(lazily, (call, name: string) => {
      const needed = new Set([name]);
      for (const each of needed) for (const other of chunks[each].imports) needed.add(other);
      const early = [...needed].filter((each) => ![name, fileName, ...loaded].includes(each) && !chunks[each].isEntry);
      if (early.length === 0) return call;
      // The chunk itself fails with any of them, and is the one to say so.
      return `(Promise.allSettled([${early.map((each) => call.replace(name, each)).join()}]), ${call})`;
    });
    // The classic script's `require` never throws, so it need not be called from a promise.
    return hinted.replace(
      /Promise\.resolve\(\)\.then\(\(\) => (?=require\(|\(Promise\.allSettled)/g,
      'Promise.resolve(',
    );
  },
};

/** The system's small modules that most games load. They weigh less in the entry than in small chunks of their own. */
const COMMON_MODULES = [
  'bytes',
  'lazy-art',
  'legacy-text',
  'text-file',
  'random',
  'scores/score-file',
  'scores/top-ten',
  'sound/sound',
  'ui/auto-repeat',
  'ui/font',
  'ui/name-entry',
  'ui/prompt',
  'ui/scenes',
  'ui/steps',
].map((name) => `/src/system/${name}.ts`);

/** No module of the machine does anything on import. Saying so lets a build take from system/index.ts only what it uses. */
export function hasSideEffects(id: string): boolean {
  return !/\/(src\/system|src\/hardware|display-modes|palettes)\/[^?]*\.ts(\?copy=\w+)?$/.test(id);
}

const isKeptOnImport = (id: string): boolean => hasSideEffects(id) || COMMON_MODULES.some((path) => id.endsWith(path));

/**
 * Puts the common modules in the entry's chunk, and leaves the machine's others to the chunks that use them. This suits
 * the site, whose visitors try every game. The embed has `gameChunks` instead.
 */
export const systemChunks: Plugin = {
  name: 'system-chunks',
  options: (options) => ({ ...options, treeshake: { moduleSideEffects: isKeptOnImport } }),
  transform(code, id) {
    if (!this.getModuleInfo(id)?.isEntry) return undefined;
    return code + COMMON_MODULES.map((path) => `\nimport '${path}';`).join('');
  },
};

const STAMP = '__stamp__';

/** A chunk's name for `oneHash` to complete. */
export function stampedName(chunk: Rolldown.PreRenderedChunk): string {
  return `${gameIn(chunk) ?? '[name]'}-${STAMP}`;
}

/** Gives all chunks one hash, that of the whole build, since the entry names dozens of them and hashes do not gzip. */
export const oneHash: Plugin = {
  name: 'one-hash',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const hash = createHash('sha256');
    for (const { fileName, code } of chunks) hash.update(fileName).update(code);
    const stamp = hash.digest('hex').slice(0, 8);
    for (const chunk of chunks) {
      chunk.fileName = chunk.fileName.replace(STAMP, stamp);
      chunk.code = chunk.code.replaceAll(STAMP, stamp);
    }
  },
};
