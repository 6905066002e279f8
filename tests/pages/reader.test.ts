/** The page belongs to its reader: its keys, its wheel, its focus and its layout. */
import { expect, inject, test } from 'vitest';
import { elsewhere, frames, useBrowser } from './visit.ts';

const visit = useBrowser();
const SMALL = { viewport: { width: 500, height: 420 } };
const ORIGIN = String(inject('origin'));
const SCRIPT = `<script type="module" src="${ORIGIN}/cors/embed/overscan.js"></script>`;
const tag = (id, more = 'clock="manual"') => `<overscan-game game="${id}" monitor="flat" ${more}></overscan-game>`;
const between = (html) => elsewhere(`${SCRIPT}<input id="before" autofocus>${html}<input id="after">`);

/** Presses keys, and gives the id or else the name of the element that then has the focus. */
async function focusAfter(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate(() => document.activeElement.id || document.activeElement.localName);
}

test.each([
  ['welltrix', ''],
  ['tworld', 'Overscan.dat'],
])('%s has Tab only while it is played, and F6 gives it back unharmed', async (id, args) => {
  const { page, game, text } = await visit(between(tag(id, `clock="manual" args="${args}"`)), SMALL);
  const untouched = await text();
  expect(await focusAfter(page, 'Tab', 'Tab')).toBe('after');
  expect([await focusAfter(page, 'Shift+Tab', 'Shift+Tab'), await text()]).toEqual(['before', untouched]);

  await game.evaluate((element) => element.addEventListener('overscan-end', () => (window.hasEnded = true)));
  expect(await focusAfter(page, 'Tab', 'Space', 'Tab')).toBe('overscan-game');
  expect(await focusAfter(page, 'F6', 'Tab')).toBe('after');
  expect(await text()).toContain('Paused');
  expect(await focusAfter(page, 'Shift+Tab', 'x', 'F6', 'Shift+Tab')).toBe('before');
  expect([await text(), await page.evaluate('window.hasEnded')]).toEqual([
    expect.stringContaining('Paused'),
    undefined,
  ]);
  expect(await game.getByRole('application').getAttribute('aria-description')).toContain('F6 and then Tab');
});

test('Esc and then Tab still leaves, unless the Esc only closed a menu, a window or the sheet', async () => {
  const { page, game, text } = await visit(between(tag('welltrix')), SMALL);
  expect(await focusAfter(page, 'Tab', 'Space', 'Tab', 'Escape', 'Tab')).toBe('overscan-game');
  expect(await focusAfter(page, 'Escape', 'h', 'Escape', 'Tab')).toBe('overscan-game');
  await page.keyboard.press('F3');
  await game.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await game.getByRole('dialog', { includeHidden: true }).waitFor({ state: 'detached' });
  expect([await focusAfter(page, 'Tab'), await text()]).toEqual(['overscan-game', expect.stringContaining('About')]);
  // The menus close, the pause ends, and then the game does.
  expect(await focusAfter(page, 'Escape', 'x', 'Escape', 'Tab')).toBe('after');
  expect(await focusAfter(page, 'Shift+Tab', 'n', 'Escape', 'Shift+Tab')).toBe('before');
});

test.each(['on time', 'late'])('Tab passes through the iframe too, when its timers run %s', async (timers) => {
  const html = `<iframe src="${ORIGIN}/embed/iframe.html?game=welltrix&monitor=flat&clock=manual"></iframe>`;
  const { page, game } = await visit(between(html), { ...SMALL, frame: 'iframe' });
  // A busy page takes keys before it runs its timers.
  await game.evaluate((_, isLate) => {
    window.held = [];
    if (isLate) window.setTimeout = (work) => window.held.push(work);
  }, timers === 'late');
  await page.keyboard.press('Tab');
  await expect.poll(() => game.evaluate((element) => element.matches(':focus-within'))).toBe(true);
  await page.keyboard.press('Tab');
  await expect.poll(() => focusAfter(page)).toBe('after');
  await game.evaluate(() => window.held.forEach((work) => work()));
  await frames(page);
  expect(await focusAfter(page)).toBe('after');
});

test('a game that is scrolled away stays paused and leaves the keys to the page, as it does the wheel', async () => {
  const html = `${SCRIPT}${tag('tworld', 'args="-p Overscan.dat 1"')}<p style="height:3000px">`;
  const { page, game, text } = await visit(elsewhere(html), SMALL);
  const scrolled = () => page.evaluate(() => scrollY);
  await game.evaluate((element) => element.focus());
  await game.hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(scrolled).toBe(60);
  expect(await text()).toMatch(/Level 1\b/);

  await page.keyboard.press('Space');
  // A sliver of the game is still in view.
  await page.evaluate(() => scrollTo(0, 340));
  await expect.poll(text).toContain('Paused');
  await page.keyboard.press('ArrowDown');
  await expect.poll(scrolled).toBe(380);
  await page.keyboard.press('Space');
  await expect.poll(scrolled).toBeGreaterThan(700);
  // A key that is held while the game comes back is still the page's.
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => page.evaluate(() => (scrollTo(0, 0), scrollY))).toBe(0);
  await frames(page);
  await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  expect(await text()).toContain('Paused');
  await expect.poll(async () => (await page.keyboard.press('x'), text())).not.toContain('Paused');
});

test("it fits a grid's columns, and has its natural width in a parent that shrinks to fit", async () => {
  const html = `${SCRIPT}<div style="display:grid;grid-template-columns:1fr 1fr;width:600px">
    ${tag('columns', 'clock="manual" controls')}<div>${tag('columns')}</div></div>
    <div style="float:left">${tag('columns')}</div>`;
  const { page } = await visit(elsewhere(html));
  const widths = await page.locator('overscan-game').evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  expect(widths).toEqual([300, 300, 640]);
});

test("moved to another window, it keeps its styles and goes by that window's frames and events", async () => {
  const { page, game } = await visit(elsewhere(SCRIPT + tag('columns', 'controls')), SMALL);
  const element = await game.elementHandle();
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    element.evaluate((own) => {
      // The first window is now as good as hidden.
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, 'hidden', { value: true });
      own.style.width = '400px';
      open().document.body.append(own);
    }),
  ]);
  const sizes = () =>
    element.evaluate(({ shadowRoot }) => [
      shadowRoot.querySelector('canvas').width,
      ...['.stage', '.toolbar'].map((part) => shadowRoot.querySelector(part).offsetHeight),
    ]);
  const shown = () => element.evaluate(({ shadowRoot }) => shadowRoot.querySelector('.unseen > div').textContent);
  await expect.poll(sizes).toEqual([400, 300, 44]);
  await popup.mouse.click(20, 20);
  await popup.keyboard.press('3');
  await expect.poll(shown).toContain('Level\n3\n');
  await popup.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await shown()).toContain('Paused');
  await element.evaluate((own) => document.body.append(own));
  expect((await sizes()).slice(1)).toEqual([300, 44]);
});

test('in a low window the site shows the whole monitor with its toolbar', async () => {
  const { page, game } = await visit('/site/?clock=manual&monitor=flat');
  for (const [width, height] of [
    [1366, 625],
    [1280, 551],
    [1366, 660],
    [900, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await frames(page);
    const box = await game.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
  }
});
