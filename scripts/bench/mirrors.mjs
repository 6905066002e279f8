// What four mirrors cost a browser, against one screen: the CPU time of all its processes over the same frames of a demo.
import { median } from './measure.mjs';
import { cpuMsOf, FORMS, withPages } from './pages.mjs';

/** Those that the site's side-by-side view begins with. */
const MODES = ['cga-color', 'hercules', 'amiga-lores', 'vga'];
const ROUNDS = 3;
const FRAMES = { settling: 30, measured: 120 };

/** Runs in the page. However long a frame takes, the game is told of 1/60 s, so every layout draws the same pictures. */
function steadyFrames() {
  const request = requestAnimationFrame;
  let [realMs, steadyMs] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (nowMs !== realMs) [realMs, steadyMs] = [nowMs, steadyMs + 1000 / 60];
      callback(steadyMs);
    });
}

/** Runs in the page. */
async function layOut(elements) {
  const games = elements.map((attributes) => Object.assign(document.createElement('overscan-game'), attributes));
  for (const game of games) game.style.cssText = 'width: 400px; float: left';
  document.body.replaceChildren(...games);
  await Promise.all(games.map(({ ready }) => ready));
  await Promise.all(games.map((game) => game.advance(0)));
  for (const game of games) game.clock = 'auto';
}

/** Runs in the page. */
async function passFrames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export async function run(scratch) {
  await withPages(scratch, async (browser, origin) => {
    console.log(`Mirrors: CPU time for a frame, against the mean of one screen in each of ${MODES.join(', ')}`);

    for (const game of ['columns', 'welltrix', 'tworld']) {
      const page = await browser.newPage({ viewport: { width: 820, height: 620 } });
      await page.addInitScript(steadyFrames);
      await page.goto(origin + FORMS.module(game));
      async function frameMs(...elements) {
        await page.evaluate(layOut, elements);
        await page.evaluate(passFrames, FRAMES.settling);
        return (await cpuMsOf(browser, () => page.evaluate(passFrames, FRAMES.measured))) / FRAMES.measured;
      }
      const own = { game, demo: true, storage: 'none', clock: 'manual' };
      const rounds = [];
      while (rounds.length < ROUNDS) {
        let one = 0;
        for (const mode of MODES) one += (await frameMs({ ...own, mode })) / MODES.length;
        const mirrors = MODES.map((mode) => ({ mirror: 'source', mode }));
        rounds.push({ one, four: await frameMs({ ...own, id: 'source', hidden: true }, ...mirrors) });
      }
      const [one, four] = ['one', 'four'].map((name) => median(rounds.map((round) => round[name])));
      console.log(
        `  ${game.padEnd(10)}four mirrors ${(four / one).toFixed(2)} (${four.toFixed(1)} / ${one.toFixed(1)} ms)`,
      );
      await page.close();
    }
  });
}
