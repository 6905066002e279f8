import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setOf } from '../tworld/support/player.ts';
import { BARE, useBrowser, writeFiles } from './visit.ts';

const visit = useBrowser();
const SITE = '/site/?clock=manual';

test.each([
  ['columns', /Score\s+1516/i],
  ['welltrix', /Score\s+792/i],
  ['tworld', /Level 2.*Time\s+9\d.*1 blue key/s],
])('a game of %s in format 1 is taken up, and goes on in format 2', async (id, words) => {
  const key = `overscan:overscan:game:${id}`;
  const sample = readFileSync(new URL(`../system/samples/${id}-game-1.json`, import.meta.url), 'utf8');
  const { page, game, ready, text, advance } = await visit(BARE);
  const stored = () => page.evaluate((name) => localStorage.getItem(name), key);
  async function reloadAndResume() {
    await page.goto(new URL(SITE, page.url()).href);
    await ready();
    await advance(5000);
    expect(await text()).toMatch(/pause/i);
    await game.evaluate((element) => element.resume());
    expect(await text()).toMatch(words);
  }
  await writeFiles(game, { 'sets/Test.dat': setOf([{}, { map: ['@k......D..E'] }], 'lynx') });
  await page.evaluate(([name, record]) => localStorage.setItem(name, record), [key, sample]);

  await reloadAndResume();
  expect(await stored()).toBe(sample);
  await advance(100);
  await reloadAndResume();
  expect(JSON.parse(await stored())).toEqual({
    version: 2,
    args: '',
    savedAt: expect.any(Number),
    state: expect.any(Object),
  });
});
