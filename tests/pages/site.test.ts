import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { bestKeys } from '../support/columns-bot.ts';
import { rig } from '../support/rig.ts';
import { decodePng, frames, useBrowser } from './visit.ts';

const visit = useBrowser();
const MANUAL = '/site/?seed=1990&clock=manual';

/** Plays to the name prompt by key presses. A headless twin, never switched, chooses the moves. */
async function playToPrompt({ page, advance }, eachTile = async () => {}) {
  const twin = await rig(columns);
  const press = async (key) => [twin.press(key), await page.keyboard.press(key)];
  await press('4');
  for (let tile = 0; twin.state().scenes[0].name === 'play'; tile++) {
    await eachTile();
    const { game } = twin.state().scenes[0];
    for (const key of tile < 8 && game.phase.tile ? bestKeys(game) : [' ']) await press(key);
    twin.wait(1000);
    await advance(1000);
  }
  return twin;
}

test('from the Top Ten to a saved name, which is there after a reload', async () => {
  const site = await visit(MANUAL, { sound: true });
  const { page, text } = site;
  expect(await text()).toContain('No scores yet');
  const { score } = (await playToPrompt(site)).state().scenes[0].game;
  expect(await text()).toContain(`Place 1 with ${score}`);

  // A dead key or an input method composes its text, where a plain key gives it at once.
  await page.keyboard.type('Zo');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: '¨', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: 'ë' });
  await page.keyboard.type(' Ñu');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Download COLUMNS.HIS', exact: true }).waitFor();
  await page.keyboard.press('0');
  expect(await text()).toContain(`Best ${score}`);
  // A game in progress would come back in place of the Top Ten.
  await page.keyboard.press('r');

  await page.reload();
  await site.ready();
  expect(await text()).toContain(`1. Zoë Ñu ${score}`);
});

test('a game whose mode is switched throughout ends exactly as one that was not', async () => {
  const site = await visit(MANUAL);
  const seen = new Set();
  const twin = await playToPrompt(site, async () => {
    // The game has fewer tiles than there are modes, so the first few see two each.
    for (let step = seen.size < 12 ? 2 : 1; step > 0; step--) {
      await site.page.keyboard.press('F2');
      seen.add(await site.game.evaluate((game) => game.mode));
    }
  });
  await site.page.getByRole('button', { name: 'VGA 640 × 480', exact: true }).click();
  expect(seen.size).toBe(await site.page.locator('#modes button').count());
  expect(await site.text()).toBe(twin.text());
  const hash = (pixels) => pixels.reduce((sum, byte) => (sum * 31 + byte) >>> 0, 0);
  const shown = await site.page.evaluate(
    `document.querySelector('overscan-game').screenshot().then(({ data }) => (${hash.toString()})(data))`,
  );
  expect(shown).toBe(hash(twin.pixels()));
});

test('a mode card switches in mid-fall without pausing', async () => {
  const { page, game, text } = await visit(MANUAL);
  await page.keyboard.press('0');
  await page.getByRole('button', { name: 'CGA mono' }).click();
  await page.keyboard.press('+');
  expect(await game.evaluate(({ mode }) => mode)).toBe('cga-mono');
  expect(await text()).toContain('Level\n1\n');
  expect(await page.locator('#modes [aria-pressed=true]').innerText()).toContain('CGA mono');
});

test('the command line runs, shows a mistake, and survives a reload', async () => {
  const { page, game, text, ready } = await visit(`${MANUAL}&mode=ega`);
  const line = page.getByLabel('Command line');
  await line.fill('/Z');
  await line.press('Enter');
  await expect.poll(text).toMatch(/Unknown switch \/Z\nUsage: COLUMNS/);
  await page.getByLabel('Graphics card to start on').selectOption('cga');
  await line.fill('/g/s');
  await page.getByRole('button', { name: 'Run' }).click();
  await ready();
  await page.keyboard.press('0');
  expect(await text()).toContain('Beep is off');
  await page.reload();
  await ready();
  expect([await game.evaluate(({ mode }) => mode), await line.inputValue()]).toEqual(['cga-mono', '/g/s']);
});

test('files are added by picker and by drop, and downloaded; scores are merged, and those before are kept', async () => {
  const { page, text } = await visit(MANUAL);
  await page
    .locator('#picker')
    .setInputFiles({ name: 'columns.his', mimeType: 'text/plain', buffer: Buffer.from('5 Old') });
  await expect.poll(text).toContain('1. Old 5');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['9 New'], 'COLUMNS.HIS'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect.poll(text).toMatch(/1\. New 9.*2\. Old 5/s);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByLabel('Download COLUMNS.before-merge-1.HIS').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('5 Old');
});

test('full screen keeps the picture 4:3 and the game running', async () => {
  const { page, text } = await visit(MANUAL);
  await page.keyboard.press('0');
  await page.getByLabel('Full screen').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await frames(page);
  const { width, height } = await page.locator('canvas').boundingBox();
  expect(width / height).toBeCloseTo(4 / 3, 2);
  expect(height).toBeGreaterThan(0.9 * (await page.evaluate(() => innerHeight)));
  expect(await text()).not.toContain('Paused');
});

test('on a phone nothing overflows, the canvas has every device pixel, and the pad plays', async () => {
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
  const { page, text } = await visit(MANUAL, phone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect.poll(() => page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([1080, 810]);
  for (const name of ['Right', 'Right', 'Start']) await page.getByRole('button', { name }).tap();
  await expect.poll(text).toContain('Level\n2\n');
});

test('the cards, knobs and palette are remembered, and follow F4', async () => {
  const { page, game, ready } = await visit(MANUAL);
  const rail = page.locator('.rail');
  await rail.getByRole('button', { name: 'CGA colour' }).click();
  await rail.getByRole('button', { name: 'Green screen' }).click();
  await page.keyboard.press('F4');
  await rail.getByLabel('Contrast').fill('0.8');
  await rail.getByLabel('Palette').selectOption('green-red');
  await page.reload();
  await ready();
  expect(await game.evaluate(({ mode, monitor, contrast, palette }) => [mode, monitor, contrast, palette])).toEqual([
    'cga-color',
    'amber',
    0.8,
    'green-red',
  ]);
  expect(await page.locator('#monitors [aria-pressed=true]').innerText()).toBe('Amber');
  expect(await rail.getByLabel('Contrast').inputValue()).toBe('0.8');
});

describe('with the shaders', () => {
  const visitShaded = useBrowser({ webgl: true });

  test("the toolbar saves a PNG of the emulated pixels, and one of the monitor's picture", async () => {
    const { page, game, advance } = await visitShaded(`${MANUAL}&mode=ega&monitor=green`);
    await advance(0);
    await game.getByRole('button', { name: 'Picture' }).click();
    const save = async (name) => {
      const [download] = await Promise.all([page.waitForEvent('download'), game.getByRole('button', { name }).click()]);
      return { name: download.suggestedFilename(), ...(await decodePng(page, readFileSync(await download.path()))) };
    };
    const [pixels, monitor] = [await save('Save pixels'), await save('Save monitor')];
    expect([pixels.name, pixels.width, pixels.height]).toEqual(['columns-ega.png', 640, 350]);
    expect(pixels.data.equals(Buffer.from((await rig(columns, { mode: 'ega' })).pixels()))).toBe(true);

    const width = await page.locator('canvas').evaluate((canvas) => canvas.width);
    expect([monitor.name, monitor.width]).toEqual(['columns-ega-green.png', width]);
    const [red, green] = [0, 1].map((gun) =>
      monitor.data.reduce((sum, level, at) => sum + (at % 4 === gun ? level : 0), 0),
    );
    expect(green).toBeGreaterThan(2 * red);
  });
});
