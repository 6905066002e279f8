import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';

/**
 * Builds the site and the embed script, and serves them under /site/ and /embed/. /host is someone else's page, with
 * the Content-Security-Policy given as `?csp=`. Other parameters become the element's attributes.
 */
export default async function serve({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'overscan-'));
  for (const mode of ['site', 'embed']) await build({ mode, logLevel: 'error', build: { outDir: join(folder, mode) } });
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname !== '/host') return files(request, response);
    if (searchParams.has('csp')) response.setHeader('Content-Security-Policy', searchParams.get('csp'));
    response.setHeader('Content-Type', 'text/html');
    const attributes = { game: 'columns', seed: 1990, clock: 'manual', ...Object.fromEntries(searchParams) };
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    response.end(`<!doctype html><script type="module" src="/embed/overscan.js"></script>
      <overscan-game ${written.join(' ')}></overscan-game>`);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  provide('origin', `http://127.0.0.1:${server.address().port}`);
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
}
