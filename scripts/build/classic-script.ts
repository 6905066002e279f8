/**
 * A classic script needs no CORS and runs from `file:`, but only if its chunks are classic scripts too. So the chunks
 * are built as CommonJS, and each hands its code to the `<script>` element that fetched it: no global is needed.
 */
import type { Rolldown } from 'vite';
import { stampedName } from './chunks.ts';

type Define = (require: (name: string) => unknown, exports: object) => void;

interface ChunkScript extends HTMLScriptElement {
  chunk?: [imports: string[], define: Define];
}

/** Runs in the page, as its own source text. `require` of a chunk that has yet to load gives a promise. */
function runEntry(entryName: string, defineEntry: Define): void {
  const { src, nonce } = document.currentScript as HTMLScriptElement;
  const loaded = new Map<string, object>();
  const loading = new Map<string, Promise<object>>();

  function run(name: string, define: Define): object {
    const exports = {};
    define(need, exports);
    loaded.set(name, exports);
    return exports;
  }

  function need(path: string): object | Promise<object> {
    const name = path.replace('./', '');
    if (!loaded.has(name) && !loading.has(name)) loading.set(name, load(name));
    return loaded.get(name) ?? loading.get(name)!;
  }

  async function load(name: string): Promise<object> {
    const script: ChunkScript = Object.assign(document.createElement('script'), { nonce });
    script.src = new URL(name, src).href;
    await new Promise((settle) => document.head.append(Object.assign(script, { onload: settle, onerror: settle })));
    script.remove();
    try {
      if (!script.chunk) throw new Error(`Could not load ${script.src}`);
      const [imports, define] = script.chunk;
      await Promise.all(imports.map(async (other) => need(other)));
      return run(name, define);
    } finally {
      loading.delete(name);
    }
  }

  run(entryName, defineEntry);
}

export const CLASSIC_OUTPUT: Rolldown.OutputOptions = {
  format: 'cjs',
  strict: true,
  generatedCode: { symbols: false },
  dynamicImportInCjs: false,
  entryFileNames: '[name].classic.js',
  chunkFileNames: (chunk) => `${stampedName(chunk)}.classic.js`,
  banner: ({ isEntry, fileName, imports }) =>
    isEntry
      ? `(${runEntry.toString()})(${JSON.stringify(fileName)}, function (require, exports) {`
      : `document.currentScript.chunk = [${JSON.stringify(imports)}, function (require, exports) {`,
  footer: ({ isEntry }) => (isEntry ? '});' : '}];'),
};

/** A page in another encoding reads a classic script in that encoding, unless the script starts with this mark. */
export const BYTE_ORDER_MARK = '\uFEFF';
