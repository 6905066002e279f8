import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const ENTRY = 'overscan.js';

const runnable: Plugin = {
  name: 'runnable',
  writeBundle({ dir = '.' }): void {
    writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
    // npm does this for an installed package, but not in a checkout.
    chmodSync(join(dir, ENTRY), 0o755);
  },
};

/** Builds the `overscan` command. */
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  // Rolldown then compiles the TypeScript itself, and inlines const enums across modules, which the engines gain by.
  oxc: false,
  plugins: [runnable],
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    emptyOutDir: true,
    target: 'node20',
    rolldownOptions: {
      output: {
        // Node starts CommonJS sooner, and V8 can take its top-level functions for constants.
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: ENTRY,
        chunkFileNames: '[name].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
