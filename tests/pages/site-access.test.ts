import { describe, expect, test } from 'vitest';
import { violationsIn } from './axe.ts';
import { useBrowser, writeFiles } from './visit.ts';

const visit = useBrowser();

/** Runs in the page: what has the focus, and what should be able to get it. Of radio buttons, that is the chosen one. */
function survey() {
  const roots = [document, document.querySelector('overscan-game').shadowRoot];
  const controls = roots
    .flatMap((root) => [...root.querySelectorAll('a, button, input, select, textarea, summary, [role=application]')])
    .filter((control) => control.checkVisibility() && !control.matches(':disabled, [type=radio]:not(:checked)'))
    // The touch pad only stands in for keys.
    .filter((control) => !control.closest('[part~=pad]'));
  window.reached = new Set();
  window.missed = () => controls.filter((control) => !window.reached.has(control)).map(({ outerHTML }) => outerHTML);
  for (const control of controls) control.addEventListener('focus', () => window.reached.add(control));
  return controls.length;
}

describe.each([
  ['a desktop', { viewport: { width: 1100, height: 640 } }],
  ['a phone', { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true }],
])('on %s', (_, device) => {
  test.each(['columns', 'welltrix', 'tworld'])('%s has no axe violations, and Tab reaches everything', async (id) => {
    const { page, game } = await visit(`/site/?game=${id}&clock=manual&monitor=flat`, device);
    await writeFiles(game, { 'a.txt': 'a', 'res/b.txt': 'b' });
    await page.getByLabel('Download res/b.txt').waitFor();
    if (id === 'welltrix') await page.locator('[name=COLOR1]').waitFor();
    await page.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      for (const button of document.querySelectorAll('header [hidden]')) button.hidden = false;
    });
    expect(await violationsIn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);

    const count = await page.evaluate(survey);
    await page.keyboard.press('Escape');
    for (let step = 0; step < count + 4; step++) await page.keyboard.press('Tab');
    expect(await page.evaluate(() => window.missed())).toEqual([]);
  });
});

test('the keyboard alone changes the game and the mode, and chooses a snippet', async () => {
  const { page, game, text } = await visit('/site/?clock=manual&monitor=flat', {
    viewport: { width: 600, height: 560 },
  });
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await expect.poll(text).toContain('Overscan [MS]');
  await page.getByRole('button', { name: 'Hercules 720' }).press('Space');
  expect(await game.evaluate(({ mode }) => mode)).toBe('hercules');
  await page.getByRole('radio', { name: 'Link' }).press('ArrowRight');
  await expect.poll(() => page.getByLabel('Text to share').inputValue()).toContain('game="tworld" mode="hercules"');
});
