// The bytes alone that a game costs a page up to its first frame. They need only one visit, so this is quick.
import { firstFrame, FORMS, withPages } from './pages.mjs';

/** The most that each form may weigh, in kB, so that none grows unnoticed. A new feature should load when it is wanted. */
const LIMITS_KB = {
  columns: { module: 53.9, classic: 54.3, iframe: 54.9 },
  welltrix: { module: 63.8, classic: 64.5, iframe: 65 },
  tworld: { module: 118.4, classic: 119.1, iframe: 119.5 },
};

export async function run(scratch) {
  await withPages(scratch, async (browser, origin) => {
    console.log('Gzipped weight up to the first playable frame');
    for (const [game, limits] of Object.entries(LIMITS_KB)) {
      for (const [form, limit] of Object.entries(limits)) {
        const { bytes } = await firstFrame(browser, origin + FORMS[form](game));
        const kilobytes = (bytes / 1000).toFixed(1);
        const isOver = Number(kilobytes) > limit;
        if (isOver) process.exitCode = 1;
        console.log(
          `  ${game.padEnd(10)}${form.padEnd(9)}${kilobytes.padStart(5)} kB  ${isOver ? 'OVER' : 'limit'} ${limit}`,
        );
      }
    }
  });
}
