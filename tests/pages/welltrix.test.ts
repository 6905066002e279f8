import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readTooltypes } from '../../src/games/welltrix/index.ts';
import { diskFont } from '../support/amiga-font.ts';
import { fingersOn } from './fingers.ts';
import { BARE, useBrowser, writeFiles } from './visit.ts';

const visit = useBrowser();
const ALONE = `${BARE}&game=welltrix`;
const MANUAL = '/site/?game=welltrix&seed=1990&clock=manual';

const coloursOf = (game) =>
  game.evaluate(async (element) => {
    const pixels = new Set(new Uint32Array((await element.screenshot()).data.buffer));
    return Array.from(pixels, (abgr) => abgr.toString(16).match(/../g).slice(1).reverse().join('')).sort();
  });

test('the right button works the menus, and a click starts', async () => {
  const { page, text, advance } = await visit(ALONE, { sound: true });
  await advance(0);
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const moveTo = (across, down) => page.mouse.move(x + (across * width) / 640, y + (down * height) / 200);
  await moveTo(320, 100);
  await page.mouse.down({ button: 'right' });
  await moveTo(80, 5);
  await moveTo(80, 39);
  await page.mouse.up({ button: 'right' });
  await moveTo(320, 100);
  await page.mouse.down();
  await page.mouse.up();
  expect(await text()).toContain('Score 0\nLines 0\nLevel 3');
});

test('Tab opens the menus, and once they are closed Esc and then Tab moves the focus on', async () => {
  const { page, text } = await visit(ALONE);
  await page.keyboard.press('Tab');
  expect(await text()).toContain('High scores');
  for (const key of ['Escape', 'Escape', 'Tab']) await page.keyboard.press(key);
  expect(await page.evaluate(() => document.activeElement.shadowRoot.activeElement.ariaLabel)).toBe('Display mode');
});

test('leaving full screen by Esc only pauses', async () => {
  const { page, text } = await visit(ALONE);
  await page.keyboard.press('Space');
  await page.getByLabel('Full screen').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press('Escape');
  await expect.poll(text).toMatch(/Score 0[^]*Paused/);
});

test('the dump goes to the clipboard', async () => {
  const { page } = await visit(ALONE, { permissions: ['clipboard-read', 'clipboard-write'] });
  for (const key of ['Space', 'F1', 'c']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^top .* floor\n/);
});

test('the tooltypes attribute changes the colours in play', async () => {
  const { page, game, text } = await visit(ALONE);
  await page.keyboard.press('Space');
  await game.evaluate((element) => (element.tooltypes = 'COLOR0=123456 COLOR1=FF8A00\nCOLOR2=0f9fef COLOR3=ABCDEF'));
  expect(await coloursOf(game)).toEqual(['0099ee', '113355', 'aaccee', 'ff8800']);
  expect(await text()).toContain('Score 0');
});

test('the editor changes the game at once, and saves a real icon', async () => {
  const { page, game, text, ready } = await visit(MANUAL);
  await page.locator('[name=COLOR1]').fill('#00ff88');
  await page.getByText('All tooltypes').click();
  await page.locator('[name=SPEED]').selectOption('4');
  await expect.poll(text).toContain('Speed 4');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByLabel('Download WellTrix.info').click(),
  ]);
  expect(readTooltypes(readFileSync(await download.path()))).toEqual(['COLOR1=00FF88', 'SPEED=4']);
  await page.reload();
  await ready();
  expect(await coloursOf(game)).toContain('00ff88');
  await expect.poll(() => page.locator('[name=COLOR1]').inputValue()).toBe('#00ff88');
});

test("a font's files go to FONTS:, and are used at once", async () => {
  const { page, game, text } = await visit(`${MANUAL}&args=slim`);
  expect(await text()).toContain('Using the system font');
  const files = Object.entries(diskFont('Slim')).map(([path, buffer]) => ({
    name: path.split('/').at(-1),
    mimeType: '',
    buffer,
  }));
  await page.locator('#picker').setInputFiles(files);
  await expect.poll(text).not.toContain('Using the system font');
  expect(await game.evaluate(({ disk }) => disk.list())).toEqual(['fonts/Slim.font', 'fonts/Slim/8']);
});

test("a font's folder can be dropped", async () => {
  const { page, game } = await visit(MANUAL);
  const folder = mkdtempSync(join(tmpdir(), 'overscan-drop-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries({ ...diskFont('Slim'), 'S/WellTrix.Scores': '5 Al' })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const files = ['fonts/Slim', 'fonts/Slim.font', 'S'].map((path) => join(folder, path));
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  const list = () => game.evaluate(({ disk }) => disk.list());
  await expect.poll(list).toEqual(['S/WellTrix.Scores', 'fonts/Slim.font', 'fonts/Slim/8']);
});

test('an unreadable icon leaves the defaults showing, and can be removed', async () => {
  const { page } = await visit(MANUAL);
  const status = () => page.locator('#tooltype-status').innerText();
  await page.locator('#picker').setInputFiles({ name: 'WellTrix.info', mimeType: '', buffer: Buffer.from('LEVEL=2') });
  await expect.poll(status).toContain('not a Workbench icon');
  expect(await page.locator('[name=COLOR3]').inputValue()).toBe('#ff0000');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByLabel('Remove WellTrix.info').click();
  await expect.poll(status).toBe('');
});

test('a tap starts a game, and a swipe that scrolls the page does not', async () => {
  const { page, text } = await visit(MANUAL, { viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true });
  await (await fingersOn(page)).swipe({ x: 200, y: 300 }, 0, -100);
  await page.waitForFunction(() => scrollY > 0);
  await expect.poll(text).toContain('Tap to start');
  await page.locator('canvas').tap();
  await expect.poll(text).toContain('Score 0');
});

test('in a text mode, a click opens a menu and another picks from it', async () => {
  const { page, text } = await visit(`${ALONE}&mode=cga-text`);
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const click = (column, row) => page.mouse.click(x + (column * width) / 80, y + (row * height) / 25);
  await click(4, 0.5);
  await click(6, 2.5);
  expect(await text()).toContain('Score 0');
});

test("the editor offers the disk's sounds and fonts, says what overrules it, and shares its icon with Workbench", async () => {
  const { page, game, text, advance, ready } = await visit('/site/?game=welltrix&clock=manual&monitor=flat');
  await writeFiles(game, { 'boom.8svx': 'ab', 'fonts/Thin/8': '', 'fonts/Thin/20': '', 'notes.txt': '' });
  const offered = (name) => page.$eval(`[name=${name}]`, ({ list }) => Array.from(list.options, ({ value }) => value));
  await expect.poll(() => offered('FONT')).toEqual(['Thin/8', 'topaz/8', 'topaz/9', 'topaz/11']);
  expect(await offered('SOUND_DROP')).toEqual(['boom.8svx']);
  for (const key of ['Tab', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await game.evaluate((element) => element.choose({ mode: 'ega-text' }));
  expect(await page.textContent('#tooltype-status')).toBe(
    "The game's menus overrule LEVEL. EGA text ignores COLOR0, COLOR1, COLOR2, COLOR3, FONT.",
  );

  await page.click('nav [value=workbench]');
  await expect.poll(text).toContain('Double-click');
  await ready();
  for (const key of ['Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'i']) await page.keyboard.press(key);
  await page.fill('[name=COLOR2]', '#112233');
  await expect.poll(text).toContain('COLOR2=112233');
  await game.evaluate((element) => element.focus());
  for (const key of ['Backspace', 'Backspace', '4', '4', 'Enter', 'Enter']) await page.keyboard.press(key);
  await advance(0);
  await expect.poll(() => page.inputValue('[name=COLOR2]')).toBe('#112244');
});
