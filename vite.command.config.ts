import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { hasSideEffects } from './scripts/build/chunks.ts';

const ENTRY = 'overscan.js';

const treeshake = { moduleSideEffects: hasSideEffects };

const runnable: Plugin = {
  name: 'runnable',
  writeBundle({ dir = '.' }): void {
    writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
    // npm does this for an installed package, but not in a checkout.
    chmodSync(join(dir, ENTRY), 0o755);
  },
};

const command: UserConfig = {
  plugins: [runnable],
  // Whoever installs the package only for its library is spared the server's dependencies.
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    emptyOutDir: true,
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      treeshake,
      // The copper loads lazily for the sake of pages, and here it need not.
      checks: { ineffectiveDynamicImport: false },
      output: {
        format: 'cjs',
        // Chunks reach each other through getters, which would slow the engines.
        codeSplitting: { groups: [{ name: 'tworld-rules', test: /tworld\/rules\// }] },
        dynamicImportInCjs: false,
        entryFileNames: ENTRY,
        chunkFileNames: '[name].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

/** An ES module that exports what a function returns. */
const tileWorldLibrary: UserConfig = {
  build: {
    lib: { entry: 'src/games/tworld/index.ts', formats: ['iife'], name: 'tworld', fileName: () => 'tworld.js' },
    outDir: 'dist/lib',
    emptyOutDir: false,
    minify: false,
    license: { fileName: 'tworld-licences.md' },
    target: 'es2023',
    rolldownOptions: {
      treeshake,
      output: { postFooter: ({ exports }) => `export const { ${exports.join(', ')} } = tworld;` },
    },
  },
};

/**
 * Builds the `overscan` command or, with `--mode tworld`, the entry `overscan/tworld`. Both are shaped for Tile World's
 * engines. V8 takes a function's inner functions for constants but not an ES module's, so neither is a plain module.
 * With `oxc` off Rolldown compiles the TypeScript itself, and inlines const enums across modules.
 */
export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  publicDir: false,
  oxc: false,
  ...(mode === 'tworld' ? tileWorldLibrary : command),
}));
