import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const ENTRY = 'overscan.js';

/** npm does this for an installed package, but not in a checkout. */
const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ dir = '.' }) => chmodSync(join(dir, ENTRY), 0o755),
};

/** Builds the `overscan` command. */
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  // Rolldown then compiles the TypeScript itself, and inlines const enums across modules. The engines need that.
  oxc: false,
  plugins: [executable],
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      output: {
        entryFileNames: ENTRY,
        chunkFileNames: '[name].js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
