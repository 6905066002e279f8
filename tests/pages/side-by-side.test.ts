import { expect, test } from 'vitest';
import { violationsIn } from './axe.ts';
import { frames, gameIn, useBrowser } from './visit.ts';

const visit = useBrowser();

const onSource = (page, work) => page.locator('#monitor > overscan-game').evaluate(work);
const mirrors = (page) => page.locator('.screen-card overscan-game');
const listed = (page) => new URL(page.url()).searchParams.get('screens');

async function settled(page, count) {
  await expect.poll(() => mirrors(page).count()).toBe(count);
  await mirrors(page).evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  await frames(page);
}

test('a game goes on undisturbed into the side-by-side view and out, and a reload keeps the screens', async () => {
  const { page } = await visit('/site/?clock=manual&seed=1&monitor=flat');
  const state = () => onSource(page, (game) => game.state());
  await page.keyboard.press('0');
  const before = await state();
  await page.getByRole('button', { name: 'Side by side' }).click();
  await settled(page, 4);
  expect(await state()).toEqual({ ...before, paused: false });
  expect(await violationsIn(page, '.machine')).toEqual([]);

  // F4 is for a screen that can be seen, even while the game's own element has the keys.
  await page.keyboard.press('F4');
  await mirrors(page).nth(1).click();
  for (const key of ['F2', 'ArrowLeft']) await page.keyboard.press(key);
  await page.getByRole('group', { name: 'VGA, 1987' }).getByLabel('Remove this screen').click();
  expect(listed(page)).toBe('cga-color.ibm-5153 amiga amiga-lores');
  await page.getByLabel('Back to one screen').click();
  await page.keyboard.press('ArrowLeft');
  expect(await state()).toMatchObject({ paused: false, tile: { column: before.tile.column - 2 } });
  expect([listed(page), await onSource(page, ({ mode, monitor }) => mode + monitor)]).toEqual([null, 'vgaflat']);

  await page.getByRole('button', { name: 'Side by side' }).click();
  await page.getByRole('group', { name: 'Amiga NTSC, 1985' }).getByLabel('Monitor').selectOption('amber');
  await expect.poll(() => listed(page)).toContain('amiga.amber');
  await page.reload();
  await gameIn(page).ready();
  await settled(page, 3);
  expect(await mirrors(page).evaluateAll((all) => all.map(({ mode, monitor }) => `${mode} ${monitor}`))).toEqual([
    'cga-color ibm-5153',
    'amiga amber',
    'amiga-lores auto',
  ]);
});

test('on a phone, taps go from screen to screen, and one pad plays them all', async () => {
  const phone = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };
  const { page } = await visit('/site/?clock=manual&seed=1&monitor=flat&screens=cga-text+ega-text+nonsense', phone);
  await settled(page, 2);
  expect(await page.locator('.wall-bar p').textContent()).toContain('nonsense');
  await onSource(page, (game) => game.focus());
  await page.keyboard.press('0');
  for (const at of [0, 1]) await mirrors(page).nth(at).tap();
  const { column } = (await onSource(page, (game) => game.state())).tile;
  await page.locator('.pad .left:visible').tap();
  await expect
    .poll(() => onSource(page, (game) => game.state()))
    .toMatchObject({ paused: false, tile: { column: column - 1 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
