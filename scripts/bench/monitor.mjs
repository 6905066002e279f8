// A whole frame of a monitor on Chromium's software GPU, against the first release's at the same size.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { printComparison } from './measure.mjs';
import { cpuMsOf, FORMS, withPages } from './pages.mjs';

const ROOT = join(import.meta.dirname, '../..');
const RELEASE = '74e1986';
const SCREENS = { vga: 'ibm-8513', 'cga-color': 'ibm-5153', amiga: 'commodore-1084', hercules: 'green' };
const [ROUNDS, FRAMES] = [9, 10];

function buildRelease(scratch) {
  const source = join(scratch, 'release-source');
  mkdirSync(source);
  execFileSync('git', ['archive', '--output', join(scratch, 'release.tar'), RELEASE], { cwd: ROOT });
  execFileSync('tar', ['xf', '../release.tar'], { cwd: source });
  execFileSync('npm', ['ci', '--silent', '--include=dev', '--ignore-scripts'], { cwd: source });
  execFileSync('npx', ['vite', 'build', '--logLevel', 'error', '--outDir', join(scratch, 'release')], { cwd: source });
}

/** Runs in the page. A turn of a knob has every pass draw the whole screen again. */
async function drawFrames(count) {
  const game = document.querySelector('overscan-game');
  for (let frame = 0; frame < count; frame++) {
    game.brightness = frame % 2 ? 0.5 : 0.51;
    await game.advance(0);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((drawn) => setTimeout(drawn, 500));
}

export async function run(scratch) {
  await withPages(scratch, async (browser, origin) => {
    buildRelease(scratch);
    console.log(`A monitor's frame at 1280 x 960: CPU time against ${RELEASE}`);
    for (const [mode, monitor] of Object.entries(SCREENS)) {
      const [pages, rounds] = [{}, []];
      for (const [side, folder] of Object.entries({ ours: '', peer: 'release/' })) {
        pages[side] = await browser.newPage({ viewport: { width: 1280, height: 960 } });
        await pages[side].goto(
          `${origin}${folder}${FORMS.iframe('columns')}&clock=manual&mode=${mode}&monitor=${monitor}`,
        );
        await pages[side].evaluate(drawFrames, 2);
      }
      const frameMs = async (page) => (await cpuMsOf(browser, () => page.evaluate(drawFrames, FRAMES))) / FRAMES;
      while (rounds.length < ROUNDS) rounds.push({ ours: await frameMs(pages.ours), peer: await frameMs(pages.peer) });
      printComparison({ label: monitor, unit: 'ms', goal: '0.5' }, [rounds]);
      for (const page of Object.values(pages)) await page.close();
    }
  });
}
