import type { Rect } from '../../../system/index.ts';
import { BOARD_HEIGHT } from '../rules/board.ts';

/** The well's rows, and two above them for the tile that enters. */
export const ROWS_SHOWN = BOARD_HEIGHT + 2;

/** Where the parts of the game's screen go, in character cells. */
export interface Layout {
  readonly logo: Rect;
  /** With its pillars. */
  readonly well: Rect;
  readonly score: Rect;
  readonly level: Rect;
  readonly boxes: Rect;
  readonly next: Rect;
  readonly keys: Rect;
}

const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

/** Forty columns have no room for panels on both sides, so the well stands at the left. */
const NARROW: Layout = {
  logo: rect(15, 0, 24, 3),
  well: rect(0, 0, 15, 23),
  score: rect(15, 3, 16, 5),
  next: rect(32, 3, 7, 5),
  level: rect(15, 8, 16, 4),
  boxes: rect(32, 8, 7, 4),
  keys: rect(15, 12, 24, 11),
};

export function isNarrow(columns: number): boolean {
  return columns < 80;
}

export function layoutFor(columns: number): Layout {
  if (isNarrow(columns)) return NARROW;
  const side = Math.floor((5 * columns) / 16);
  const width = side - 3;
  const right = columns - 2 - width;
  return {
    logo: rect(1, 0, side - 1, 3),
    well: rect(side, 0, columns - 2 * side, 23),
    score: rect(2, 3, width, 7),
    level: rect(2, 11, width, 6),
    boxes: rect(2, 18, width, 5),
    next: rect(right, 3, width, 7),
    keys: rect(right, 11, width, 12),
  };
}
