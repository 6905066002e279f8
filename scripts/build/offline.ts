import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** What the page never asks for: it is for other pages, for reading, or for browsers older than the code. */
const UNNEEDED = /^(embed\b|workshop\b|assets$|service-worker\.js$)|\.(md|woff)$/;

/** Adds the service worker to a built site. Its text changes with any of the files, which is what starts an update. */
export async function buildServiceWorker(site: string): Promise<void> {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !UNNEEDED.test(path))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: {
      VERSION: JSON.stringify(hash.digest('hex').slice(0, 16)),
      // Some servers redirect index.html to its folder, and a page cannot be answered with a redirect's result.
      FILES: JSON.stringify(files.map((file) => (file === 'index.html' ? './' : file))),
    },
    build: {
      outDir: site,
      emptyOutDir: false,
      lib: {
        entry: 'src/pages/site/service-worker.ts',
        formats: ['iife'],
        name: 'w',
        fileName: () => 'service-worker.js',
      },
    },
  });
}
