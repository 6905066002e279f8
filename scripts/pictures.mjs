// Retakes docs/pictures/ from the built site, in Chromium, by key presses.
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';

await build({ logLevel: 'warn' });
const site = await preview({ preview: { port: 0 } });
const source = await createServer({ server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } });
const load = (path) => source.ssrLoadModule(path);
const { rig } = await load('/tests/support/rig.ts');
const browser = await chromium.launch({ executablePath: (await load('/scripts/chromium.ts')).chromiumPath() });

/** The site, and a headless twin that gets the same keys and time, so that a bot can see the game. */
async function open(game, tooltypes = '') {
  const page = await browser.newPage({ viewport: { width: 1440, height: 924 } });
  await page.goto(
    `${site.resolvedUrls.local[0]}?game=${game.id}&seed=1990&clock=manual&storage=none&tooltypes=${tooltypes}`,
  );
  const element = page.locator('overscan-game');
  await element.evaluate(({ ready }) => ready);
  const twin = await rig(game, { tooltypes });
  return {
    page,
    twin,
    play: async (keys, ms) => {
      for (const key of keys) await Promise.all([twin.press(key), page.keyboard.press(key)]);
      twin.wait(ms);
      await element.evaluate((shown, time) => shown.advance(time), ms);
    },
    snap: async (name, mode) => {
      await element.evaluate((shown, id) => (shown.mode = id), mode);
      await page.locator('canvas').screenshot({ path: `docs/pictures/${name}.png` });
    },
  };
}

async function columnsPictures() {
  const { bestKeys } = await load('/tests/support/columns-bot.ts');
  const { page, twin, play, snap } = await open((await load('/src/games/columns/game.ts')).columns);
  await play('1', 0);
  for (const keys of 'jj ,lll ,kj ,ll , ,l ,kjj ,klll ,j ,kll ,k ,kl ,jj ,klll ,kkj ,ll '.split(','))
    await play(keys, 1800);
  for (let tile = 0; tile < 6; tile++) await play(bestKeys(twin.state().screen.game), 2500);
  for (const mode of ['cga-text', 'cga-mono', 'vga']) await snap(`columns-${mode}`, mode);
  await page.screenshot({ path: 'docs/pictures/site.png' });
}

async function welltrixPictures() {
  const { bestKeys } = await load('/tests/support/welltrix-bot.ts');
  const { page, twin, play, snap } = await open((await load('/src/games/welltrix/game.ts')).welltrix, 'MOVE=CLOCK');
  await snap('welltrix-title', 'amiga');
  await play(' ', 0);
  const game = () => twin.state().game;
  for (let piece = 0; piece < 14; piece++) await play(bestKeys(game()), 700);
  while (!game().well.includes('fragment') || !game().well.includes('trapped')) {
    await play(game().locks.some(Boolean) ? bestKeys(game()) : 'k ', 1500);
  }
  await play('', 900);
  await snap('welltrix', 'amiga');
  await page.close();
}

try {
  await columnsPictures();
  await welltrixPictures();
} finally {
  await Promise.all([browser.close(), site.close(), source.close()]);
}
