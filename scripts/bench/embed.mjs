// What a game costs a page: bytes and time up to its first playable frame, and memory over 100 mounts and removals.
import { median } from './measure.mjs';
import { firstFrame, FORMS, memoryOf, withPages } from './pages.mjs';

const BUDGETS_KB = { columns: 55, welltrix: 65, tworld: 120 };
const VISITS = 9;
/** Chromium is busy for a while after making a profile, and on two cores that would be counted against the page. */
const NEW_PROFILE_MS = 1000;
const MOUNTS = 100;
const WARMING_MOUNTS = 20;

export async function run(scratch) {
  await withPages(scratch, async (browser, origin) => {
    await printStarts(browser, origin);
    await printMemory(browser, origin);
  });
}

async function printStarts(browser, origin) {
  console.log('Up to the first playable frame: gzipped weight, and time from navigation (goal 600 ms)');
  for (const [game, budget] of Object.entries(BUDGETS_KB)) {
    for (const [form, address] of Object.entries(FORMS)) {
      const visits = [];
      while (visits.length < VISITS) visits.push(await firstFrame(browser, origin + address(game), NEW_PROFILE_MS));
      const times = visits.map(({ ms }) => Math.round(ms));
      const kilobytes = Math.max(...visits.map(({ bytes }) => bytes)) / 1000;
      const isOver = form !== 'site' && kilobytes > budget;
      const verdict =
        form === 'site'
          ? `fonts ${(visits[0].fontBytes / 1000).toFixed(1)} kB`
          : `${isOver ? 'OVER' : 'budget'} ${budget}`;
      if (isOver) process.exitCode = 1;
      console.log(
        `  ${game.padEnd(10)}${form.padEnd(9)}${kilobytes.toFixed(1).padStart(5)} kB  ${verdict.padEnd(16)}` +
          `median ${median(times)} ms (lowest ${Math.min(...times)})`,
      );
    }
  }
  console.log('  Peers: js-dos 675 kB before any game, and Lexy’s Labyrinth 482 kB, as measured once');
}

async function printMemory(browser, origin) {
  console.log(`Memory before and after ${MOUNTS} mounts and removals, with the heap and buffers in MB`);
  for (const game of Object.keys(BUDGETS_KB)) {
    const [before, after] = await memory(browser, origin + FORMS.module(game));
    const figures = Object.keys(before).map((name) => `${name} ${before[name]} to ${after[name]}`);
    console.log(`  ${game.padEnd(10)}${figures.join('   ')}`);
  }
}

/** Runs in the page. Each game is played for a moment, with its toolbar, sound, a WebGL context, two mirrors and the inspector. */
async function mountAndRemove(count) {
  for (let round = 0; round < count; round++) {
    const old = document.querySelector('overscan-game');
    const make = (properties) => Object.assign(document.createElement(old.localName), properties);
    const game = make({ id: 'source', game: old.game, monitor: 'flat', controls: true, inspector: true });
    const mirrors = ['hercules', 'amiga-lores'].map((mode) => make({ mirror: 'source', mode }));
    document.body.replaceChildren(game, ...mirrors);
    await Promise.all([game, ...mirrors].map(({ ready }) => ready));
    for (const key of ['Enter', 'ArrowLeft']) {
      for (const type of ['keydown', 'keyup']) game.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
    }
    await game.advance(100);
  }
}

async function memory(browser, address) {
  const page = await browser.newPage({ viewport: { width: 200, height: 1200 } });
  await page.goto(address);
  const readings = [];
  // The first few load and compile the code.
  for (const count of [WARMING_MOUNTS, MOUNTS]) {
    await page.evaluate(mountAndRemove, count);
    readings.push(await memoryOf(page));
  }
  await page.close();
  return readings;
}
