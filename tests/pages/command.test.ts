/** The `overscan` command with its page in Chromium, from the command line to the files that it leaves. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildRig } from '../cli/rig.ts';
import { datFile, levelRecord } from '../tworld/support/files.ts';
import { lacksTworld } from '../tworld/support/outside.ts';
import { WINDOW } from './profiles.ts';
import { siteForCommand, useBrowser } from './visit.ts';

const { overscan, serve, folderWith } = await buildRig(true);
await siteForCommand();
const visit = useBrowser();

const FLAT = ['--monitor', 'flat'];
const SET = datFile([1, 2].map((number) => levelRecord({ number })));
const ONE_VALID = '  Valid solutions:   1\nInvalid solutions:   0\n';

/** Opens a command's page, and stops its clock. */
async function open({ address }) {
  const tab = await visit(address);
  await tab.game.evaluate((element) => void (element.clock = 'manual'));
  const press = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key);
  };
  const hasEnded = () => tab.page.getByRole('heading', { name: 'The command has ended.' }).waitFor();
  return { ...tab, press, hasEnded };
}

/** Takes the step east that wins a level, and does not wait for the disk. */
async function win({ page, game }) {
  await page.keyboard.down('ArrowRight');
  await game.evaluate((element) => void element.advance(1000));
}

test('COLUMNS fills the window, uses the Top Ten here, survives a reload, and ends the command with Q', async () => {
  const folder = folderWith({ 'COLUMNS.HIS': '900 Ann\r\n800 Ann\r\n' });
  const command = await serve(['columns', '/G', '/M', '/C', '1', '--adapter', 'cga', ...FLAT], folder);
  const { page, game, ready, text, press, hasEnded } = await open(command);
  await page.reload();
  await ready();
  expect(await game.evaluate(({ mode, monochrome, monitor }) => [mode, monochrome, monitor])).toEqual([
    'cga-mono',
    true,
    'flat',
  ]);
  expect(await game.boundingBox()).toEqual({ x: 0, y: 0, ...WINDOW });
  expect(await text()).toContain('Ann');
  expect(readFileSync(join(folder, 'COLUMNS.HIS'), 'utf8')).toBe('900      Ann\r\n');

  // Giving up one game is not leaving the program.
  await press('0', 'r', '0');
  await page.reload();
  await ready();
  expect(await text()).toMatch(/paused/i);
  await press('p', 'q');
  await hasEnded();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await command.ended).toMatchObject({ status: 0, stdout: `${command.address}\n` });
});

test("WellTrix takes its font from the command line, and its menu's Quit ends the command in every tab", async () => {
  const command = await serve(['welltrix', 'topaz/9', ...FLAT], folderWith({ 'WellTrix.Scores': '700 Bea\n' }));
  const [other, { game, press, hasEnded }] = [await open(command), await open(command)];
  expect(await game.evaluate(({ args, mode }) => [args, mode])).toEqual(['topaz/9', 'amiga']);
  await press('Tab', 'ArrowUp', 'Enter');
  await Promise.all([hasEnded(), other.hasEnded()]);
  expect((await command.ended).status).toBe(0);
});

test('Tile World makes ~/.tworld when it first saves, and prints the histogram of -H on leaving', async () => {
  const home = folderWith({ 'sets/A.dat': SET });
  const env = { HOME: home, TWORLDDIR: home };
  const command = await serve(['tworld', '-pH', 'A.dat', '2', ...FLAT], home, { env });
  expect(existsSync(join(home, '.tworld'))).toBe(false);
  const tab = await open(command);
  expect(await tab.text()).toContain('Level 2');
  await win(tab);
  await tab.press('Shift+Q');
  expect(await command.ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nHistogram of idle time, \d+ frames\n(.*%.*\n){10}$/),
  });
  expect(readdirSync(join(home, '.tworld'))).toEqual(['A.tws', 'init']);
  expect(overscan(['tworld', '-b', 'A.dat'], home, env).stdout).toBe(ONE_VALID);
});

test('Ctrl-C waits for a save that is on its way', async () => {
  const folder = folderWith({ 'A.dat': SET });
  const command = await serve(['tworld', './A.dat', './mine', ...FLAT], folder, { env: { TWORLDDIR: 'nowhere' } });
  const tab = await open(command);
  await tab.advance(0);
  const isHeld = tab.page.getByText('Paused', { exact: true }).waitFor();
  await tab.page.route(/file\?/, (route) => isHeld.then(() => route.continue()));
  await win(tab);
  command.child.kill('SIGINT');
  await tab.hasEnded();
  expect((await command.ended).status).toBe(0);
  expect(overscan(['tworld', '-b', './A.dat', './mine'], folder).stdout).toBe(ONE_VALID);
});

test('a tab that is closed on winning keeps the win, and leaves the command running', async () => {
  const folder = folderWith({ 'sets/A.dat': SET });
  const env = { HOME: folder, TWORLDDIR: folder };
  const command = await serve(['tworld', 'A.dat', ...FLAT], folder, { env });
  const tab = await open(command);
  await tab.advance(0);
  await win(tab);
  await tab.page.close();
  await expect.poll(() => overscan(['tworld', '-b', 'A.dat'], folder, env).stdout, { timeout: 30_000 }).toBe(ONE_VALID);

  const again = await open(command);
  command.child.kill('SIGKILL');
  await again.hasEnded();
});

test('a win that the disk refuses can still be downloaded once the command has ended', async () => {
  const folder = folderWith({ 'A.dat': SET });
  const command = await serve(['tworld', './A.dat', './A.tws', ...FLAT], folder, {
    env: { TWORLDDIR: 'nowhere' },
    before: 'ulimit -f 0',
  });
  const tab = await open(command);
  await win(tab);
  await tab.press('Shift+Q');
  await tab.hasEnded();
  expect((await command.ended).stderr).toContain('could not save ./A.tws: larger than');
  expect(await tab.page.locator('#ended').textContent()).toContain('Not everything could be saved');
  const download = tab.page.waitForEvent('download');
  await tab.page.getByRole('button', { name: /unsaved.*A\.tws/ }).click();
  expect(overscan(['tworld', '-b', './A.dat', await (await download).path()], folder).stdout).toBe(ONE_VALID);
});

test.skipIf(lacksTworld)("an installed Tile World's sets, tiles and sounds are used", async () => {
  const { page, game, text } = await open(await serve(['tworld', '-r', 'intro-lynx.dac', ...FLAT]));
  expect(await text()).toContain('KEYS AND CHIPS');
  expect(await game.evaluate(({ mode }) => mode)).toBe('vga-256');
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).toMatch(/derezz\.wav.*atiles\.bmp/);
  expect(await game.getByRole('alert').allTextContents()).toEqual([]);
});

test('with no game it serves the site, set up as the options say', async () => {
  const command = await serve(['--mode', 'hercules', ...FLAT]);
  const { page, game } = await visit(command.address);
  expect(await game.evaluate(({ mode }) => mode)).toBe('hercules');
  expect(await page.getByRole('navigation', { name: 'Game' }).textContent()).toContain('WellTrix');
  command.child.kill('SIGINT');
  expect((await command.ended).status).toBe(0);
});
