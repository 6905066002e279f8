import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { setOf } from '../tworld/support/player.ts';
import { readFiles, useBrowser, writeFiles } from './visit.ts';

const visit = useBrowser();
const SITE = '/site/?clock=manual&monitor=flat';
const SMALL = { viewport: { width: 500, height: 600 } };

test('a backup restores to exactly the same paths, whatever game is running, and keeps what differs', async () => {
  // By its kind, each of these would go somewhere else or be refused.
  const strays = [
    'boom.wav',
    'Mine/a.bmp',
    'Deep/Save/b.tws',
    'data/c.dat',
    'RES/sub/rc',
    '12',
    '.hidden',
    'é/日本.font',
  ];
  const files = {
    'COLUMNS.HIS': '5 Al',
    'COLUMNS.HIS.1.bak': '1 Old',
    ...Object.fromEntries(strays.map((path, at) => [path, `#${at}`])),
  };
  const first = await visit(SITE, SMALL);
  await writeFiles(first.game, files);
  const [download] = await Promise.all([first.page.waitForEvent('download'), first.page.getByText('Back up').click()]);
  const buffer = readFileSync(await download.path());
  expect(Object.keys(unzipSync(buffer)).sort()).toEqual(Object.keys(files).sort());

  const { page, game } = await visit(`${SITE}&game=tworld`, SMALL);
  await writeFiles(game, { 'boom.wav': 'newer' });
  await page.getByLabel('Restore a backup').setInputFiles({ name: download.suggestedFilename(), mimeType: '', buffer });
  await page.locator('#disk-status').getByText("the backup's is kept as boom.wav.1.bak").waitFor();
  expect(await readFiles(game)).toEqual({ ...files, 'boom.wav': 'newer', 'boom.wav.1.bak': '#0' });

  await page.getByLabel('Bring back boom.wav.1.bak').click();
  await page.locator('#disk-status').getByText('Brought back boom.wav.').waitFor();
  expect(await readFiles(game)).toEqual({ ...files, 'boom.wav.2.bak': 'newer' });
});

test('the undo button undoes the merge that it names, once for a double click or a held key', async () => {
  const { page, game } = await visit(SITE, SMALL);
  const undo = page.locator('#undo-merge');
  const merges = async () => Object.keys(await readFiles(game)).filter((path) => path.includes('.merge-'));
  await writeFiles(game, { 'A.HIS': '5 Me', 'B.HIS': '5 Me', 'C.HIS': '5 Me', 'D.HIS': '5 Me' });
  const merge = (name) => game.evaluate((element, each) => element.addFiles([new File(['9 Them'], each)]), name);
  for (const name of ['A.HIS', 'B.HIS', 'C.HIS']) await merge(name);
  await undo.getByText('C.HIS').waitFor();
  // The panel hears nothing of a merge in another tab.
  await page.evaluate(() => addEventListener('overscan-disk', (event) => event.stopPropagation(), true));
  await merge('D.HIS');
  await undo.dblclick();
  await page.locator('#disk-status').getByText('Undid the merge into C.HIS').waitFor();
  await undo.getByText('D.HIS').waitFor();
  expect(await merges()).toEqual(['A.merge-1.HIS', 'B.merge-2.HIS', 'D.merge-4.HIS']);

  await undo.focus();
  await page.keyboard.down('Enter');
  await undo.getByText('B.HIS').waitFor();
  await page.keyboard.down('Enter');
  await merge('C.HIS');
  expect(await merges()).toEqual(['A.merge-1.HIS', 'B.merge-2.HIS', 'C.merge-3.HIS']);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await undo.getByText('C.HIS').waitFor();
});

test.each([
  [true, 'has agreed to keep'],
  [false, 'has not agreed to keep'],
])('the browser is asked to keep the disk at the first win, and its answer (%s) shows', async (answer, words) => {
  // A profile is lent again, and a whole browser may have agreed in an earlier test.
  const before = `window.asked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => (window.asked++, ${answer})`;
  const { page, game, advance } = await visit(`${SITE}&game=tworld`, { ...SMALL, before });
  await writeFiles(game, { 'sets/Test.dat': setOf([{}]) });
  await page.keyboard.press('Enter');
  await advance(0);
  await page.getByLabel('Download save/Test.tws').waitFor();
  await page.getByText('It will be asked to keep it').waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await page.keyboard.down('ArrowRight');
  await advance(1000);
  await page.locator('#persistence').getByText(words).waitFor();
  await writeFiles(game, { 'COLUMNS.HIS': '5 Al' });
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('a full folder is folded, listing reads only what has changed, and removal keeps the focus', async () => {
  const { page, game } = await visit(SITE, SMALL);
  await writeFiles(game, Object.fromEntries(Array.from({ length: 35 }, (_, at) => [`res/${at}.txt`, 'four'])));
  const folder = page.getByLabel('res/ 35 files');
  await folder.waitFor();
  expect(await page.getByLabel('Download res/0.txt').isVisible()).toBe(false);
  await folder.press('Enter');
  await expect.poll(() => page.getByText('4 B').count()).toBe(35);

  await page.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    window.read = [];
    IDBObjectStore.prototype.getAll = undefined;
    IDBObjectStore.prototype.get = function (key) {
      window.read.push(key);
      return get.value.call(this, key);
    };
  });
  await writeFiles(game, { 'res/0.txt': 'seven B' });
  await page.getByText('7 B').waitFor();
  expect(new Set(await page.evaluate(() => window.read))).toEqual(new Set(['res/0.txt', 'columns.his']));

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByLabel('Remove res/0.txt').press('Enter');
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Remove res/1.txt');
});

test('one damaged record does not keep the rest of the disk from being listed and backed up', async () => {
  const { page, game } = await visit(SITE, SMALL);
  await writeFiles(game, { 'a.txt': 'first', 'z.txt': 'last' });
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('overscan:overscan').onsuccess = ({ target: { result } }) => {
          result.transaction('files', 'readwrite').objectStore('files').put(7, 'm.txt').onsuccess = done;
        };
      }),
  );
  await page.reload();
  await expect.poll(() => page.locator('#files small').allTextContents()).toEqual(['5 B', 'unreadable', '4 B']);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Back up').click()]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual(['a.txt', 'z.txt']);
  await expect
    .poll(() => page.locator('#disk-status').textContent())
    .toContain("holds 2 files. Left out m.txt: its record in the browser's storage is damaged.");
});
