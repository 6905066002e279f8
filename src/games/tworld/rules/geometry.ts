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

/** The direction that tile codes and files mean by a number from 0 to 3: north, west, south, east. */
export function directionFromIndex(index: number): Direction {
  return 1 << (index & 3);
}

/** A direction's number in tile codes and files. `Direction.None` counts as north. */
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

const OFFSETS = new Int8Array(Direction.All + 1);
OFFSETS[Direction.North] = -MAP_SIDE;
OFFSETS[Direction.West] = -1;
OFFSETS[Direction.South] = MAP_SIDE;
OFFSETS[Direction.East] = 1;

/** The next cell number in a direction. It wraps at the sides, and runs off the top and bottom. */
export function nextCell(cell: number, direction: Direction): number {
  return cell + OFFSETS[direction];
}

const INWARD = new Uint8Array(CELL_COUNT).fill(Direction.All);
for (let along = 0; along < MAP_SIDE; along++) {
  INWARD[along] &= ~Direction.North;
  INWARD[along * MAP_SIDE] &= ~Direction.West;
  INWARD[CELL_COUNT - 1 - along] &= ~Direction.South;
  INWARD[CELL_COUNT - 1 - along * MAP_SIDE] &= ~Direction.East;
}

/** The directions that lead from a cell to another on the map. */
export function inwardDirections(cell: number): Direction {
  return INWARD[cell];
}

/** Given cells in reading order, the one met `steps` places on from `cells[start]`, wrapping. */
export function cellAround(cells: readonly number[], start: number, steps: number): number {
  return cells[(start + steps + cells.length) % cells.length];
}
