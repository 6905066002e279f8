/** The name of the game, built of bricks, over a parade of its tiles. */
import type { Ink } from '../../../system/index.ts';
import { Tile } from '../rules/tiles.ts';
import type { Canvas } from './canvas.ts';
import { HORIZONS } from './layout.ts';

/** The word in capitals is gold. */
const LETTERING = [
  'TTT I L   EEE  w   w ooo rrr l   dd ',
  ' T  I L   E    w   w o o r r l   d d',
  ' T  I L   EE   w w w o o rr  l   d d',
  ' T  I L   E    w w w o o r r l   d d',
  ' T  I LLL EEE   w w  ooo r r lll dd ',
];

const PARADE = [
  Tile.Teeth + 3,
  Tile.Bug + 3,
  Tile.Tank + 3,
  Tile.Floor,
  Tile.Chip + 3,
  Tile.Floor,
  Tile.YellowKey,
  Tile.YellowDoor,
  Tile.Flippers,
  Tile.Water,
  Tile.ComputerChip,
  Tile.Socket,
  Tile.Exit,
];

const MARCHERS = [
  Tile.Blob + 3,
  Tile.Walker + 3,
  Tile.Teeth + 3,
  undefined,
  Tile.Chip + 3,
  undefined,
  Tile.RedKey,
  Tile.Skates,
];

/** The rows that it takes, from the top of the screen. */
export const TITLE_ROWS = 9;

export function drawTitle(canvas: Canvas): void {
  const { surface, inks, columns, iconColumns } = canvas;
  surface.transcript.add(0, 0, 'Tile World');
  // A decor's backdrop has the name on it, and a causeway for the parade.
  if (canvas.look.decor) return canvas.parade(HORIZONS.title, MARCHERS);
  LETTERING.forEach((line, y) => {
    for (const { index, 0: mark } of line.matchAll(/\S/g)) {
      drawBrick(canvas, index - line.length / 2, y, mark < 'a' ? inks.accent : inks.text);
    }
  });
  const left = (columns - PARADE.length * iconColumns) / 2;
  canvas.icons(surface.kind === 'text' ? Math.floor(left) : left, 7, PARADE);
}

/** x counts from the middle of the screen. */
function drawBrick({ surface, inks, columns }: Canvas, x: number, y: number, ink: Ink): void {
  if (surface.kind === 'text') return surface.put(columns / 2 + 2 * x, 1 + y, '██', ink);
  const width = Math.round(surface.width / 40);
  const height = surface.lines(width);
  const brick = {
    x: surface.width / 2 + x * width,
    y: (y + 2) * height - (height >> 1),
    width: width - 1,
    height: height - 1,
  };
  if (surface.depth < 16) return surface.fill(brick, ink);
  surface.fill({ ...brick, x: brick.x + 4, y: brick.y + surface.lines(4) }, inks.well);
  surface.fill(brick, inks.bold);
  surface.fill({ x: brick.x + 1, y: brick.y + 1, width: width - 2, height: height - 2 }, ink);
}
