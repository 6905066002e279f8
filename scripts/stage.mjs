// For taking pictures: the built site in Chromium, and the source for a headless twin.
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';

/** Runs `work({ load, open })`, and clears up after it. */
export async function onStage(work) {
  await build({ logLevel: 'warn' });
  const site = await preview({ preview: { port: 0 } });
  const source = await createServer({
    server: { middlewareMode: true, ws: false },
    optimizeDeps: { noDiscovery: true },
  });
  const load = (path) => source.ssrLoadModule(path);
  const browser = await chromium.launch({ executablePath: (await load('/scripts/chromium.ts')).chromiumPath() });

  /** A tour's game on the site, led to its `play` screen: each key and wait of a headless twin is done there too. */
  async function open({ game, settings: { files = {}, ...settings }, screens }) {
    const { rig } = await load('/tests/support/rig.ts');
    const twin = await rig(game, { files, ...settings });
    const steps = [];
    const { input, advance } = twin.machine;
    Object.assign(twin.machine, {
      input(given) {
        const { type, key } = given;
        if (key) steps.push((page) => page.keyboard[type === 'key-down' ? 'down' : 'up'](key.text || key.name));
        return input.call(twin.machine, given);
      },
      advance: (ms) => steps.push(ms) && advance.call(twin.machine, ms),
    });
    for (const [name, step] of Object.entries(screens)) {
      await step(twin);
      if (name === 'play') break;
    }

    const page = await browser.newPage({ viewport: { width: 1440, height: 924 } });
    const query = new URLSearchParams({
      game: game.id,
      seed: 1990,
      clock: 'manual',
      storage: 'none',
      monitor: 'flat',
      files: Object.entries(files)
        .map(([path, text]) => `${path}=data:;base64,${Buffer.from(text).toString('base64')}`)
        .join(' '),
      ...settings,
    });
    await page.goto(`${site.resolvedUrls.local[0]}?${query}`);
    const element = page.locator('overscan-game');
    await element.evaluate(({ ready }) => ready);
    let waited = 0;
    for (const step of [...steps, () => {}]) {
      if (typeof step === 'number') {
        waited += step;
        continue;
      }
      if (waited > 0) await element.evaluate((shown, ms) => shown.advance(ms), waited);
      waited = 0;
      await step(page);
    }
    if ((await element.evaluate((shown) => shown.text())) !== twin.text())
      throw new Error(`${game.title} went differently in the page`);
    const show = (attributes) => element.evaluate((shown, given) => Object.assign(shown, given).advance(0), attributes);
    return { page, element, show };
  }

  try {
    await work({ load, open });
  } finally {
    await Promise.all([browser.close(), site.close(), source.close()]);
  }
}
