/** The walls, and other things that stand in the way. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, noise, rounded } from '../drawing/lighting.ts';
import { GLASS, GOLD, GREEN, IRON, STEEL, STONE, WHITE, WOOD } from '../drawing/materials.ts';
import { around, box, paired, path, placed, SIDE, square, traced, WHOLE } from '../drawing/shapes.ts';
import { floor } from './grounds.ts';

/** Each stone's x, y and width. None is cut, so a lone wall is complete, and a row of them still makes a bond. */
const STONES = [
  [0, 0, 30],
  [30, 0, 18],
  [0, 24, 18],
  [18, 24, 30],
];

export function wall(canvas: TileCanvas): void {
  canvas.paint(WHOLE, STONE, { tone: -2 });
  STONES.forEach(([x, y, width], index) => {
    const stone = box(x, y, width - SIDE / canvas.width, 24 - SIDE / canvas.height, canvas.fine ? 2.5 : 0);
    const tone = 0.2 * noise(index, 5);
    canvas.paint(stone, STONE, { tone, form: bevel(2), sheen: 0.4, grain: 0.17, rim: false });
  });
  const scars = path('M19 2 17 7 20 10M36 44 37 39 41 37M6 16 8 16M38 9 39 9M7 34 8 34M25 32 28 32', 1);
  canvas.detail(scars, STONE, { tone: -0.8 });
}

export function blueWall(canvas: TileCanvas): void {
  canvas.slab(GLASS, { form: bevel(9), sheen: 0.5 });
  canvas.paint(traced(box(9.5, 9.5, 28, 28), 1), GLASS, { tone: 1.6, sheen: 0.8 });
  canvas.paint(path('M14 25 25 14M14 31 31 14', 1), GLASS, { tone: 1.5 });
}

/** Each of `turns` puts a wall on one side, counting clockwise from north. */
export function thinWalls(canvas: TileCanvas, ...turns: number[]): void {
  floor(canvas);
  const bars = turns.flatMap((turn) => placed(box(0, 0, 48, 7), { turn }));
  canvas.paint(bars, STONE, { tone: canvas.depth > 2 ? 0.3 : 2, form: bevel(1.4), edge: true, shadow: 3, grain: 0.15 });
}

/** The wall's stones, sunk in a pit. */
export function popUpWall(canvas: TileCanvas): void {
  floor(canvas);
  // Filled stones would pass for a wall where no darker colour can sink them.
  if (canvas.depth <= 4) {
    canvas.paint([...traced(square(9), 2), ...path('M9 23 39 23M27 9 27 23M21 23 21 39', 2)], STEEL);
    return;
  }
  canvas.paint(square(5), IRON, { tone: -0.4, form: bevel(-2) });
  canvas.ink(square(7.5));
  for (const [x, y, width] of STONES) {
    const stone = placed(box(x + 2, y + 2, width - 4, 20), { scale: 0.64 });
    canvas.paint(stone, IRON, { tone: -0.6, relief: 1, grain: 0.15 });
  }
}

export function toggleWall(canvas: TileCanvas, closed: boolean): void {
  floor(canvas);
  if (closed) {
    canvas.slab(GREEN, { tone: -0.2, relief: 2, sheen: 0.4 });
    canvas.ink(square(6));
    for (const x of [10, 20, 30])
      canvas.paint(box(x + 1, 6, 6, 36), WHITE, { tone: -0.4, form: rounded(4), sheen: 0.5 });
    canvas.paint(box(5, 20, 38, 8), GREEN, { form: bevel(1), edge: true, shadow: 2 });
  } else {
    canvas.paint(around(4, box(20, 3, 8, 2)), GREEN);
    canvas.paint(around(4, path('M2 2 14 2 14 6 6 6 6 14 2 14')), GREEN, { form: bevel(1), edge: true, shadow: 2 });
  }
}

export function block(canvas: TileCanvas, braced = true): void {
  const timber = { tone: 0.4, relief: 1, edge: true, grain: 0.15, sheen: 0.4 };
  canvas.slab(WOOD, timber);
  canvas.paint(square(canvas.fine ? 7 : 6.5), WOOD, {
    tone: canvas.fine ? -0.45 : -1.6,
    edge: canvas.fine,
    grain: 0.2,
  });
  canvas.detail(path('M15.5 8 15.5 40M23.5 8 23.5 40M31.5 8 31.5 40', 1), WOOD, { tone: -1.5 });
  const brace = path('M7 36 36 7 41 7 41 12 12 41 7 41');
  if (braced) canvas.paint(canvas.fine ? brace : paired(brace), WOOD, { ...timber, edge: canvas.fine, shadow: 2 });
  canvas.within({ x: -0.5, y: -0.5 }, () => {
    canvas.detail(around(4, path('M0.5 0.5 11.5 0.5 11.5 5.5 5.5 11.5 0.5 11.5')), STEEL, {
      form: bevel(1),
      edge: true,
    });
    canvas.detail(around(4, box(3.5, 3.5, 2, 2)), IRON, { tone: -1 });
  });
}

export function cloneBlock(canvas: TileCanvas, turn: number): void {
  block(canvas, false);
  canvas.paint(placed(path('M24 9 38 25 29 25 29 38 19 38 19 25 10 25'), { turn }), WHITE, {
    form: bevel(1),
    edge: true,
  });
}

/** The picture for the tile code that has no use. Nothing can enter it. */
export function blankPlate(canvas: TileCanvas): void {
  canvas.slab(IRON, { form: bevel(3), sheen: 0.4 });
  canvas.paint(path('M13 13 35 35M35 13 13 35', 5), GOLD, { edge: true });
}
