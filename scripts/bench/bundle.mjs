import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Imports a module of this folder as one bundle, because Vite's module loader would slow every call between files. */
export async function importBundled(name, scratch) {
  await build({
    configFile: false,
    logLevel: 'warn',
    oxc: false,
    // The bundle lies outside the project, where no package would be found.
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, name),
      outDir: scratch,
      emptyOutDir: false,
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        output: { entryFileNames: name, chunkFileNames: '[name].mjs' },
      },
    },
  });
  return import(pathToFileURL(join(scratch, name)));
}
