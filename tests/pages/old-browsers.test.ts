/** The build lowers syntax and styles for the oldest supported browsers. Functions that they lack are taken away here. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { useBrowser } from './visit.ts';

const visit = useBrowser();

/** Runs in the page. At least one of Chrome 111, Firefox 121 and Safari 16.4 lacks each of these. */
function turnBackTime() {
  const newer = [
    [window, 'requestIdleCallback Iterator CustomStateSet'],
    [URL, 'canParse parse'],
    [URLSearchParams.prototype, 'size'],
    [Promise, 'withResolvers try'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [AbortSignal, 'any'],
    [Blob.prototype, 'bytes'],
    [Response.prototype, 'bytes'],
    [Element.prototype, 'checkVisibility'],
    [HTMLElement.prototype, 'showPopover'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
    [Iterator.prototype, 'map filter flatMap forEach reduce some every find take drop toArray'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
}

test.each(['columns', 'welltrix', 'tworld'])('%s plays on the site, and the Share box has its files', async (id) => {
  const files = encodeURIComponent('note.txt=data:,hello');
  const { page, game, ready } = await visit(`/site/?game=${id}&files=${files}&clock=manual&monitor=flat&demo=off`, {
    before: turnBackTime,
  });
  for (const key of ['0', 'Space', 'Enter', 'ArrowLeft', 'F2']) await page.keyboard.press(key);
  await game.evaluate((element) => element.advance(500));
  const shared = () =>
    page.evaluate(() => Array.from(document.querySelectorAll('textarea'), ({ value }) => value).join());
  await expect.poll(shared).toContain(`files=${files}`);
  await page.reload();
  await ready();
  expect(await game.evaluate((element) => element.state())).toMatchObject({ game: id, paused: true });
});

test('the Workshop opens and makes a link', async () => {
  const { page } = await visit('/site/workshop/', { before: turnBackTime, thumbnails: true, waitsFor: '#map' });
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect.poll(() => page.getByRole('textbox', { name: 'Link' }).inputValue()).toContain('game=tworld');
});

test('no built style is nested, which Safari 16.4 cannot read', () => {
  const folder = inject('built');
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(css|js)$/.test(path));
  const nested = /[;{}]&(:(hover|focus|disabled|not|has|is|empty|:)|\[aria)/;
  expect(paths.length).toBeGreaterThan(50);
  expect(paths.filter((path) => nested.test(readFileSync(join(folder, path), 'utf8')))).toEqual([]);
});
