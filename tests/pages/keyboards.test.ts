/** Macs, input methods, the keyboard lock, and keys that are changed in two tabs. */
import { expect, test } from 'vitest';
import { gameIn, useBrowser } from './visit.ts';

const visit = useBrowser();
const SMALL = { viewport: { width: 520, height: 460 } };
const HOST = '/host?monitor=flat';

async function focused(query, options) {
  const site = await visit(`${HOST}&${query}`, { ...SMALL, ...options });
  await site.game.evaluate((element) => element.focus());
  const press = async (...keys) => {
    for (const key of keys) await site.page.keyboard.press(key);
  };
  return { ...site, press };
}

test('chords with Cmd reach the page, and a key whose key-up Cmd hides is let go', async () => {
  const { page, game, text, advance, press } = await focused('game=tworld&args=Overscan.dat');
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('keydown', ({ key, defaultPrevented }) => defaultPrevented || window.heard.push(key));
  });
  const before = await text();
  await press('Meta+c', 'Meta+s');
  expect([await text(), await page.evaluate('heard')]).toEqual([before, ['Meta', 'c', 'Meta', 's']]);

  await game.evaluate((element) => Object.assign(element, { args: '' }).ready);
  await press('?');
  await page.keyboard.down('ArrowDown');
  const chosen = await text();
  await press('Meta');
  await advance(2000);
  expect(await text()).toBe(chosen);
});

test('text that is being composed shows, and is typed once', async () => {
  const { page, text, press } = await focused('game=tworld&args=Overscan.dat');
  const devtools = await page.context().newCDPSession(page);
  const typed = async () => /^\S \S \S \S$/m.exec(await text())[0].replaceAll(' ', '');
  const compose = async (composed) => {
    const { length } = composed;
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: composed.at(-1),
      windowsVirtualKeyCode: 229,
    });
    await devtools.send('Input.imeSetComposition', { text: composed, selectionStart: length, selectionEnd: length });
    return typed();
  };
  await press('g', 'a');
  expect([await compose('b'), await compose('bc'), await compose('d')]).toEqual(['AB__', 'ABC_', 'AD__']);
  // What the full line refused is not erased from it.
  expect([await compose('defghi'), await compose('de')]).toEqual(['ADEF', 'ADE_']);
  await devtools.send('Input.insertText', { text: 'xy' });
  expect(await typed()).toBe('AXY_');
  expect(await compose('z')).toBe('AXYZ');
});

test('full screen takes the keyboard lock and the wheel, and Esc closes a menu before it leaves', async () => {
  const before = () => {
    window.locks = [];
    navigator.keyboard.lock = async (codes) => void window.locks.push(codes);
    navigator.keyboard.unlock = () => window.locks.pop();
  };
  const { page, game, text, press } = await focused('game=tworld&controls&args=-p Overscan.dat 1', { before });
  const locks = () => page.evaluate('locks');
  await game.getByLabel('Full screen').click();
  await expect.poll(locks).toEqual([expect.arrayContaining(['Escape', 'KeyN'])]);
  await game.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(text).toMatch(/Level 2\b/);
  await press('?', 'Escape');
  expect([await text(), await locks()]).toEqual([expect.stringMatching(/Level 2\b/), [expect.any(Array)]]);
  await press('Escape');
  await expect.poll(locks).toEqual([]);

  await game.getByLabel('Full screen').click();
  await expect.poll(locks).toHaveLength(1);
  await game.evaluate((element) => element.remove());
  expect(await locks()).toEqual([]);
});

test("a rebinding in one tab keeps another tab's", async () => {
  const { page } = await focused('');
  const other = await page.context().newPage();
  await other.goto(page.url());
  const rebind = async (tab, command, key) => {
    await gameIn(tab).game.evaluate((element) => element.ready.then(() => element.showCommands(true)));
    await tab.getByRole('button', { name: command }).click();
    await tab.keyboard.press(key);
  };
  await gameIn(other).ready();
  await rebind(page, 'Left', 'a');
  await rebind(other, 'Right', 'e');
  const stored = () => page.evaluate(() => JSON.parse(localStorage['overscan:overscan:controls']).games.columns.keys);
  await expect.poll(stored).toEqual({ left: ['A'], right: ['E'] });
});
