import { expect, test } from 'vitest';
import { violationsIn } from './axe.ts';
import { frames, useBrowser } from './visit.ts';

const visit = useBrowser();

test('on the site the inspector follows the pointer and the keys, steps, leaves the focus alone, and goes without trace', async () => {
  const { page, game, advance } = await visit('/site/?clock=manual&monitor=flat&seed=1&mode=amiga-lores', {
    viewport: { width: 1280, height: 800 },
  });
  const shadow = () =>
    game.evaluate(({ shadowRoot: root }) => [
      root.children.length,
      root.adoptedStyleSheets.length,
      root.querySelectorAll('.tube').length,
    ]);
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const words = (selector) => page.locator(selector).first().textContent();
  await page.keyboard.press('1');
  await advance(100);
  const before = await shadow();
  expect(
    await page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('inspector'))),
  ).toBe(false);
  await click('Inspect the hardware');
  await page.getByRole('switch', { name: 'Plane 5' }).click();
  expect([await words('.whole b'), page.url()]).toEqual([
    'Only planes 4, 3, 2 and 1',
    expect.stringContaining('inspector=on'),
  ]);

  const box = await page.locator('.tube').first().boundingBox();
  await page.mouse.move(box.x + (box.width * 101.5) / 320, box.y + (box.height * 77.5) / 200);
  expect([await words('.pixel h3'), await words('.answer code')]).toEqual(['The pixel at x 101, y 77', '$000C14']);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.move(box.x + 20, box.y + 20);
  expect(await words('.pixel h3')).toContain('x 101, y 77');

  await page.keyboard.press('Space');
  for (let step = 0; step < 2; step++) await click('Step a frame');
  expect(await words('.bar p')).toContain('frame 7');
  await click('Run');
  await advance(500);
  expect(await words('.paula')).toContain('period');
  expect(
    await game.evaluate((element) => [element.state().paused, element.shadowRoot.activeElement.className]),
  ).toEqual([false, 'stage']);

  await page.getByRole('application', { name: 'Choose a pixel' }).press('Shift+ArrowRight');
  expect(await words('.pixel [role=status]')).toContain('x 109, y 77. $000C15');
  const within = { include: ['overscan-game'], exclude: [{ fromShadowDom: ['overscan-game', '.copper li'] }] };
  expect(await violationsIn(page, within)).toEqual([]);

  await page.setViewportSize({ width: 360, height: 700 });
  await frames(page);
  const widths = (main) => [main.scrollWidth, document.documentElement.scrollWidth];
  expect(Math.max(...(await page.locator('.inspector.main').evaluate(widths)))).toBe(360);
  await click('Inspect the hardware');
  expect([await shadow(), page.url().includes('inspector')]).toEqual([before, false]);
});
