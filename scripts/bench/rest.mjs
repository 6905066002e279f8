// What a game costs while nobody plays it: CPU when it is paused or out of view, and memory over an hour of its demo.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMsOf, FORMS, memoryOf, withPages } from './pages.mjs';

const GAMES = ['columns', 'welltrix', 'tworld'];
/** Longer than a game's clock and its sound run on after it has stopped. */
const SETTLING_MS = 4000;
const MEASURED_MS = 4000;

/** Each runs in the page, on a game that is being played. */
const STATES = {
  playing: () => {},
  paused: (game) => game.pause(),
  hidden: (game) => (game.resume(), (game.hidden = true)),
};

export async function run(scratch) {
  await withPages(scratch, async (browser, origin) => {
    console.log('CPU of the page, the GPU and sound, as a share of one core. Goal: none while paused or hidden');
    for (const game of GAMES) await printCpu(browser, origin, game);
    console.log('Heap and buffers after 10, 20 ... 60 minutes of a demo, in MB. Goal: flat');
    for (const game of GAMES) await printDemoMemory(browser, origin, game);
  });
}

async function printCpu(browser, origin, game) {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  await page.goto(origin + FORMS.module(game));
  const element = await page.locator('overscan-game').elementHandle();
  await element.click();
  for (const key of ['0', 'Space', 'Enter', 'ArrowLeft']) await page.keyboard.press(key, { delay: 200 });
  const figures = [];
  for (const [name, enter] of Object.entries(STATES)) {
    await element.evaluate(enter);
    await sleep(SETTLING_MS);
    // Chromium's own process takes about 2% for being driven, even with nothing on the page.
    const share = (await cpuMsOf(browser, () => sleep(MEASURED_MS), 'browser')) / MEASURED_MS;
    figures.push(`${name} ${(100 * share).toFixed(1)}%`);
  }
  console.log(`  ${game.padEnd(10)}${figures.join('   ')}`);
  await page.close();
}

async function printDemoMemory(browser, origin, game) {
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  await page.goto(`${origin}${FORMS.iframe(game)}&demo&clock=manual`);
  const figures = [];
  while (figures.length < 6) {
    await page.locator('overscan-game').evaluate(async (shown) => {
      for (let seconds = 0; seconds < 600; seconds++) await shown.advance(1000);
    });
    const { heap, buffers } = await memoryOf(page);
    figures.push((heap + buffers).toFixed(1));
  }
  console.log(`  ${game.padEnd(10)}${figures.join('  ')}`);
  await page.close();
}
