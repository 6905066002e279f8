/** The Workshop in Chromium, by mouse and keys. */
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, inject, onTestFinished, test } from 'vitest';
import { readLevelSet, readSolutionFile } from '../../src/games/tworld/index.ts';
import { buildRig } from '../cli/rig.ts';
import { datFile, levelRecord, solutionRecord, twsFile } from '../tworld/support/files.ts';
import { lacksTworld, runTworld } from '../tworld/support/outside.ts';
import { IRREGULAR } from '../workshop/support.ts';
import { violationsIn } from './axe.ts';
import { gameIn, readFiles, siteForCommand, useBrowser } from './visit.ts';

const { serve, overscan, folderWith } = await buildRig();
const visit = useBrowser();

function workshopIn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  async function drag(...cells) {
    const { x, y, width } = await page.locator('#map').boundingBox();
    for (const [at, [column, row]] of cells.entries()) {
      await page.mouse.move(x + ((column + 0.5) * width) / 32, y + ((row + 0.5) * width) / 32);
      if (at === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  return {
    page,
    drag,
    click: (name) => button(name).click(),
    put: (tile, ...cells) =>
      button(tile)
        .click()
        .then(() => drag(...cells)),
    field: (name) => page.getByRole('textbox', { name }),
    shows: (selector, words) => expect.poll(() => page.locator(selector).innerText()).toMatch(words),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    async open(files) {
      await button('Open').click();
      const given = Object.entries(files).map(([name, bytes]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(bytes),
      }));
      await page.locator('[type=file]').setInputFiles(given);
    },
    /** Resolves once the draft is stored, which is when the page no longer objects to being left. */
    kept: () =>
      expect.poll(() => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(true),
  };
}

async function open(address = '/site/workshop/', options = {}) {
  const { page } = await visit(address, { thumbnails: true, waitsFor: '#map', ...options });
  return workshopIn(page);
}

/** Runs in the page: drops a file, and says whether the browser is left to open it. */
function browserOpensDrop(target) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([], 'a.txt'));
  return target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

async function walkEast(tab) {
  await tab.ready();
  await tab.game.evaluate((game) => Object.assign(game, { clock: 'manual' }).focus());
  await tab.page.keyboard.down('ArrowRight');
  await tab.advance(4000);
  await tab.page.keyboard.up('ArrowRight');
  expect(await tab.text()).toContain('Solved!');
}

test('a level with a trap and a clone machine is built by mouse, won, shared, and played in a fresh profile', async () => {
  const shop = await open();
  // The block is cloned onto the brown button, which holds the trap open for Chip.
  await shop.put('red button', [16, 15]);
  await shop.put('chip', [17, 15], [18, 15]);
  await shop.put('trap', [19, 15]);
  await shop.put('socket', [20, 15]);
  await shop.put('exit', [21, 15]);
  await shop.put('clone machine', [16, 12]);
  await shop.put('clone block east', [16, 12]);
  await shop.put('brown button', [17, 12]);
  await shop.shows('.checks', /brown button has no wire.*red button has no wire/s);
  await shop.click('Wire');
  await shop.drag([16, 15], [16, 12]);
  await shop.drag([19, 15], [17, 12]);
  await shop.shows('.checks', 'Nothing to report');
  await shop.field('Title').fill('<i>Mine</i> & "more"');
  await shop.keys('Escape', 't');
  await walkEast(gameIn(shop.page));
  await shop.keys('Escape');
  await shop.shows('.verdicts', /MS\s+Wins.*Lynx\s+The same moves win/s);
  await shop.click('Keep them as the Lynx solution');

  await shop.put('wall', [18, 15]);
  await shop.shows('.verdicts', /MS\s+Fails at \(17, 15\).*Lynx\s+Fails at \(17, 15\)/s);
  expect(await shop.page.locator('.failure').count()).toBe(2);
  await shop.keys('Control+z');
  await shop.shows('.verdicts', /MS\s+Wins.*Lynx\s+Wins/s);

  await shop.click('Share');
  expect(String((await shop.download('Download a report with maps')).bytes)).toContain(
    '<h2>1. &lt;i&gt;Mine&lt;/i&gt; &amp; "more"</h2>',
  );
  await shop.page.getByRole('checkbox', { name: 'Include the solution' }).check();
  const friend = await visit(`${await shop.field('Link').inputValue()}&monitor=flat`);
  expect(await friend.text()).toMatch(/<i>Mine<\/i>.*Reference/s);
  await walkEast(friend);
  expect(await friend.page.locator('#persistence').textContent()).toContain('nothing is kept');
  await friend.page.getByRole('navigation').getByRole('button', { name: 'COLUMNS' }).click();
  await friend.page.waitForURL('**/?game=columns');
  expect(await friend.game.evaluate((element) => element.storage)).toBe('overscan');
  expect(await readFiles(friend.game)).toEqual({});
});

test.skipIf(lacksTworld)('Debian’s tworld accepts a set built in the editor, with its solutions', async () => {
  const shop = await open();
  for (const tile of ['block', 'trap']) {
    await shop.put('exit', [18, 15]);
    await shop.put(tile, [16, 15]);
    await shop.put('brown button', [15, 15]);
    await shop.click('Lists');
    await shop.click('Wire all in reading order');
    await shop.keys('g', ...['Down', 'Right', 'Right', 'Right', 'Up'].map((way) => `Arrow${way}`));
    await shop.click('Keep as the solution');
    await shop.keys('g', 'n');
  }
  await shop.keys('Shift+Delete');
  await shop.click('Share');
  const files = [await shop.download('Download the set'), await shop.download('Download MS solutions')];
  const folder = folderWith({ [`sets/${files[0].name}`]: files[0].bytes, [files[1].name]: files[1].bytes });
  const { stdout, stderr } = runTworld(['-b', '-L', 'sets', '-D', 'sets', '-S', '.', files[0].name], folder);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/Valid solutions: +2\nInvalid solutions: +0/), '']);
});

test('a draft survives a reload with more than a .dat holds, and two tabs lose neither’s work', async () => {
  const shop = await open();
  await shop.field('Hint').fill('h'.repeat(300));
  await shop.keys('Control+s');
  await shop.shows('.status', 'the hint has 300 characters');
  await shop.kept();
  await shop.page.reload();
  expect(await shop.field('Hint').inputValue()).toHaveLength(300);

  const other = workshopIn(await shop.page.context().newPage());
  await other.page.goto(shop.page.url());
  await other.field('Title').fill('Second');
  await other.kept();
  // Typing without the window's focus stands for two edits made at the same moment.
  await shop
    .field('Author')
    .evaluate((input) => Object.assign(input, { value: 'First' }).dispatchEvent(new Event('input')));
  await shop.shows('.status', 'a draft of its own');
  await shop.kept();
  for (const { page } of [shop, other]) await page.reload();
  const words = (tab) => Promise.all(['Title', 'Author'].map((name) => tab.field(name).inputValue()));
  expect([await words(shop), await words(other)]).toEqual([
    ['Untitled', 'First'],
    ['Second', ''],
  ]);
});

test('the keyboard alone draws, selects, turns and copies, and no panel or dialog has axe violations', async () => {
  const shop = await open();
  await shop.page.locator('#map').focus();
  await shop.keys(
    'ArrowUp',
    'l',
    'Space',
    'ArrowRight',
    'ArrowRight',
    'Space',
    'd',
    'Enter',
    'r',
    'Control+c',
    'ArrowRight',
    'Control+v',
  );
  await shop.click('Share');
  const [level] = readLevelSet((await shop.download('Download the set')).bytes).levels;
  expect(
    [...level.upper.keys()].filter((cell) => level.upper[cell] === 1).map((cell) => `${cell & 31},${cell >> 5}`),
  ).toEqual(['16,13', '16,14', '18,14', '16,15', '18,15', '18,16']);
  for (const name of ['Level', 'Lists', 'Routes', 'Set', 'Share', 'Keys', 'Open']) {
    await shop.keys('Escape');
    await shop.click(name);
    const within = name === 'Level' ? 'html' : '.side, dialog';
    expect([name, await violationsIn(shop.page, within)]).toEqual([name, []]);
  }
});

test('routes are stepped, changed in the middle, compared, searched, solved and exported', async () => {
  const shop = await open();
  await shop.open({ 'a.txt': 'title: Gamble\npassword: ABCD\n\n...~#\n@..%E\n###~#\n' });
  await shop.shows('.status', 'Added a.txt');
  await shop.keys('g', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Home', '.');
  await shop.click('Branch here');
  await shop.keys('ArrowUp', 'ArrowDown');
  expect(await shop.field('Moves').inputValue()).toMatch(/^r-u-d-r-r-*$/);
  await shop.page.getByRole('combobox', { name: 'Compare with' }).selectOption('0');
  await shop.shows('.standing', /tick 12.*The other/s);
  await shop.page.getByRole('spinbutton', { name: 'Seeds' }).fill('400');
  await shop.click('Search seeds');
  await shop.shows('.panel', /\n[1-9]\d+ of the 400 seeds tried win/);
  await shop.page.getByRole('button', { name: 'Use seed' }).click();
  await shop.shows('.standing', 'This route wins');
  // Under other conditions the count no longer holds. A list that the mouse has used gives the keys back to the map.
  await shop.page.getByRole('combobox', { name: 'Step' }).click();
  await shop.keys('ArrowDown', 'Enter');
  await expect.poll(() => shop.page.getByText('seeds tried').count()).toBe(0);
  await shop.keys('Control+z');
  await shop.shows('.panel', 'seeds tried');
  await shop.click('Keep as the solution');
  const route = await shop.download('Download for SuperCC');
  await shop.open({ [route.name]: route.bytes });
  await shop.shows('.status', 'Added 2_Gamble-MS.json');
  await shop.shows('.standing', 'This route wins');
  await shop.click('Level');
  await shop.click('Solve under MS');
  await shop.shows('.solver', /Found a faster win.*Proved in \d+ positions that there is no faster win/);
});

test('after one visit it edits and plays offline', async () => {
  const server = createServer(sirv(join(inject('built'), 'site')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const shop = await open(`http://127.0.0.1:${server.address().port}/workshop/`, { serviceWorkers: 'allow' });
  await expect.poll(() => shop.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  stop();
  await shop.page.reload();
  await shop.put('exit', [16, 15]);
  await shop.keys('t');
  await walkEast(gameIn(shop.page));
  expect(await shop.page.locator('dialog.play').evaluate(browserOpensDrop)).toBe(false);
  await shop.keys('Escape');
  await shop.shows('.verdicts', /MS\s+Wins/);
});

test('overscan edit saves a real file, moves its solutions along, and leaves a changed file alone', async () => {
  await siteForCommand();
  const bytes = datFile([levelRecord(), readLevelSet(IRREGULAR.fields).levels[1].record].map((record) => [...record]));
  const folder = folderWith({
    'My pack.DAT': bytes,
    'save/My pack.tws': twsFile([solutionRecord(1)]),
    'bad.dat': 'no',
  });
  const [file, env] = [join(folder, 'My pack.DAT'), { TWORLDSAVEDIR: join(folder, 'save') }];
  expect(overscan(['edit', 'bad.dat'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.dat: not a level file'),
  });

  const shop = await open((await serve(['edit', 'My pack.DAT'], folder, { env })).address);
  await shop.shows('.verdicts', /MS\s+Wins/);
  await shop.field('Password').fill('news');
  await shop.page.getByRole('spinbutton', { name: 'Time' }).fill('77');
  await shop.keys('Control+s');
  await shop.shows('.status', 'Saved');
  const set = readLevelSet(readFileSync(file));
  expect([set.levels[0].password, set.levels[1].record]).toEqual(['NEWS', readLevelSet(bytes).levels[1].record]);
  expect(set.levels[0].timeLimit).toBe(77);
  expect(readSolutionFile(readFileSync(join(folder, 'save/My pack.tws')), set).ticks(set.levels[0])).toBe(4);

  writeFileSync(file, IRREGULAR.layers);
  await shop.click('Save');
  await shop.shows('.status', 'has changed since');
  expect(new Uint8Array(readFileSync(file))).toEqual(IRREGULAR.layers);
});
