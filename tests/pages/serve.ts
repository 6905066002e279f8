import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';

/** Stands in for src/browser/audio/open-output.ts, which costs a page a quarter of a second to load and start. */
const SILENT_OUTPUT = 'export const openOutput = () => ({ play() {}, setVolume() {}, wake() {}, dispose() {} });';
/** Stands in for the shaders' code, which a browser without WebGL would load only to see it fail. */
const NO_SHADERS = 'export class GlDisplay { constructor() { throw new Error("No WebGL"); } }';

const FOCUS = `<script type="module">document.querySelector('overscan-game').focus();</script>`;

/** What a profile's cookie says it does without, the script for that, and what it gets instead. */
const STAND_INS = [
  ['sound', /open-output[^.]*\.js$/, SILENT_OUTPUT],
  ['shaders', /gl-display[^.]*\.js$/, NO_SHADERS],
] as const;

async function buildFiles(folder) {
  await build({ mode: 'site', logLevel: 'error', build: { outDir: join(folder, 'site') } });
  cpSync(join(folder, 'site/embed'), join(folder, 'embed'), { recursive: true });
  return sirv(folder, { maxAge: 3600, immutable: true });
}

/**
 * Builds the site and the embed script, and serves them under /site/ and /embed/. /host is someone else's page, with
 * the Content-Security-Policy given as `?csp=`. `?focused` gives the game the keys, and other parameters become the
 * element's attributes. /page is the `?html=` that it is given, in a legacy encoding. Under /cors/ the files may be
 * read by any origin.
 */
export default async function serve({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'overscan-'));
  // The other projects' tests run meanwhile.
  const serving = buildFiles(folder);
  const server = createServer(async (request, response) => {
    const files = await serving;
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname.startsWith('/cors/')) {
      response.setHeader('Access-Control-Allow-Origin', '*');
      request.url = request.url.replace('/cors', '');
    }
    const [part, , standIn] = STAND_INS.find(([, path]) => path.test(pathname)) ?? [];
    // A renderer's own cache never sees the cookie, so it would not heed `Vary`.
    if (part) response.setHeader('Cache-Control', 'no-store');
    if (part && request.headers.cookie?.includes(part))
      return response.setHeader('Content-Type', 'text/javascript').end(standIn);
    if (pathname !== '/host' && pathname !== '/page') return files(request, response);
    if (searchParams.has('csp')) response.setHeader('Content-Security-Policy', searchParams.get('csp'));
    response.setHeader('Content-Type', 'text/html');
    if (pathname === '/page')
      return response.end(`<!doctype html><meta charset="windows-1252">${searchParams.get('html')}`);
    const { focused, ...given } = Object.fromEntries(searchParams);
    const attributes = { game: 'columns', seed: 1990, clock: 'manual', ...given };
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    response.end(`<!doctype html><script type="module" src="/embed/overscan.js"></script>
      <overscan-game ${written.join(' ')}></overscan-game>${focused === undefined ? '' : FOCUS}`);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  provide('built', folder);
  provide('origin', `http://127.0.0.1:${server.address().port}`);
  return async () => {
    await serving;
    server.close();
    rmSync(folder, { recursive: true });
  };
}
