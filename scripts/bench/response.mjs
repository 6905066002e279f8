// In a page, on the real clock: how soon a key press is drawn, and what a still screen costs.
import { setTimeout as sleep } from 'node:timers/promises';
import { FORMS, withPages } from './pages.mjs';

const PRESSES = 30;
const STILL_MS = 3000;
/** Long enough for the shaders to load, and for a message or a piece's entrance to end. */
const SETTLING_MS = 2500;

/** Keys that start a game, and two that undo each other in it. Tile World reads its keys at its own ticks. */
const GAMES = {
  columns: { start: '0', moves: ['ArrowLeft', 'ArrowRight'], pause: 'p' },
  welltrix: { start: 'Space', moves: ['ArrowLeft', 'ArrowRight'], pause: 'p', tooltypes: 'MOVE=CLOCK' },
  tworld: { start: 'ArrowLeft', moves: [], pause: 'Backspace', args: 'Overscan.dat' },
};

export async function run(scratch) {
  await withPages(scratch, async (browser, origin) => {
    console.log('Frames from a key press to its picture (goal 1), and uploads and draws while paused (goal 0)');
    for (const [game, { start, moves, pause, tooltypes = '', args = '' }] of Object.entries(GAMES)) {
      const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
      await page.addInitScript(countDrawing);
      await page.goto(origin + FORMS.module(game));
      const element = page.locator('overscan-game');
      await element.evaluate((shown, given) => Object.assign(shown, given).ready, { tooltypes, args, seed: 1990 });
      await element.click();
      await sleep(SETTLING_MS);
      await page.keyboard.press(start, { delay: 100 });
      await sleep(SETTLING_MS);
      const figures = moves.length > 0 ? [await response(page, moves)] : [];
      await page.keyboard.press(pause);
      await sleep(SETTLING_MS);
      const before = await page.evaluate(() => window.drawings);
      await sleep(STILL_MS);
      figures.push(`${(await page.evaluate(() => window.drawings)) - before} in ${STILL_MS} ms (${before} before)`);
      console.log(`  ${game.padEnd(10)}${figures.join('   ')}`);
      await page.close();
    }
  });
}

/** A key that does nothing is the control: it shows how often a frame is drawn by chance. */
async function response(page, moves) {
  const shownAtOnce = async (keys) => {
    let count = 0;
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press(keys[press % keys.length]);
      if (await page.evaluate(() => window.wasDrawnAtOnce)) count++;
      await sleep(50);
    }
    return `${count} of ${PRESSES}`;
  };
  return `on the next frame: ${await shownAtOnce(moves)} moves, ${await shownAtOnce(['F9'])} idle keys`;
}

/** Runs in the page. */
function countDrawing() {
  window.drawings = 0;
  const calls = [
    [WebGLRenderingContext, ['texImage2D', 'texSubImage2D', 'drawArrays']],
    [CanvasRenderingContext2D, ['putImageData', 'drawImage']],
  ];
  for (const [{ prototype }, names] of calls) {
    for (const name of names) {
      const original = prototype[name];
      prototype[name] = function counted(...args) {
        window.drawings++;
        return original.apply(this, args);
      };
    }
  }
  // A running game has already asked for its next frame, so this callback comes after the game's.
  const watch = () => {
    const before = window.drawings;
    window.wasDrawnAtOnce = new Promise(requestAnimationFrame).then(() => window.drawings > before);
  };
  addEventListener('keydown', watch, { capture: true });
}
