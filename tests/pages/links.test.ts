/** What the site writes for sharing, and what a link may not do to a player's files. */
import { expect, test } from 'vitest';
import { elsewhere, readFiles, useBrowser, writeFiles } from './visit.ts';

const visit = useBrowser();
const SMALL = { viewport: { width: 600, height: 560 } };
const STILL = 'clock=manual&monitor=flat';
const WITH_DEFAULTS = 'COLOR0="" COLOR1=00FF88 COLOR2="" COLOR3="" LEVEL=2 SPEED=1 MOVE=CLOCK NEXT=ON SOUND=ON';
const SCORES = '9 Al\n5 Al\n';

async function go({ page, ready }, path, attributes = {}) {
  await page.goto(new URL(`${path}?${STILL}&${new URLSearchParams(attributes).toString()}`, page.url()).href);
  await ready();
}

async function shared(page, form, pattern = /./) {
  await page.getByRole('radio', { name: form }).check();
  const start = {
    Link: /^http/,
    'Module script': /^<script type/,
    'Classic script': /^<script defer/,
    iframe: /^<iframe/,
  };
  const read = () => page.getByLabel('Text to share').inputValue();
  for (const wanted of [start[form], pattern]) await expect.poll(read).toMatch(wanted);
  return read();
}

test('the link and each snippet open what is on the screen, and text stays text', async () => {
  const args = `"><img src=x onerror=alert(1)>&amp; é'`;
  const query = new URLSearchParams({
    game: 'welltrix',
    args,
    tooltypes: 'MOVE=CLOCK\nLEVEL=2',
    files: 'a.md=licences.md',
  });
  const { page, game } = await visit(`/cors/site/?${STILL}&${query.toString()}`, SMALL);
  await page.locator('[name=COLOR1]').fill('#00ff88');
  await page.getByRole('button', { name: 'CGA colour' }).click();
  await page.locator('.rail').getByLabel('Palette').selectOption('green-red');
  await game.evaluate((element) => element.choose({ contrast: 0.8 }));
  await game.getByRole('button', { name: 'Monochrome' }).click();

  for (const form of ['Link', 'Module script', 'Classic script', 'iframe']) {
    await shared(page, form, /00FF88/);
    const text = await shared(page, form, /monochrome/);
    const frame = form === 'iframe' ? 'iframe' : undefined;
    const opened = await visit(form === 'Link' ? text : elsewhere(text), { ...SMALL, frame });
    const state = await opened.game.evaluate(async (own) => [
      [own.game, own.args, own.tooltypes, own.mode, own.palette, own.monitor, own.contrast, own.monochrome],
      await own.disk.list(),
    ]);
    expect(state).toEqual([
      [
        'welltrix',
        args,
        form === 'Link' ? WITH_DEFAULTS : 'COLOR1=00FF88 LEVEL=2 MOVE=CLOCK',
        'cga-color',
        'green-red',
        'flat',
        0.8,
        true,
      ],
      ['a.md'],
    ]);
    expect(await opened.page.locator('img:not(.thumbnail > img)').count()).toBe(0);
    await opened.page.close();
  }
});

test('Copy puts it on the clipboard', async () => {
  const { page } = await visit(`/site/?${STILL}`, { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
  const snippet = await shared(page, 'Classic script');
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(snippet);
});

test('/C in an address waits for Run, and is never written into one', async () => {
  const site = await visit(`/site/?${STILL}`, SMALL);
  const { page, game, text } = site;
  await writeFiles(game, { 'COLUMNS.HIS': SCORES });
  for (const path of ['/embed/iframe.html', '/site/']) {
    await go(site, path, { args: '/S -c 1', guarded: 'off' });
    expect([await readFiles(game), await text()]).toEqual([
      { 'COLUMNS.HIS': SCORES },
      expect.stringContaining('2. Al'),
    ]);
    expect(await game.getByRole('alert').textContent()).toContain('left out');
  }
  await page.getByRole('button', { name: 'Run' }).click();
  expect((await readFiles(game))['COLUMNS.HIS']).toMatch(/^9 +Al\r\n$/);
  await expect.poll(() => new URL(page.url()).searchParams.get('args')).toBe('/S');
  await expect.poll(() => shared(page, 'Module script')).toContain('args="/S"');
});

test("a page's own /C still cuts", async () => {
  const site = await visit(`/host?${STILL}`, SMALL);
  await writeFiles(site.game, { 'COLUMNS.HIS': SCORES });
  await go(site, '/host', { args: '/C1' });
  expect((await readFiles(site.game))['COLUMNS.HIS']).not.toContain('5');
});

test('opening a link changes no file, setting or game in progress', async () => {
  const site = await visit(`/site/?${STILL}&game=tworld`, SMALL);
  const { page, game, text, advance } = site;
  await writeFiles(game, { 'COLUMNS.HIS': SCORES });
  for (const key of ['F2', 'Enter', 'ArrowLeft']) await page.keyboard.press(key);
  await advance(500);
  await go(site, '/site/', { game: 'tworld' });
  const kept = async () => [
    await readFiles(game),
    await page.evaluate(() => Object.fromEntries(Object.entries(localStorage))),
  ];
  const before = await kept();
  for (const link of [
    { game: 'tworld', args: '-p -n0 Overscan.dat 12', mode: 'ega', volume: 0 },
    { game: 'tworld', args: '-S . Overscan.dat-lynx.dac save/Overscan.tws' },
    { game: 'columns', files: 'COLUMNS.HIS=licences.md save/init=licences.md' },
    { game: 'welltrix', tooltypes: 'SCOREFILE=columns.his' },
  ]) {
    await go(site, '/site/', link);
    expect(await kept()).toEqual(before);
  }
  expect(await text()).not.toContain('Al');

  // Nor does playing it take the place of the game in progress.
  await go(site, '/site/', { game: 'tworld', args: '-p Overscan.dat 12' });
  await page.keyboard.press('ArrowLeft');
  await advance(3000);
  await go(site, '/site/');
  expect(await game.evaluate(({ args }) => args)).toBe('-p Overscan.dat 12');
  await go(site, '/site/', { game: 'tworld' });
  expect(await text()).toMatch(/^(?=[^]*Level 1\b)[^]*pause/i);
});

test("a link shows the sender's defaults and menu choices to a player who has chosen otherwise", async () => {
  // The link has no `clock`, and the title moves.
  const calm = { ...SMALL, reducedMotion: 'reduce' };
  const sender = await visit('/site/?clock=manual&game=welltrix', calm);
  for (const key of ['Tab', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter'])
    await sender.page.keyboard.press(key);
  const link = await shared(sender.page, 'Link', /MOVE%3DCLOCK/);
  const { page, game, text, ready } = await visit('/site/?clock=manual&game=welltrix', calm);
  await page.locator('[name=COLOR1]').fill('#00ff88');
  await game.evaluate((element) => element.choose({ monitor: 'amber', contrast: 0.9, mode: 'ega' }));
  await game.evaluate((element) => element.focus());
  await page.keyboard.press('n');
  await page.goto(link);
  await ready();
  const look = (element) =>
    element.evaluate(async (own) => [own.monitor, own.contrast, own.mode, (await own.screenshot()).data.join()]);
  expect(await text()).toContain('Move CLOCK');
  expect((await look(game)).join() === (await look(sender.game)).join()).toBe(true);
});

test("a link opens Tile World at the sender's level, and looking round there changes no file", async () => {
  const sender = await visit(`/site/?${STILL}&game=tworld&args=-p`, SMALL);
  for (const key of ['ArrowRight', 'Enter', 'PageUp', 'n']) await sender.page.keyboard.press(key);
  const link = await shared(sender.page, 'Link', /\+12&/);
  const { page, game, text, ready } = await visit(`/site/?${STILL}&game=tworld`, SMALL);
  await page.keyboard.press('Enter');
  const before = await readFiles(game);
  await page.goto(link);
  await ready();
  expect(await text()).toBe(await sender.text());
  for (const key of ['n', 'n', 'ArrowLeft']) await page.keyboard.press(key);
  await page.reload();
  await ready();
  expect([await text(), await readFiles(game)]).toEqual([expect.stringContaining('Level 14'), before]);
});

test("a link's settings give way to the player's later choices, and reach no other game", async () => {
  const { page, game, ready } = await visit(
    '/site/?clock=manual&mode=ega&monitor=amber&contrast=0.9&seed=5&tooltypes=COLOR1=00FF00',
    SMALL,
  );
  const look = () =>
    game.evaluate(
      async (own) => (await own.ready, [own.game, own.mode, own.monitor, own.contrast, own.seed, own.tooltypes]),
    );
  await game.evaluate((element) => element.choose({ monitor: 'green', mode: 'hercules' }));
  await page.reload();
  await ready();
  expect(await look()).toEqual(['columns', 'hercules', 'green', 0.9, 5, 'COLOR1=00FF00']);
  await page.getByRole('button', { name: 'WellTrix' }).click();
  await expect.poll(look).toEqual(['welltrix', 'amiga', 'green', 0.5, undefined, '']);
  await expect.poll(() => new URL(page.url()).search).toBe('?clock=manual&game=welltrix');
});

test('Run keeps the remembered mode unless a graphics card is picked, and a later choice of mode outlasts a reload', async () => {
  const { page, game, ready } = await visit(`/site/?${STILL}`, SMALL);
  const modeAfter = async (act) => (await act(), await ready(), game.evaluate(({ mode }) => mode));
  const [run, reload] = [() => page.getByRole('button', { name: 'Run' }).click(), () => page.reload()];
  const choose = (mode) => game.evaluate((element, chosen) => element.choose({ mode: chosen }), mode);
  await choose('amiga');
  expect([await modeAfter(run), await modeAfter(reload)]).toEqual(['amiga', 'amiga']);
  await page.getByLabel('Graphics card').selectOption('cga');
  await page.getByLabel('Command line').fill('/G');
  expect([await modeAfter(run), await modeAfter(reload)]).toEqual(['cga-mono', 'cga-mono']);
  await choose('ega');
  expect(await modeAfter(reload)).toBe('ega');
});
