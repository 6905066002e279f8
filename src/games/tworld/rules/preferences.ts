import { column, Direction, left, opposite, right, row } from './geometry.ts';
import { figureFacing, figureKind, figureTile, Tile, TILE_COUNT } from './tiles.ts';

/** Directions for a monster to try, best first. */
export type Choices = readonly Direction[];

function listPreferences(kind: Tile, ahead: Direction): Choices {
  const back = opposite(ahead);
  switch (kind) {
    case Tile.Tank:
      return [ahead];
    case Tile.Ball:
      return [ahead, back];
    case Tile.Glider:
      return [ahead, left(ahead), right(ahead), back];
    case Tile.Fireball:
      return [ahead, right(ahead), left(ahead), back];
    case Tile.Bug:
      return [left(ahead), ahead, right(ahead), back];
    case Tile.Paramecium:
      return [right(ahead), ahead, left(ahead), back];
    default:
      return [];
  }
}

const PREFERENCES = Array.from({ length: TILE_COUNT }, (_, tile) =>
  listPreferences(figureKind(tile), figureFacing(tile)),
);

/** The choices of the monsters that go by their facing alone. Swimming Chip, as a monster, has none. */
export function preferences(kind: Tile, facing: Direction): Choices {
  return PREFERENCES[figureTile(kind, facing)];
}

/** The directions that lead toward a cell, along the axis with farther to go first. A tie goes to the vertical. */
export function pursuit(from: number, goal: number): Choices {
  const dx = column(goal) - column(from);
  const dy = row(goal) - row(from);
  const horizontal = dx < 0 ? Direction.West : Direction.East;
  const vertical = dy < 0 ? Direction.North : Direction.South;
  if (dx === 0) return dy === 0 ? [] : [vertical];
  if (dy === 0) return [horizontal];
  return Math.abs(dx) > Math.abs(dy) ? [horizontal, vertical] : [vertical, horizontal];
}
