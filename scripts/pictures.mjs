// Retakes docs/pictures/ from the built site, in Chromium, by key presses.
import { onStage } from './stage.mjs';

/** For each game: the screen of its tour, and the mode of each picture by its name. */
const PICTURES = [
  ['columns', 'play', { 'columns-cga-text': 'cga-text', 'columns-cga-mono': 'cga-mono', 'columns-vga': 'vga' }],
  ['welltrix', 'title', { 'welltrix-title': 'amiga' }],
  ['welltrix', 'play', { welltrix: 'amiga' }],
];

await onStage(async ({ load, open }) => {
  const { TOURS } = await load('/tests/support/tours.ts');
  for (const [game, screen, modes] of PICTURES) {
    const { page, show } = await open(
      TOURS.find(({ id }) => id === game),
      screen,
    );
    for (const [name, mode] of Object.entries(modes)) {
      await show({ mode, monitor: 'flat' });
      await page.locator('canvas').screenshot({ path: `docs/pictures/${name}.png` });
    }
    if (game === 'columns') await page.screenshot({ path: 'docs/pictures/site.png' });
    await page.close();
  }
});
