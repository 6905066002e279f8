/** The panel's two small pictures. */
import type { Bitmap, Rect } from '../../../system/index.ts';
import type { Polyomino } from '../rules/shapes.ts';
import { INK } from './inks.ts';
import type { Size } from './perspective.ts';
import { eachRun, type Point } from './polygon.ts';

/** How much of the small well's width, and of its height, a wall takes. */
export const WALL_SHARE = 0.32;

/** The squares of a piece in the middle of an area. No piece is over five squares wide. */
export function squaresIn(area: Size, shape: Polyomino, aspect: number): Rect[] {
  const [across, down] = [0, 1].map((axis) => shape.map((square) => square[axis]));
  const rows = Math.max(...down) - Math.min(...down) + 1;
  const height = Math.floor(Math.min(area.height / Math.max(rows + 0.1, 2.6), (area.width * aspect) / 5.2));
  const width = Math.round(height / aspect);
  const [middleX, middleY] = [across, down].map((offsets) => (Math.min(...offsets) + Math.max(...offsets) + 1) / 2);
  return shape.map(([x, y]) => ({
    x: Math.floor(area.width / 2 + (x - middleX) * width),
    y: Math.floor(area.height / 2 + (y - middleY) * height),
    width,
    height,
  }));
}

/** The four walls of a well that fills an area, a little apart. */
export function wallsIn({ width, height }: Size): Point[][] {
  const [rim, foot, gap] = [0.04, WALL_SHARE, 0.03];
  let corners: Point[] = [
    [rim + gap, rim],
    [1 - rim - gap, rim],
    [1 - foot - gap, foot],
    [foot + gap, foot],
  ];
  return [0, 1, 2, 3].map(() => {
    const wall = corners.map(([x, y]): Point => [x * width, y * height]);
    corners = corners.map(([x, y]) => [1 - y, x]);
    return wall;
  });
}

export function paintLocks(picture: Bitmap, locks: readonly number[]): void {
  wallsIn(picture).forEach((corners, wall) => {
    eachRun(corners, (x, y, width) => picture.fill({ x, y, width, height: 1 }, locks[wall] ? INK.alarm : INK.openWall));
  });
}
