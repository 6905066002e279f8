// The built pages, on a loopback server that gzips, and a Chromium to open them in.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { build, runnerImport } from 'vite';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The address of each way to show a game. */
export const FORMS = {
  module: (game) => `module-${game}.html`,
  classic: (game) => `classic-${game}.html`,
  iframe: (game) => `embed/iframe.html?game=${game}`,
  site: (game) => `index.html?game=${game}`,
};
const SCRIPTS = { module: 'type="module" src="embed/overscan.js"', classic: 'src="embed/overscan.classic.js"' };

/** Runs `work(browser, origin)`, and clears up after it. */
export async function withPages(scratch, work) {
  await build({ logLevel: 'warn', build: { outDir: scratch, emptyOutDir: false } });
  const { chromiumPath } = (await runnerImport(join(import.meta.dirname, '../chromium.ts'))).module;
  const server = await serveGzipped(scratch);
  const origin = `http://127.0.0.1:${server.address().port}/`;
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    await work(browser, origin);
  } finally {
    await browser.close();
    server.close();
  }
}

async function serveGzipped(folder) {
  const bodies = new Map();
  function bodyOf(path) {
    const [, form, game] = /^\/(module|classic)-(\w+)\.html$/.exec(path) ?? [];
    if (form) return gzipSync(`<!doctype html><script ${SCRIPTS[form]}></script><overscan-game game="${game}">`);
    return existsSync(join(folder, path)) ? gzipSync(readFileSync(join(folder, path))) : undefined;
  }
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const body = bodies.get(pathname) ?? bodyOf(pathname);
    bodies.set(pathname, body);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    return response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs in the page. The frame that `ready` drew is on the screen at the browser's next one. */
function watchStart() {
  window.started = new Promise((loaded) => addEventListener('DOMContentLoaded', loaded))
    .then(() => document.querySelector('overscan-game').ready)
    .then(() => new Promise(requestAnimationFrame))
    .then(() => performance.now());
}

/** The time and the gzipped bytes up to a game's first frame, in a fresh profile that first rests for `restMs`. */
export async function firstFrame(browser, address, restMs = 0) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, serviceWorkers: 'block' });
  await page.addInitScript(watchStart);
  await page.waitForTimeout(restMs);
  await page.goto(address);
  const result = await page.evaluate(async () => {
    const ms = await window.started;
    const fetched = performance.getEntries().filter((entry) => 'encodedBodySize' in entry && entry.startTime < ms);
    const weigh = (entries) => entries.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return { ms, bytes: weigh(fetched), fontBytes: weigh(fetched.filter(({ name }) => name.endsWith('.woff2'))) };
  });
  await page.close();
  return result;
}

/** The CPU time of the browser's processes while `work` is done, leaving out those of the type `except`. */
export async function cpuMsOf(browser, work, except) {
  const session = await browser.newBrowserCDPSession();
  const seconds = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo
      .filter(({ type }) => type !== except)
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await seconds();
  await work();
  const after = await seconds();
  await session.detach();
  return 1000 * (after - before);
}

/** What a page holds after forced collections: its heap and buffers in MB, and its DOM nodes and listeners. */
export async function memoryOf(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(300);
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  const [heap, buffers] = [usedSize, backingStorageSize].map((bytes) => Math.round(bytes / 1e5) / 10);
  return { heap, buffers, nodes, listeners };
}
