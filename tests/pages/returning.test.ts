/** A game in progress comes back as it was, once: after a reload, in another tab, and after a look at another game. */
import { expect, test } from 'vitest';
import { BARE, gameIn, readFiles, useBrowser } from './visit.ts';

const visit = useBrowser();
const SITE = '/site/?clock=manual&monitor=flat';

/** A tab, worked by its keys. */
function tabOn(page, address) {
  const { game, advance, text } = gameIn(page);
  return {
    page,
    game,
    advance,
    text: async () => (await advance(0), text()),
    async press(...keys) {
      await advance(0);
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Waits for the game too, or a tab that is opened next might take it up first. */
    reload: async () => {
      await page.reload();
      await advance(0);
    },
    async open() {
      const other = await page.context().newPage();
      await other.goto(new URL(address, page.url()).href);
      return tabOn(other, address);
    },
    async lookAt(title) {
      await page.getByRole('navigation').getByRole('button', { name: title }).click();
      await expect.poll(() => page.title()).toContain(title);
    },
    async run(args) {
      await page.getByLabel('Command line').fill(args);
      await page.getByRole('button', { name: 'Run' }).click();
    },
    records: () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':game:'))),
  };
}

const open = async (query = '', path = SITE) => tabOn((await visit(path + query)).page, path + query);

/** Drops one piece of WellTrix, which is enough for a place in an empty Top Ten. */
async function earnScore(tab) {
  await tab.press('Space', 'Space');
  await tab.advance(2500);
}

test("each tab keeps its own game, and a closed tab's is taken up by the next", async () => {
  const first = await open();
  await first.press('3');
  await first.advance(2500);
  const second = await first.open();
  expect(await second.text()).toContain('Top Ten');
  await second.press('7');
  await second.advance(2500);
  for (const tab of [first, second]) await tab.reload();
  expect([await first.text(), await second.text()]).toEqual([
    expect.stringMatching(/Level\s3/),
    expect.stringMatching(/Level\s7/),
  ]);

  await first.page.close({ runBeforeUnload: true });
  await expect.poll(() => second.page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
  await second.press('x', 'r');
  const third = await second.open();
  expect(await third.text()).toMatch(/Level\s3.*Paused/s);
  expect(await (await second.open()).text()).toContain('Top Ten');
});

test('a high score that awaits its name enters the Top Ten once', async () => {
  const first = await open('&game=welltrix', BARE);
  await earnScore(first);
  await first.press('Escape', 'A');
  await first.reload();
  const second = await first.open();
  expect([await first.text(), await second.text()]).toEqual([
    expect.stringContaining('Type your name'),
    expect.not.stringContaining('Type your name'),
  ]);
  await first.press('l', 'Enter');
  await first.advance(0);
  for (const tab of [second, first]) await tab.reload();
  expect(await first.text()).not.toContain('Type your name');
  expect([await first.records(), await readFiles(first.game)]).toEqual([
    [],
    {
      'WellTrix.Scores': expect.stringMatching(/^\d+ +Al\r\n$/),
      'WellTrix.Scores.replays': expect.stringMatching(/^\d+ \S+ Al\r?\n$/),
      'WellTrix.records.replays': expect.stringMatching(/^\d+ \S+ game score=.*\r\n$/),
    },
  ]);
});

test('an element that leaves the page hands its game to the next, and does not then play it too', async () => {
  const { page, advance } = await visit('/host?autosave=on');
  await page.locator('overscan-game').click();
  await page.keyboard.press('4');
  await advance(100);
  const texts = await page.evaluate(async () => {
    const old = document.querySelector('overscan-game');
    const textOf = async (game) => (await game.advance(0), await game.advance(0), game.text());
    document.body.append(old);
    const moved = await textOf(old);
    const fresh = old.cloneNode();
    old.replaceWith(fresh);
    const taken = await textOf(fresh);
    document.body.append(old);
    return [moved, taken, await textOf(old)];
  });
  expect(texts).toEqual([/Level\s4/, /Level\s4/, /Top Ten/].map((words) => expect.stringMatching(words)));
});

test.each([
  ['columns', ['b'], ['0'], /Beep is off/],
  ['welltrix', ['Tab', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter', 'n'], ['Space'], /Next\s+Off/],
])('what was chosen in %s outlasts a reload, both between games and in one', async (id, choose, start, words) => {
  const tab = await open(`&game=${id}`);
  await tab.press(...choose);
  await tab.reload();
  await tab.press(...start);
  await tab.reload();
  expect(await tab.text()).toMatch(words);
  expect((await tab.page.locator('#keys').textContent()).includes('Anticlockwise')).toBe(id === 'welltrix');
});

test('a game with a command line is still there after a look at another game, and after a reload there', async () => {
  const tab = await open();
  await tab.run('/S');
  await tab.press('6');
  for (const between of [async () => {}, tab.reload]) {
    await tab.lookAt('WellTrix');
    await tab.advance(0);
    await between();
    await tab.lookAt('COLUMNS');
    expect([await tab.text(), await tab.page.getByLabel('Command line').inputValue()]).toEqual([
      expect.stringMatching(/Level\s6.*Paused/s),
      '/S',
    ]);
  }
});

test('a game and its help are still there after turning back from a game that was slow to load', async () => {
  const tab = await open();
  await tab.press('6');
  await tab.advance(2500);
  let answer;
  const isAnswered = new Promise((resolve) => (answer = resolve));
  await tab.page.route(/assets/, (route) => isAnswered.then(() => route.continue()));
  await tab.lookAt('WellTrix');
  const back = tab.page.getByRole('navigation').getByRole('button', { name: 'COLUMNS' });
  await back.dblclick();
  answer();
  await expect.poll(() => tab.page.title()).toContain('COLUMNS');
  expect(await tab.text()).toMatch(/Level\s6.*Paused/s);
  await expect.poll(() => tab.page.locator('#blurb').textContent()).toContain('Line up');
});

test.each(['', '/S'])('a game that is ended by running "%s" does not come back', async (args) => {
  const tab = await open();
  await tab.press('6');
  await tab.advance(2500);
  await tab.run(args);
  await tab.advance(0);
  await tab.reload();
  expect([await tab.text(), await tab.records()]).toEqual([expect.stringContaining('Top Ten'), []]);
});

test('Run asks before it ends a game with a high score or a daily score, and a mistyped command line does not end it', async () => {
  const tab = await open('&game=welltrix');
  await earnScore(tab);
  const questions = [];
  tab.page.on('dialog', (dialog) => (questions.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept()));
  await tab.run('');
  expect([questions, await tab.text()]).toEqual([
    [expect.stringMatching(/score of \d+ has a place/)],
    expect.stringContaining('Paused'),
  ]);
  await tab.run('');
  expect(await tab.text()).toContain('to start');
  await tab.press('c');
  await tab.press('Enter', 'Space');
  await tab.advance(2500);
  await tab.run('');
  expect(questions.slice(2)).toEqual([expect.stringContaining('challenges and bests')]);

  await tab.lookAt('COLUMNS');
  await tab.press('6');
  await tab.run('/X');
  expect(await tab.text()).toContain('Unknown switch');
  await tab.run('');
  expect(await tab.text()).toMatch(/Level\s6.*Paused/s);
});

test("after a broken link, the game's own button goes back to the unfinished game", async () => {
  const tab = await open('&args=/S');
  await tab.press('6');
  await tab.advance(2500);
  for (const [query, chosen] of [
    ['&game=nope', 0],
    ['&replay=1.columns.AAAA', 1],
  ]) {
    await tab.page.goto(new URL(SITE + query, tab.page.url()).href);
    await tab.advance(0);
    expect(await tab.page.getByRole('navigation').getByRole('button', { pressed: true }).count()).toBe(chosen);
    await tab.lookAt('COLUMNS');
    await expect.poll(tab.text).toMatch(/Level\s6.*Paused/s);
  }
});

test('a refused save is reported once, in words, and the next one is tried', async () => {
  const tab = await open('', BARE);
  await tab.page.evaluate(() => {
    const { setItem } = Object.getOwnPropertyDescriptors(Storage.prototype);
    window.errors = [];
    addEventListener('overscan-error', ({ detail }) => window.errors.push(detail.message));
    window.makeRoom = () => Object.defineProperties(Storage.prototype, { setItem });
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await tab.press('6');
  for (const _ of [1, 2]) await tab.advance(2000);
  expect(await tab.page.evaluate(() => (window.makeRoom(), window.errors))).toEqual([
    "For now, this game will not survive a reload: the browser's storage is full",
  ]);
  await tab.reload();
  expect(await tab.text()).toMatch(/Level\s6.*Paused/s);
});

test.each([null, 7, { path: 'COLUMNS.HIS' }, { bytes: [] }])(
  "the disk's record %j is reported by name, and left as it is",
  async (record) => {
    const tab = await open('', BARE);
    const inStore = (value) =>
      new Promise((done) => {
        indexedDB.open('overscan:overscan').onsuccess = ({ target: { result } }) => {
          const store = result.transaction('files', 'readwrite').objectStore('files');
          if (value !== undefined) store.put(value, 'columns.his');
          store.get('columns.his').onsuccess = ({ target }) => done(target.result);
        };
      });
    await tab.page.evaluate(inStore, record);
    await tab.reload();
    expect(await tab.text()).toContain('COLUMNS.HIS cannot be used');
    expect(await tab.game.getByRole('alert').textContent()).toBe(
      "COLUMNS.HIS: its record in the browser's storage is damaged. It is left as it is, and new scores are not saved.",
    );
    expect(await tab.page.evaluate(inStore)).toEqual(record);
  },
);
