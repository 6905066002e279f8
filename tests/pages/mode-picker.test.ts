import { expect, test } from 'vitest';
import { readFiles, useBrowser } from './visit.ts';

const visit = useBrowser();
const SITE = '/site/?game=columns&seed=1990&clock=manual&monitor=flat';

/** Runs in the page: lists the modes whose thumbnails are drawn, and the events that the element sends. */
function watch() {
  Object.assign(window, { drawn: [], heard: [] });
  const note = (changes) => window.drawn.push(...changes.map(({ target }) => target.closest('button').value));
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['src'] });
  for (const type of ['mode', 'disk', 'error']) addEventListener(`overscan-${type}`, () => window.heard.push(type));
}

test('the thumbnails in view follow the game, rest while it is paused, and change nothing', async () => {
  const viewport = { width: 1000, height: 290 };
  const { page, game, advance } = await visit(SITE, { viewport, before: watch, thumbnails: true });
  const IN_VIEW = ['cga-text', 'cga-mono', 'cga-color', 'cga-composite', 'tandy', 'ega-text', 'ega-lores', 'ega'];
  const drawn = () => page.evaluate(() => window.drawn);
  const picture = () =>
    page.evaluate(async () => (await fetch(document.querySelector('[value=cga-color] img').src)).text());
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(drawn).toEqual(IN_VIEW);
  const title = await picture();

  await page.keyboard.press('0');
  await expect.poll(picture).not.toBe(title);
  const start = await picture();
  await advance(2000);
  await page.keyboard.press('p');
  await expect.poll(picture).not.toBe(start);

  // Once a row that comes into view has been drawn, any further round would have been too.
  const reveal = async (mode) => {
    await page.locator(`#modes [value=${mode}]`).evaluate((card) => card.scrollIntoView({ block: 'end' }));
    await expect.poll(drawn).toContain(mode);
  };
  expect(new Set(await drawn())).toEqual(new Set(IN_VIEW));
  await reveal('vga-256');
  await page.evaluate(() => (window.drawn = []));
  await advance(2000);
  await reveal('amiga-lores-pal');
  expect(await drawn()).toEqual(['amiga', 'amiga-pal', 'amiga-lores', 'amiga-lores-pal']);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  expect(await readFiles(game)).toEqual({});
});

test('the arrow keys go from card to card, the caption follows, and the toolbar has the same groups', async () => {
  const { page, game } = await visit(SITE);
  const caption = () => page.locator('#modes .captions').innerText();
  expect(await caption()).toMatch(/^VGA\s+1987\s+640 × 480\s+16 of 262,144 colours/);
  await page.locator('#modes [value=cga-composite]').focus();
  expect(await caption()).toContain('16 artifact colours');
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  expect(await caption()).toContain('This is Super VGA');
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  expect(await game.evaluate(({ mode }) => mode)).toBe('vga-lores');

  const groups = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        Object.fromEntries(
          all.map((group) => [
            group.label ?? group.querySelector('h3').firstChild.data,
            Array.from(group.querySelectorAll('button, option'), ({ value }) => value),
          ]),
        ),
      );
  const cards = await groups('#modes [role=group]');
  expect(cards).toMatchObject({ Tandy: ['tandy'], Hercules: ['hercules-text', 'hercules'] });
  expect(await groups('[part=mode] optgroup')).toEqual(cards);

  await page.getByLabel('Graphics card to start on').selectOption('Tandy');
  await page.getByLabel('Command line').press('Enter');
  await expect.poll(() => game.evaluate(({ mode }) => mode)).toBe('tandy');
});

test('on a phone a card brings the game back into view, and composite says which monitor it needs', async () => {
  const { page, game } = await visit(SITE, { viewport: { width: 390, height: 500 }, isMobile: true, hasTouch: true });
  const top = () => game.evaluate((element) => element.getBoundingClientRect().top);
  const card = page.locator('#modes [value=cga-composite]');
  await card.evaluate((element) => element.scrollIntoView());
  expect(await top()).toBeLessThan(-100);
  await card.tap();
  await expect.poll(top).toBeGreaterThan(-1);
  const status = () => page.locator('#monitor-status').textContent();
  await expect.poll(status).toContain('only on the Composite monitor');
  await game.evaluate((element) => element.choose({ monitor: 'auto' }));
  await expect.poll(status).not.toContain('only on');
});
