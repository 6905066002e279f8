import { expect, test } from 'vitest';
import { violationsIn } from './axe.ts';
import { useBrowser } from './visit.ts';

const visit = useBrowser();

test('the tests of access see faint words, though their pages start unpainted', async () => {
  const html = '<main><p style="color: #ddd">Faint</p><p>Clear</p></main>';
  const { page } = await visit(`/page?${new URLSearchParams({ html }).toString()}`, { waitsFor: 'p' });
  expect(await violationsIn(page, 'main')).toEqual([expect.stringMatching(/^color-contrast: .*Faint/)]);
});
