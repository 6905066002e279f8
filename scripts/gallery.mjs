// Draws each game of tests/support/tours.ts in every mode, and each monitor, and writes docs/gallery.md to show them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { savePicture, stretch } from './pictures.mjs';
import { onStage } from './stage.mjs';

const FOLDER = 'pictures/gallery';
const PAGE = 'docs/gallery.md';
const NOTICE_MS = 3000;

/** The game and mode that show a monitor off. */
const MONITOR_SCENES = {
  'ibm-5153': ['columns', 'cga-color'],
  'ibm-5154': ['tworld', 'ega-lores'],
  'ibm-8513': ['columns', 'vga-lores'],
  'commodore-1084': ['welltrix', 'amiga-lores-pal'],
  green: ['tworld', 'hercules'],
  amber: ['welltrix', 'hercules'],
  composite: ['columns', 'cga-composite'],
};
const ANY_MONITOR_SCENE = ['tworld', 'vga-lores'];

const image = (file, words) => `<img src="${FOLDER}/${file}" width="320" alt="${words}">`;
const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

async function drawModes(load, { TOURS, inPlay }) {
  const { DISPLAY_MODES } = await load('/display-modes/index.ts');
  const { compositePicture } = await load('/src/hardware/composite.ts');
  const rows = DISPLAY_MODES.map(({ id }) => [`\`${id}\``]);
  for (const tour of TOURS) {
    const player = await inPlay(tour);
    for (const [row, mode] of DISPLAY_MODES.entries()) {
      const { id, width, height } = mode;
      player.machine.mode = id;
      await player.machine.pendingArt;
      const rgba = mode.artifacts ? compositePicture(player.machine.draw()) : player.pixels();
      // A whole multiple of the width keeps upright strokes even.
      const across = width < 640 ? 1280 : 2 * width;
      const file = `${tour.id}-${id}.png`;
      savePicture(`docs/${FOLDER}/${file}`, stretch({ rgba, width, height }, across, 0.75 * across));
      rows[row].push(image(file, `${tour.game.title} in ${id}`));
    }
  }
  return table(['Mode', ...TOURS.map(({ game }) => game.title)], rows);
}

/** Those that F4 steps through. */
async function monitorsOn({ page, element }) {
  const monitors = new Set();
  for (let next; !monitors.has((next = await element.evaluate(({ monitor }) => monitor)));) {
    monitors.add(next);
    await page.keyboard.press('F4');
  }
  return [...monitors].filter((name) => name !== 'auto');
}

async function drawMonitors(open, { TOURS }) {
  const stages = new Map([[TOURS[0].id, await open(TOURS[0])]]);
  const rows = [];
  for (const monitor of await monitorsOn(stages.get(TOURS[0].id))) {
    const [game, mode] = MONITOR_SCENES[monitor] ?? ANY_MONITOR_SCENE;
    if (!stages.has(game)) stages.set(game, await open(TOURS.find(({ id }) => id === game)));
    const { page, show } = stages.get(game);
    await page.bringToFront();
    await show({ mode, monitor });
    // F4's notice would be in the picture.
    await page.waitForTimeout(NOTICE_MS);
    const file = `monitor-${monitor}.jpg`;
    await page.locator('overscan-game canvas').screenshot({ path: `docs/${FOLDER}/${file}`, quality: 88 });
    rows.push([`\`${monitor}\``, `\`${mode}\``, image(file, `The ${monitor} monitor`)]);
  }
  return table(['Monitor', 'Mode', 'Picture'], rows);
}

await onStage(async ({ load, open }) => {
  rmSync(`docs/${FOLDER}`, { recursive: true, force: true });
  mkdirSync(`docs/${FOLDER}`);
  const tours = await load('/tests/support/tours.ts');
  writeFileSync(
    PAGE,
    `# Gallery

\`npm run gallery\` draws these pictures and writes this page.

## Modes

One moment of each game in every [display mode](display-modes.md): the emulated pixels, stretched to 4:3.
\`cga-composite\` is shown as a composite monitor decodes it.

${await drawModes(load, tours)}

## Monitors

Taken in Chromium. Scan lines and masks show only at full size.

${await drawMonitors(open, tours)}
`,
  );
  execFileSync('npx', ['oxfmt', PAGE]);
});
