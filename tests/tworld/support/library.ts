import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { built } from '../../support/built.ts';
import { ROOT } from './outside.ts';

export type Library = typeof import('../../../src/games/tworld/index.ts');

/** `overscan/tworld` as it ships. For millions of ticks, that is many times faster than the test runner's imports. */
export async function bundleLibrary(): Promise<Library> {
  const folder = await built('tworld', async (outDir, build) => {
    await build({
      configFile: join(ROOT, 'vite.command.config.ts'),
      mode: 'tworld',
      logLevel: 'warn',
      build: { outDir },
    });
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  });
  return import(pathToFileURL(join(folder, 'tworld.js')).href);
}
