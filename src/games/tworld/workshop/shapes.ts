/** The cells that the drawing tools cover. */
import {
  CELL_COUNT,
  column,
  directionFromIndex,
  inwardDirections,
  MAP_SIDE,
  nextCell,
  row,
} from '../rules/geometry.ts';
import { Tile } from '../rules/tiles.ts';
import type { Layers } from './wiring.ts';

export type Spread = 'like' | 'walled' | 'everywhere';

export const ALL_CELLS: readonly number[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export const cellAt = (x: number, y: number): number => y * MAP_SIDE + x;

export function line(from: number, to: number): number[] {
  const [dx, dy] = [column(to) - column(from), row(to) - row(from)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const cells = Array.from({ length: steps + 1 }, (_, step) =>
    cellAt(column(from) + Math.round((dx * step) / steps), row(from) + Math.round((dy * step) / steps)),
  );
  return [...new Set(cells)];
}

/** A line without diagonal steps, and without its first cell. */
export function walk(from: number, to: number): number[] {
  const cells: number[] = [];
  for (let cell = from; cell !== to; cells.push(cell)) {
    const [dx, dy] = [column(to) - column(cell), row(to) - row(cell)];
    cell += Math.abs(dx) > Math.abs(dy) ? Math.sign(dx) : Math.sign(dy) * MAP_SIDE;
  }
  return cells;
}

export function boundsOf(cells: readonly number[]): { left: number; top: number; right: number; bottom: number } {
  const [xs, ys] = [cells.map(column), cells.map(row)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function box(one: number, other: number): number[] {
  const { left, top, right, bottom } = boundsOf([one, other]);
  return ALL_CELLS.filter(
    (cell) => column(cell) >= left && column(cell) <= right && row(cell) >= top && row(cell) <= bottom,
  );
}

export function outline(one: number, other: number): number[] {
  const isOnEdge = (cell: number): boolean => [column, row].some((axis) => [one, other].map(axis).includes(axis(cell)));
  return box(one, other).filter(isOnEdge);
}

export function neighbours(cell: number): number[] {
  const directions = [0, 1, 2, 3].map(directionFromIndex).filter((direction) => inwardDirections(cell) & direction);
  return directions.map((direction) => nextCell(cell, direction));
}

/** From a cell over the like cells that touch it, over all within its walls, or over the like cells anywhere. */
export function area({ upper, lower }: Layers, start: number, spread: Spread): number[] {
  const isLike = (cell: number): boolean => upper[cell] === upper[start] && lower[cell] === lower[start];
  if (spread === 'everywhere') return ALL_CELLS.filter(isLike);
  const belongs = spread === 'like' ? isLike : (cell: number): boolean => upper[cell] !== Tile.Wall;
  const cells = new Set([start]);
  for (const cell of cells) for (const next of neighbours(cell)) if (belongs(next)) cells.add(next);
  return [...cells];
}
