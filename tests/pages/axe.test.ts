import { expect, test } from 'vitest';
import { violationsIn } from './axe.ts';
import { elsewhere, useBrowser } from './visit.ts';

const visit = useBrowser();

test('the tests of access see faint words, though their pages start unpainted', async () => {
  const html = '<main><p style="color: #ddd">Faint</p><p>Clear</p></main>';
  const { page } = await visit(elsewhere(html, { host: '127.0.0.1' }), { waitsFor: 'p' });
  expect(await violationsIn(page, 'main')).toEqual([expect.stringMatching(/^color-contrast: .*Faint/)]);
});
