// The Workshop in Chromium: an edit with its redraw, the frames while solutions replay, and seed search by workers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { highest, median } from './measure.mjs';
import { withPages } from './pages.mjs';

const PACKS = join(import.meta.dirname, '../../../shared/tile-world');
const FILES = ['data/CCLP3.dat', 'save/CCLP3-ms.dac.tws', 'save/CCLP3-lynx.dac.tws'].map((path) => join(PACKS, path));
const [EDITS, WARM_UP, ROUNDS, SEEDS] = [100, 20, 5, 20_000];

/** Runs in the page. Each edit is a press and release of Enter on the map, timed through its drawing and layout. */
async function edit(count) {
  const map = document.querySelector('#map');
  const press = (key) => map.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const [edits, gaps] = [[], []];
  for (let step = 0; step < count; step++) {
    press(Math.floor(step / 12) % 2 ? 'ArrowLeft' : 'ArrowRight');
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    press(Math.floor(step / 12) % 2 ? 'Backspace' : 'Enter');
    // Preact and its signals render in a short chain of microtasks, which these outlast.
    for (let link = 0; link < 10; link++) await Promise.resolve();
    map.getBoundingClientRect();
    edits.push(performance.now() - start);
    let last = await new Promise(requestAnimationFrame);
    while (document.querySelector('.verdicts').ariaBusy === 'true') {
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
  }
  return { edits, gaps };
}

async function searchTime(page, workers) {
  await page.getByRole('spinbutton', { name: 'Workers' }).fill(`${workers}`);
  await page.keyboard.press('Tab');
  return page.evaluate(async () => {
    const button = (name) => [...document.querySelectorAll('button')].find((one) => one.textContent === name);
    const start = performance.now();
    button('Search seeds').click();
    do await new Promise((later) => setTimeout(later, 50));
    while (!button('Search seeds'));
    return performance.now() - start;
  });
}

export async function run(scratch) {
  const { readLevelSet } = (await runnerImport(join(import.meta.dirname, '../../src/games/tworld/files/level-set.ts')))
    .module;
  const { levels } = readLevelSet(readFileSync(FILES[0]));
  const business = (level) => level.monsterCells.length + level.trapWires.length + level.cloneWires.length;
  const busiest = levels.toSorted((one, other) => business(other) - business(one))[0];
  await withPages(scratch, async (browser, origin) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.goto(`${origin}workshop/index.html`);
    await page.getByRole('button', { name: 'Open', exact: true }).click();
    await page.locator('[type=file]').setInputFiles(FILES);
    await page.getByText('CCLP3-lynx.dac.tws had').waitFor();
    await page.getByRole('combobox', { name: 'Level' }).selectOption(`${levels.indexOf(busiest)}`);
    await page.getByRole('button', { name: 'Study the MS solution' }).click();
    await page.getByRole('spinbutton', { name: 'Seeds' }).fill(`${SEEDS}`);
    const [alone, ratios] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      alone.push(await searchTime(page, 1));
      ratios.push(alone.at(-1) / (await searchTime(page, 2)));
    }

    await page.getByRole('button', { name: 'Level', exact: true }).click();
    await page.evaluate(edit, WARM_UP);
    const { edits, gaps } = await page.evaluate(edit, EDITS);
    const spread = (times) => `median ${median(times).toFixed(1)} ms, slowest ${highest(times).toFixed(1)} ms`;
    console.log(`The Workshop on CCLP3 ${busiest.number}, which has ${business(busiest)} listed monsters and wires`);
    console.log(`  an edit and its redraw          ${spread(edits)}. Goal: 16.7`);
    console.log(`  frames while solutions replay   ${spread(gaps)}, of ${gaps.length}`);
    console.log(`  seeds a second on one worker    ${((1000 * SEEDS) / median(alone)).toFixed(0)}`);
    console.log(
      `  two workers against one         median ${median(ratios).toFixed(2)}, of ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}. Goal: 1.6`,
    );
  });
}
