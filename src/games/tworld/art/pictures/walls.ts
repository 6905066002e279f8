/** What stands in the way. */
import type { Canvas } from '../drawing/canvas.ts';
import { bevel, noise } from '../drawing/lighting.ts';
import { GLASS, GOLD, GREEN, IRON, SLATE, STEEL, STONE, WHITE, WOOD } from '../drawing/materials.ts';
import { around, box, disc, path, placed, square, times, traced, WHOLE } from '../drawing/shapes.ts';
import { floor } from './grounds.ts';

/** Whole stones only, so that a lone wall is complete and a row of them still makes a bond. */
const STONES = [box(0, 0, 30, 24), box(30, 0, 18, 24), box(0, 24, 18, 24), box(18, 24, 30, 24)];

export function wall(canvas: Canvas): void {
  STONES.forEach((stone, index) => {
    canvas.paint(stone, STONE, { tone: 0.15 * noise(index, 5), form: bevel(2), sheen: 0.3, grain: 0.15 });
  });
  canvas.paint(path('M0 23.5 48 23.5M0 47.5 47.5 47.5 47.5 0M29.5 0 29.5 23M17.5 24 17.5 47', 1), STONE, { tone: -2 });
}

export function blueWall(canvas: Canvas): void {
  canvas.paint(WHOLE, GLASS, { tone: -2 });
  canvas.paint(box(0, 0, 47, 47), GLASS, { form: bevel(9), sheen: 0.5, rim: true });
  canvas.paint(traced(box(9.5, 9.5, 28, 28), 1), GLASS, { tone: 1.6, sheen: 0.8 });
  canvas.detail(path('M14 25 25 14M14 31 31 14', 1), GLASS, { tone: 1.5 });
}

/** Each of `turns` puts a wall on one side, counting clockwise from north. */
export function thinWalls(canvas: Canvas, ...turns: number[]): void {
  floor(canvas);
  const bars = turns.flatMap((turn) => placed(box(0, 0, 48, 7), { turn }));
  canvas.paint(bars, STONE, { tone: 0.3, form: bevel(1.4), edge: true, shadow: 3, grain: 0.15 });
}

/** The wall's stones, sunk in a pit. */
export function popUpWall(canvas: Canvas): void {
  floor(canvas);
  canvas.paint(square(4), IRON, { form: bevel(-2) });
  canvas.ink(square(7));
  for (const stone of STONES) {
    canvas.paint(placed(stone, { scale: 0.62 }), IRON, { tone: -0.4, form: bevel(1), edge: true, grain: 0.15 });
  }
}

export function toggleWall(canvas: Canvas, closed: boolean): void {
  floor(canvas);
  if (closed) {
    canvas.paint(square(1), GREEN, { form: bevel(2), edge: true, sheen: 0.4 });
    canvas.ink(square(7));
    for (const bar of times(3, (index) => box(10 + 10 * index, 7, 8, 34))) {
      canvas.paint(bar, STEEL, { form: bevel(2), sheen: 0.5 });
    }
  } else canvas.paint(around(4, box(18, 3, 12, 2)), GREEN, { tone: -0.4 });
  canvas.paint(around(4, path('M1 1 13 1 13 7 7 7 7 13 1 13')), GREEN, {
    tone: 0.3,
    form: bevel(1),
    edge: true,
    shadow: 2,
  });
}

export function block(canvas: Canvas): void {
  canvas.ink(WHOLE);
  canvas.paint(square(1), WOOD, { tone: 0.4, form: bevel(1.4), sheen: 0.4, grain: 0.15 });
  canvas.paint(square(8), canvas.depth > 2 ? WOOD : SLATE, { tone: -0.4, edge: true, form: bevel(-1), grain: 0.2 });
  canvas.detail(path('M16.5 8 16.5 40M24.5 8 24.5 40M32.5 8 32.5 40', 1), WOOD, { tone: -1.5 });
  canvas.paint(path('M8 35 35 8 40 8 40 13 13 40 8 40'), WOOD, {
    tone: 0.4,
    form: bevel(1),
    edge: true,
    shadow: 2,
    grain: 0.15,
  });
  canvas.paint(around(4, path('M1 1 12 1 12 6 6 12 1 12')), STEEL, { form: bevel(1), edge: canvas.width > 24 });
  canvas.detail(around(4, disc(5, 5, 1.2)), IRON, { tone: -1 });
}

export function cloneBlock(canvas: Canvas, turn: number): void {
  block(canvas);
  canvas.paint(placed(path('M24 9 38 25 29 25 29 38 19 38 19 25 10 25'), { turn }), WHITE, {
    form: bevel(1),
    edge: true,
  });
}

/** The code that has no use. Nothing can enter it. */
export function blankPlate(canvas: Canvas): void {
  canvas.paint(WHOLE, IRON, { form: bevel(3), sheen: 0.4, rim: true });
  canvas.paint(path('M13 13 35 35M35 13 13 35', 5), GOLD, { edge: true });
}
