// Tries the built site in Firefox and WebKit: `npm run test:browsers [-- firefox | webkit] [--reloads N]`. See docs/testing.md.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { build, runnerImport } from 'vite';
import { CHECKS, checkWorkshop, GAMES, member, playAWhile, pressAll, reloadWithSound } from './checks.mjs';
import { openDesktop } from './desktop.mjs';
import { firefox, webkit } from './drivers.mjs';

const DRIVERS = { firefox, webkit };
const { values, positionals } = parseArgs({ allowPositionals: true, options: { reloads: { type: 'string' } } });
const scratch = mkdtempSync(join(tmpdir(), 'overscan-browsers-'));

async function serveSite() {
  const outDir = join(scratch, 'site');
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: false } });
  const lib = { entry: join(import.meta.dirname, 'frames.mjs'), formats: ['es'], fileName: () => 'frames.js' };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { outDir: join(outDir, 'frames'), lib },
  });
  writeFileSync(join(outDir, 'frames/index.html'), '<!doctype html>');
  const server = createServer(sirv(outDir));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** A game of each kind, played by keys in Chromium, with how it stood at its end. */
async function makeReplays(site) {
  const { launchOptions } = (await runnerImport(join(import.meta.dirname, '../test-browser.ts'))).module;
  const [launched, replays] = [await chromium.launch(launchOptions()), {}];
  try {
    const page = await launched.newPage();
    const browser = {
      evaluate: (work, ...args) => page.evaluate(`(${work})(...${JSON.stringify(args)})`),
      press: (key) => page.keyboard.press(key),
    };
    for (const [id, { end }] of Object.entries(GAMES)) {
      await page.goto(`${site}embed/iframe.html?game=${id}&seed=7&clock=manual&storage=none`);
      await member(browser, 'focus');
      await playAWhile(browser, id);
      const state = await member(browser, 'state');
      await page.evaluate(() => addEventListener('overscan-end', ({ detail }) => (window.replay = detail.replay)));
      await pressAll(browser, end);
      replays[id] = { state, replay: await page.evaluate('replay') };
    }
    return replays;
  } finally {
    await launched.close();
  }
}

/** Each browser has a desktop of its own, so that neither hears the other. */
async function tryIn(name, site, replays) {
  const desktop = await openDesktop(join(scratch, name));
  try {
    const browser = await DRIVERS[name](desktop);
    const given = { browser, site, desktop, replays };
    const ofGames = Object.entries(CHECKS).flatMap(([what, check]) =>
      Object.keys(GAMES).map((id) => [`${id} ${what}`, () => check(given, id)]),
    );
    const reloads = Number(values.reloads ?? 3);
    const checks = [
      ...(values.reloads ? [] : [...ofGames, ['the Workshop opens', () => checkWorkshop(given)]]),
      [`the site survives ${reloads} reloads with sound`, () => reloadWithSound(given, reloads)],
    ];
    for (const [what, check] of checks) {
      const failure = await check().then(
        () => '',
        ({ message }) => `\n${message}`,
      );
      console.log(`${failure ? 'FAIL' : 'ok'}  ${browser.version}: ${String(what)}${failure}`);
      if (failure) process.exitCode = 1;
    }
    await browser.close().catch(() => {});
  } finally {
    desktop.close();
  }
}

const server = await serveSite();
try {
  const site = `http://127.0.0.1:${server.address().port}/`;
  const replays = await makeReplays(site);
  for (const name of positionals.length > 0 ? positionals : Object.keys(DRIVERS)) await tryIn(name, site, replays);
} finally {
  server.closeAllConnections();
  server.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
