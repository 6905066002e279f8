/** The map is 32 x 32 and a cell is `y * 32 + x`, so ascending cells are in reading order. */
export const MAP_SIDE = 32;
export const CELL_COUNT = MAP_SIDE * MAP_SIDE;
export const NO_CELL = -1;

/** Directions are bits in anticlockwise order: turning is a rotation, and a set of them is a mask. */
export const enum Direction {
  None = 0,
  North = 1,
  West = 2,
  South = 4,
  East = 8,
  Vertical = North | South,
  Horizontal = West | East,
  All = Vertical | Horizontal,
}

/** Tile codes and files number the directions in this order. */
export function directionFromIndex(index: number): Direction {
  return 1 << (index & 3);
}

/** None counts as north. */
export function directionIndex(direction: Direction): number {
  return 31 - Math.clz32(direction | Direction.North);
}

export function left(direction: Direction): Direction {
  return ((direction << 1) | (direction >> 3)) & Direction.All;
}

export function opposite(direction: Direction): Direction {
  return ((direction << 2) | (direction >> 2)) & Direction.All;
}

export function right(direction: Direction): Direction {
  return ((direction << 3) | (direction >> 1)) & Direction.All;
}

export function isDiagonal(directions: Direction): boolean {
  return (directions & Direction.Vertical) !== 0 && (directions & Direction.Horizontal) !== 0;
}

export function column(cell: number): number {
  return cell & (MAP_SIDE - 1);
}

export function row(cell: number): number {
  return cell >> 5;
}

/** The next cell number in a direction. It wraps at the sides, and runs off the top and bottom. */
export function nextCell(cell: number, direction: Direction): number {
  if (direction === Direction.North) return cell - MAP_SIDE;
  if (direction === Direction.South) return cell + MAP_SIDE;
  if (direction === Direction.West) return cell - 1;
  return direction === Direction.East ? cell + 1 : cell;
}

export function leavesMap(cell: number, direction: Direction): boolean {
  if (direction === Direction.North) return cell < MAP_SIDE;
  if (direction === Direction.South) return cell >= CELL_COUNT - MAP_SIDE;
  return column(cell) === (direction === Direction.West ? 0 : MAP_SIDE - 1);
}

/** Given cells in reading order, the one met `steps` places on from `cells[start]`, wrapping. */
export function cellAround(cells: readonly number[], start: number, steps: number): number {
  return cells[(start + steps + cells.length) % cells.length];
}
