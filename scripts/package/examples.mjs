// Runs each example in Chromium, from the installed package.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { runnerImport } from 'vite';
import { ROOT, run, serving } from './programs.mjs';

const member = (page, name, ...args) =>
  page.evaluate(([key, ...given]) => document.querySelector('overscan-game')[key](...given), [name, ...args]);

/** Drops every tile where it enters, in game after game until one scores, and gives a name for that score. */
async function earnScore(page, name) {
  await page.keyboard.press('Space');
  for (let games = 0; (await member(page, 'state')).screen !== 'name'; games++) {
    assert(games < 200, 'no game asked for a name');
    await page.keyboard.press('9');
    await page.evaluate(async () => {
      const game = document.querySelector('overscan-game');
      while (game.state().screen === 'play') {
        game.press('drop');
        await game.advance(400);
      }
      await game.advance(1000);
    });
  }
  await page.keyboard.type(`${name}\n`);
}

async function checkFourMachines(page) {
  await page.locator('overscan-game').nth(2).click();
  await page.keyboard.press('Space');
  const screens = await page.$$eval('overscan-game', (all) => all.map((each) => `${each.mode} ${each.state().screen}`));
  assert.deepEqual(screens, ['amiga-lores play', 'cga-color play', 'hercules play', 'vga-lores play']);
}

async function checkKiosk(page) {
  await earnScore(page, 'Ada');
  await page.getByText(/^Ada took place 1/).waitFor();
  await member(page, 'advance', 46_000);
  assert.equal((await member(page, 'state')).showing, 'demo');
}

async function checkTemplate(page) {
  await member(page, 'focus');
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  await member(page, 'advance', 1500);
  await page.keyboard.press('p');
  const before = await member(page, 'state');
  assert(before.score > 0);
  await page.reload();
  await ready(page);
  assert.deepEqual(await member(page, 'state'), before);
}

async function checkLeaderboard(page) {
  await member(page, 'focus');
  await earnScore(page, '<b>Bo');
  await page.getByText(/^Verified: \d+ points, for place 1/).waitFor();
  await page.getByRole('row', { name: '<b>Bo' }).getByText('Watch').click();
  await page.waitForFunction(() => document.querySelector('overscan-game').state().showing === 'replay');
  const scores = new URL('scores', page.url());
  const [{ replay }] = await (await fetch(scores)).json();
  const post = async (entry) => (await fetch(scores, { method: 'POST', body: JSON.stringify(entry) })).text();
  assert.match(await post({ name: 'Cy', replay }), /entered already/);
  assert.match(await post({ name: 'Cy', replay: replay.slice(0, -9) }), /cut short/);
}

const ready = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('overscan-game');
    await Promise.all(Array.from(document.querySelectorAll('overscan-game'), (each) => each.ready));
  });

export async function checkExamples(project) {
  const installed = join(project, 'node_modules/overscan');
  cpSync(join(installed, 'examples'), join(project, 'copied'), { recursive: true });
  assert.match(run(project, 'node', '--test', '--test-reporter=tap', 'copied/template/rebound.test.js'), /# pass 4\n/);

  const { launchOptions } = (await runnerImport(join(ROOT, 'scripts/test-browser.ts'), { configFile: false })).module;
  const browser = await chromium.launch(launchOptions());
  const files = createServer(sirv(installed)).listen(0, '127.0.0.1');
  async function visit(address, check) {
    const [page, errors] = [await browser.newPage(), []];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto(address);
    await ready(page);
    await check(page);
    assert.deepEqual(errors, []);
    await page.close();
  }
  try {
    await once(files, 'listening');
    const examples = `http://127.0.0.1:${files.address().port}/examples`;
    await visit(`${examples}/four-machines.html`, checkFourMachines);
    await visit(`${examples}/kiosk.html`, checkKiosk);
    await visit(`${examples}/template/index.html`, checkTemplate);
    await serving(project, 'node', ['copied/leaderboard/server.js', '0'], (url) => visit(url, checkLeaderboard));
  } finally {
    await browser.close();
    files.close();
  }
  console.log('The four examples work.');
}
