import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BARE, gameIn, useBrowser } from './visit.ts';

const visit = useBrowser();
const SITE = '/site/?clock=manual&monitor=flat';
const KEY = 'overscan:overscan:game:columns';

test.each([
  ['columns', ['5', 'Space']],
  ['welltrix', ['Space', 'Space']],
  ['tworld', ['Enter', 'ArrowLeft']],
])('a game of %s survives a reload and a closed tab, and comes back paused', async (id, keys) => {
  const { page, text, advance, ready, game } = await visit(`${BARE}&game=${id}`);
  const pixels = (element) =>
    element.evaluate(async (own) => {
      own.resume();
      return new Uint8Array(await crypto.subtle.digest('SHA-1', (await own.screenshot()).data)).join();
    });
  for (const key of keys) await page.keyboard.press(key);
  await advance(1500);
  const before = await pixels(game);

  await page.reload();
  await ready();
  await advance(5000);
  expect(await text()).toMatch(/pause/i);
  expect((await pixels(game)) === before).toBe(true);

  await advance(700);
  const later = await pixels(game);
  const tab = gameIn(await page.context().newPage());
  await tab.page.goto(new URL('/page?html=', page.url()).href);
  await page.close({ runBeforeUnload: true });
  // The game is free to be taken up once the closed tab has let go of its lock.
  await expect.poll(() => tab.page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  await tab.page.goto(new URL(SITE, tab.page.url()).href);
  await tab.ready();
  expect((await pixels(tab.game)) === later).toBe(true);
});

test('a game that has ended does not come back', async () => {
  const { page, text, advance, ready } = await visit(BARE);
  await page.keyboard.press('5');
  await advance(3000);
  await page.keyboard.press('r');
  await page.reload();
  await ready();
  expect([await text(), await page.evaluate((key) => localStorage.getItem(key), KEY)]).toEqual([
    expect.not.stringMatching(/paused/i),
    null,
  ]);
});

test.each([
  ['{"version":1,"ar', 'it is damaged'],
  ['{"version":1,"args":"","savedAt":1,"state":{}}', 'its field random is damaged'],
  ['{"version":2,"args":"","savedAt":1,"state":{}}', 'its field scenes is damaged'],
  ['{"version":3}', 'later version'],
])('the saved game %s is reported, and kept', async (record, cause) => {
  const { page, advance } = await visit(BARE, { before: `localStorage.setItem('${KEY}', '${record}')` });
  expect(await page.getByRole('alert').textContent()).toContain(cause);
  await page.keyboard.press('5');
  await advance(3000);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(record);
});

test('progress that a full quota refuses is reported, and can be downloaded', async () => {
  const { page, game, advance } = await visit(`${SITE}&game=tworld`);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await page.keyboard.press('Enter');
  await advance(0);
  expect(await page.getByRole('alert').textContent()).toMatch(/^save\/.*quota has been exceeded, so it was not saved/);
  const button = page.getByRole('button', { name: 'Download the unsaved save/Overscan.tws' });
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  expect(readFileSync(await download.path(), 'latin1')).toContain('Overscan.dat');
  expect(await game.evaluate((element) => element.disk.list())).toEqual([]);
});
