import { column, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Level } from '../rules/level.ts';
import { Tile } from '../rules/tiles.ts';

/** A square of the map, by its top left cell. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

export const WHOLE_MAP: Region = { x: 0, y: 0, side: MAP_SIDE };

/** What the whole map can show besides its tiles. */
export const MAP_NOTES = ['wires', 'monster order', 'buried tiles', 'coordinates'] as const;
export type MapNotes = (typeof MAP_NOTES)[number];

/** Few, since each needs tiles of its own size. */
const SIDES = [12, 16, 22];

/** What the view of the whole map shows: the level, without the blank wall or floor that fills the rest of the map. */
export function overviewOf({ upper, lower }: Level): Region {
  const filler = upper.at(-1) === Tile.Floor ? Tile.Floor : Tile.Wall;
  const cells = [...upper.keys()].filter((cell) => upper[cell] !== filler || lower[cell] !== Tile.Floor);
  const spans = [cells.map(column), cells.map(row)].map((places) => [Math.min(...places), Math.max(...places) + 1]);
  const side = SIDES.find((each) => spans.every(([start, end]) => end - start <= each));
  if (!side || cells.length === 0) return WHOLE_MAP;
  const [x, y] = spans.map(([start, end]) => Math.min(Math.max((start + end - side) >> 1, 0), MAP_SIDE - side));
  return { x, y, side };
}
