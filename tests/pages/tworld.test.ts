import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readSolutionFile } from '../../src/games/tworld/index.ts';
import { utf8 } from '../tworld/support/files.ts';
import {
  lacksPacks,
  lacksTworld,
  PACKS,
  packFile,
  packSet,
  runTworld,
  scratchFolder,
} from '../tworld/support/outside.ts';
import { ARROWS, setOf, TICK_MS } from '../tworld/support/player.ts';
import { solutions } from '../tworld/support/solutions.ts';
import { useBrowser, writeFiles } from './visit.ts';

const visit = useBrowser();
const SITE = '/site/?game=tworld&clock=manual&monitor=flat';

/** Drops files on the game, and answers any question by that button, and returns what the page says became of them. */
async function drop({ page, game }, files, answer) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of entries)
        transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  );
  await page.locator('#disk-status').evaluate((status) => (status.textContent = ''));
  await game.dispatchEvent('drop', { dataTransfer });
  if (answer) await page.getByRole('button', { name: answer }).click();
  return page.locator('#disk-status:not(:empty)').textContent();
}

describe.skipIf(lacksPacks || lacksTworld)('CCLP1', () => {
  const folder = scratchFolder();

  test.each([
    ['ms', 'CCLP1.dat', 'CCLP1.tws', []],
    ['lynx', 'CCLP1.dat-lynx.dac', 'CCLP1.dat-lynx.dac.tws', ['ArrowRight']],
  ])(
    "is dropped in, won by keys under %s, found solved after a reload, and accepted by Debian's tworld",
    async (ruleset, setName, fileName, keys) => {
      // Each of the route's moves redraws the picture, so a small one is quicker.
      const site = await visit(SITE, { viewport: { width: 500, height: 420 }, sound: true });
      const { page, text, advance } = site;
      expect(await drop(site, { 'CCLP1.dat': packFile('data/CCLP1.dat') })).toBe('Added sets/CCLP1.dat.');
      for (const key of [...keys, 'Enter']) await page.keyboard.press(key);

      // The public solution's route, a tap for each move, on the tick on which it was made.
      const set = packSet(`CCLP1-${ruleset}`);
      const { moves } = readSolutionFile(packFile(`save/CCLP1-${ruleset}.dac.tws`), set).solution(set.levels[0]);
      await page.keyboard.press('Space');
      let now = 0;
      for (const { tick, code } of moves) {
        await advance((tick - now) * TICK_MS[ruleset]);
        now = tick;
        await page.keyboard.press(ARROWS[code]);
      }
      await advance(2000);
      expect(await text()).toContain('Level complete.');

      await page.reload();
      await site.ready();
      expect(await text()).toContain(`> CCLP1 ${ruleset === 'ms' ? '[MS] Lynx' : 'MS [Lynx]'} 1/149`);
      for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
      await advance(1000);
      expect(await text()).toContain('Playback');
      await advance(60_000);
      expect(await text()).toContain('The solution is valid.');

      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByLabel(`Download save/${fileName}`).click(),
      ]);
      await download.saveAs(join(folder, download.suggestedFilename()));
      writeFileSync(
        join(folder, setName),
        ruleset === 'ms' ? packFile('data/CCLP1.dat') : 'file=CCLP1.dat\nruleset=lynx\n',
      );
      const run = runTworld(['-b', '-L', folder, '-D', join(PACKS, 'data'), '-S', folder, setName], folder);
      expect(run.stdout).toBe('  Valid solutions:   1\nInvalid solutions:   0\n');
    },
    180_000,
  );

  test('comes in a zip with public solutions of another name, which are merged', async () => {
    const site = await visit(SITE);
    const zip = zipSync({
      'Pack/public.tws': packFile('as-downloaded/public_CCLP1.dac.tws'),
      'Pack/data/CCLP1.dat': packFile('data/CCLP1.dat'),
      'Pack/sets/CCLP1-ms.dac': packFile('sets/CCLP1-ms.dac'),
      '__MACOSX/Pack/._public.tws': utf8('junk'),
    });
    expect(await drop(site, { 'Pack.zip': zip }, 'Merge as mine')).toContain(
      'Merged public.tws into save/CCLP1-ms.dac.tws: 149 new or better.',
    );
    expect(await site.text()).toMatch(/> CCLP1 \[MS\] Lynx 149\/149 [\d,]+\n[^]*File: CCLP1-ms.dac/);
  });
});

test('picked solutions are cancelled, kept as a reference or merged by keyboard, and undone after a reload', async () => {
  const { page, game, text, ready } = await visit(SITE);
  await writeFiles(game, { 'sets/Test.dat': setOf([{}]) });
  const status = page.locator('#disk-status');
  async function answer(keys, report) {
    await page.locator('#picker').setInputFiles({ name: 'a.tws', mimeType: '', buffer: Buffer.from(solutions([0])) });
    await page.getByRole('dialog', { name: 'Whose solutions are these?' }).waitFor();
    for (const key of keys) await page.keyboard.press(key);
    await status.getByText(report).waitFor();
    return /Test \[MS\] Lynx (\d)/.exec(await text())[1];
  }
  expect(await answer(['Escape'], 'a.tws was not added: adding was cancelled.')).toBe('0');
  expect(await answer(['Enter'], 'Kept a.tws as a reference for Test.dat')).toBe('0');
  expect(await answer(['Tab', 'Space'], 'Merged a.tws into save/Test.tws')).toBe('1');
  expect(await game.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.className)).toContain('stage');

  await page.reload();
  await ready();
  await page.getByRole('button', { name: 'Undo the last merge, into save/Test.tws' }).click();
  await status.getByText('Undid the merge').waitFor();
  expect(await text()).toContain('Test [MS] Lynx 0/1');
});

test('bad files are refused by name and cause, and do not hold up a good one', async () => {
  const site = await visit(SITE);
  const many = zipSync(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.txt`, new Uint8Array(0)])));
  const files = {
    'a.dat': utf8('<html>'),
    'b.tws': utf8('no'),
    'c.zip': utf8('no'),
    'd.zip': many,
    'Good.ccl': setOf([{}]),
  };
  const report = await drop(site, files);
  for (const part of [
    'Added sets/Good.ccl.',
    'a.dat was not added: not a level file.',
    'b.tws was not added: not a solution file.',
    'c.zip was not added: it is not a zip file',
    'd.zip was not added: it is over the limit of 5,000 entries.',
  ]) {
    expect(report).toContain(part);
  }
  expect(await site.game.evaluate((element) => element.disk.list())).toEqual(['sets/Good.ccl']);
});

test('a page supplies a zip by URL, N changes level, and Esc and Tab leave the game', async () => {
  const zip = zipSync({ 'Trio.dat': setOf([{}, {}, {}]) });
  const site = await visit(SITE);
  const { page, game, text } = site;
  await page.route('**/pack.zip', (route) => route.fulfill({ body: Buffer.from(zip) }));
  await game.evaluate((element) => Object.assign(element, { files: 'pack.zip', args: '-p Trio.dat 2' }).ready);
  await page.keyboard.press('n');
  await expect.poll(text).toContain('Level 3');
  await page.keyboard.press('Alt+p');
  await page.keyboard.press('Tab');
  expect(await text()).toMatch(/Level 2.*no solution yet/s);
  const isInGame = () => game.evaluate((element) => element.shadowRoot.activeElement?.classList.contains('stage'));
  expect(await isInGame()).toBe(true);
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  expect(await isInGame()).toBeFalsy();
});
