/** The site as an app. It has a server of its own here, which can go away or change its files. */
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { buildServiceWorker } from '../../scripts/build/offline.ts';
import { gameIn, readFiles, useBrowser, writeFiles } from './visit.ts';

const PATH = '/any/old path';
const SLOW = { timeout: 30_000 };

async function visitOnce(visit) {
  const host = { folder: join(inject('built'), 'site') };
  const server = createServer((request, response) => {
    request.url = request.url.replace(encodeURI(PATH), '');
    sirv(host.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const address = `http://127.0.0.1:${server.address().port}${PATH}/`;
  const site = await visit(`${address}?clock=manual`, {
    viewport: { width: 500, height: 600 },
    serviceWorkers: 'allow',
  });
  await expect.poll(() => site.page.evaluate(() => navigator.serviceWorker.controller?.state), SLOW).toBe('activated');
  return { ...site, host, address, stop };
}

/** A copy of the built site in which every script has a new name, so that the old ones are gone from the server. */
async function nextVersionOf(site) {
  const next = join(site, '../next');
  cpSync(site, next, { recursive: true });
  const scripts = readdirSync(join(next, 'assets')).filter((name) => name.endsWith('.js'));
  const anyScript = new RegExp(scripts.join('|'), 'g');
  const renamed = (text) => text.replace(anyScript, (name) => name.replace('.js', '-next.js'));
  for (const path of ['index.html', ...scripts.map((name) => join('assets', name))]) {
    writeFileSync(join(next, path), renamed(readFileSync(join(next, path), 'utf8')));
    renameSync(join(next, path), join(next, renamed(path)));
  }
  await buildServiceWorker(next);
  return next;
}

describe('in a whole browser', () => {
  const visit = useBrowser({ webgl: true, wholeBrowser: true });

  test('it can be installed, and after one visit every game, the monitors and sound work offline', async () => {
    const { page, address, stop } = await visitOnce(visit);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);
    const { manifest } = await devtools.send('Page.getAppManifest');
    expect(manifest.startUrl).toBe(encodeURI(address));

    stop();
    const failed = [];
    let tab;
    for (const [id, words] of [
      ['welltrix', 'WellTrix'],
      ['tworld', 'Overscan [MS]'],
      ['columns', 'Top Ten'],
    ]) {
      // Leaving a page would cut short the requests that it still has under way.
      tab = gameIn(await page.context().newPage());
      tab.page.on('requestfailed', (request) => failed.push(request.url()));
      await tab.page.goto(`${address}${id === 'tworld' ? 'index.html' : ''}?game=${id}&clock=manual`);
      await tab.ready();
      expect(await tab.text()).toContain(words);
      // A mode's art is fetched when it is first wanted.
      for (const mode of ['amiga-lores', 'vga-lores', 'vga']) {
        await tab.game.evaluate((element, next) => Object.assign(element, { mode: next }).advance(0), mode);
      }
    }
    const sound = tab.page.waitForResponse(/open-output/);
    await tab.page.keyboard.press('F4');
    await tab.advance(0);
    expect((await sound).ok()).toBe(true);
    expect(await tab.game.locator('canvas').evaluate((canvas) => canvas.getContext('2d'))).toBeNull();
    expect(failed).toEqual([]);
  });
});

describe('a new version', () => {
  const visit = useBrowser();

  test('leaves an open tab working, and takes over with nothing lost', async () => {
    const { page, game, ready, text, advance, host, address, stop } = await visitOnce(visit);
    await writeFiles(game, { 'COLUMNS.HIS': '5 Al' });
    await page.keyboard.press('3');
    await advance(500);
    const script = (tab) => tab.locator('script').getAttribute('src');
    const versions = () => page.evaluate(async () => (await caches.keys()).length);
    const old = await script(page);

    host.folder = await nextVersionOf(host.folder);
    const tab = await page.context().newPage();
    await tab.goto(`${address}?game=welltrix&clock=manual`);
    const fresh = await script(tab);
    expect(fresh).not.toBe(old);
    const update = page.getByRole('button', { name: 'Load the new version' });
    await update.waitFor();
    await tab.reload();
    await gameIn(tab).ready();
    expect(await tab.locator('#update').isVisible()).toBe(false);
    await tab.close();

    stop();
    await page.getByRole('button', { name: 'Tile World' }).click();
    await expect.poll(text, SLOW).toContain('Overscan [MS]');
    await page.getByRole('navigation').getByText('COLUMNS').click();
    await ready();
    await Promise.all([page.waitForEvent('load'), update.click()]);
    await ready();
    expect([await script(page), await readFiles(game)]).toEqual([fresh, { 'COLUMNS.HIS': '5 Al' }]);
    expect(await text()).toMatch(/Paused/);
    await expect.poll(versions, SLOW).toBe(1);
  });
});
