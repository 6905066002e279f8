// Draws Tile World's art through video memory and scan-out, in each mode's true shape. See docs/tile-world-art.md.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { savePicture } from './pictures.mjs';

const { values: options, positionals: modeIds } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'dist/tiles' },
    zoom: { type: 'string', default: '2' },
    monochrome: { type: 'boolean', default: false },
    only: { type: 'string', default: '' },
    set: { type: 'string' },
    levels: { type: 'string', default: '1,2,3,4' },
  },
});

const source = await createServer({ server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } });
const [{ DISPLAY_MODES, displayMode }, { Video }, { scanOut }, { surfaceOn }, { compositePicture }, ...game] =
  await Promise.all(
    [
      '/display-modes/index.ts',
      '/src/hardware/video.ts',
      '/src/hardware/scan-out.ts',
      '/src/system/surface/index.ts',
      '/src/hardware/composite.ts',
      '/src/games/tworld/looks/index.ts',
      '/src/games/tworld/screens/skin.ts',
      '/src/games/tworld/screens/sprites.ts',
      '/src/games/tworld/screens/layout.ts',
      '/src/games/tworld/index.ts',
    ].map((path) => source.ssrLoadModule(path)),
  );
const [{ loadLook }, { coloursOf, skinOf }, { drawSprite, drawTextTile }, { viewportOf }, { readLevelSet }] = game;
await Promise.all(DISPLAY_MODES.map(async (mode) => loadLook(mode))).finally(() => source.close());

/** No resources of the player's. */
const THEME = {};

const range = (count, first = 0) => Array.from({ length: count }, (_, at) => first + at);

/** A page is a grid of cells, each a list of layers from the ground up. A layer is a code, or gets a sprite from a set. The tiles are those of a view `side` cells across. */
const page = (columns, cells, side = 9) => ({ columns, cells, side });

const everyTile = (side) =>
  page(
    16,
    range(0x70).map((code) => [0, code]),
    side,
  );

function animations() {
  const loop = (code, ticks) => range(8).map((frame) => [(set) => set.tile(code, frame * ticks)]);
  const actor = (view, pushing) => (set) => set.actor({ facing: 8, distance: 0, frame: 0, ...view }, pushing);
  const walk = (ground, kind, facing, pushing = false) =>
    [0, 6, 4, 2].map((distance) => [ground, actor({ kind, facing, distance }, pushing)]);
  const effect = (ground, kind) => range(12).map((age) => [ground, actor({ kind, frame: 11 - age }, false)]);
  const grounds = [0x0c, 0x03, 0x04, 0x13, 0x2d, 0x0b, 0x31, 0x2b, 0x0c];
  return page(16, [
    ...[loop(0x03, 4), loop(0x04, 2), loop(0x13, 1), loop(0x32, 2), loop(0x29, 2), loop(0x15, 2)].flat(),
    ...[false, true].flatMap((pushing) => [1, 2, 4, 8].flatMap((facing) => walk(0, 0x6c, facing, pushing))),
    ...grounds.flatMap((ground, monster) => walk(ground, 0x40 + 4 * monster, 8)),
    ...effect(0x03, 0x70),
    ...effect(0, 0x71),
    ...range(4, 0x64).map((key) => [0x0c, key]),
    ...effect(0, 0x72),
    ...range(4, 0x68).map((boots) => [0x03, boots]),
  ]);
}

/** So many cells each way, about the player's start. */
function scene({ upper, lower }, side) {
  const start = upper.findLastIndex((code) => code >= 0x6c);
  const [left, top] = [start & 31, start >> 5].map((at) => Math.min(Math.max(at - (side >> 1), 0), 32 - side));
  const cells = range(side * side).map((at) => (top + Math.floor(at / side)) * 32 + left + (at % side));
  return page(
    side,
    cells.map((cell) => [0, lower[cell], upper[cell]]),
    side,
  );
}

/** How a mode's surface takes one cell: the cell's size in pixels, and a function that draws a layer of it. */
function plotter(mode, surface, side) {
  const skin = skinOf(surface, THEME);
  const view = viewportOf(surface, skin.look, side);
  const [width, height] = [view.width / side, view.height / side];
  if (mode.kind === 'text') {
    const screen = { x: 0, y: 0, width: mode.columns, height: mode.rows };
    const put = (code, column, row) =>
      drawTextTile(surface, skin.look.signs, [code, 0], width * column, height * row, screen);
    return { width: (width * mode.width) / mode.columns, height: (height * mode.height) / mode.rows, put };
  }
  const set = skin.tiles(surface, width, height);
  const put = (layer, column, row) => {
    const sprite = typeof layer === 'number' ? set.tile(layer) : layer(set);
    drawSprite(surface, sprite, column * width, row * height, surface.whole);
  };
  return { width: (width * mode.width) / surface.width, height, put };
}

/** A page's RGBA pixels. It may be larger than the screen, so it is scanned out eight cells square at a time. */
function render(mode, { columns, cells, side }) {
  const video = new Video(mode);
  const surface = surfaceOn(video, options.monochrome);
  if (surface.kind === 'pixels') surface.loadColours(coloursOf(THEME, mode));
  const cell = plotter(mode, surface, side);
  const rows = Math.ceil(cells.length / columns);
  const [width, height] = [columns * cell.width, rows * cell.height];
  const pixels = new Uint32Array(width * height);
  for (let top = 0; top < rows; top += 8) {
    for (let left = 0; left < columns; left += 8) {
      for (const at of range(64)) {
        const layers = cells[(top + (at >> 3)) * columns + left + (at & 7)] ?? [0];
        for (const layer of layers) cell.put(layer, at & 7, at >> 3);
      }
      surface.present();
      const screen = new Uint32Array((mode.artifacts ? compositePicture(video) : scanOut(video)).buffer);
      for (const y of range(Math.min(8, rows - top) * cell.height)) {
        const line = screen.subarray(y * mode.width, y * mode.width + Math.min(8, columns - left) * cell.width);
        pixels.set(line, (top * cell.height + y) * width + left * cell.width);
      }
    }
  }
  return { width, height, pixels };
}

/** Stretches the pixels as a 4:3 tube of 640 x 480, times the zoom, would. */
function save(mode, name, sheet) {
  if (!name.startsWith(options.only)) return;
  const { width, height, pixels } = render(mode, sheet);
  const [across, down] = [(options.zoom * 640) / mode.width, (options.zoom * 480) / mode.height];
  const [wide, high] = [Math.floor(width * across), Math.floor(height * down)];
  const stretched = new Uint32Array(wide * high).map(
    (_, at) => pixels[Math.floor(Math.floor(at / wide) / down) * width + Math.floor((at % wide) / across)],
  );
  savePicture(join(options.out, `${name}-${mode.id}.png`), {
    rgba: new Uint8Array(stretched.buffer),
    width: wide,
    height: high,
  });
}

const levels = options.set ? readLevelSet(readFileSync(options.set)).levels : [];
mkdirSync(options.out, { recursive: true });
for (const mode of modeIds.length > 0 ? modeIds.map(displayMode) : DISPLAY_MODES) {
  const isGraphics = mode.kind === 'graphics';
  save(mode, 'tiles', everyTile(9));
  if (isGraphics) {
    save(mode, 'frames', animations());
    save(mode, 'overview', everyTile(16));
    save(mode, 'miniatures', everyTile(32));
  }
  for (const level of levels.filter(({ number }) => options.levels.split(',').includes(`${number}`))) {
    save(mode, `level${level.number}`, scene(level, 9));
    if (isGraphics) save(mode, `map${level.number}`, scene(level, 32));
  }
}
