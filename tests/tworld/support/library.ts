import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { ROOT } from './outside.ts';

export type Library = typeof import('../../../src/games/tworld/index.ts');

/** `overscan/tworld` as one module. For millions of ticks, that is many times faster than the test runner's imports. */
export async function bundleLibrary(outDir: string): Promise<Library> {
  const lib = { entry: 'src/games/tworld/index.ts', formats: ['es' as const], fileName: () => 'tworld.mjs' };
  await build({
    configFile: false,
    root: ROOT,
    oxc: false,
    logLevel: 'warn',
    build: { lib, outDir, emptyOutDir: true, minify: false },
  });
  return import(pathToFileURL(join(outDir, 'tworld.mjs')).href);
}
