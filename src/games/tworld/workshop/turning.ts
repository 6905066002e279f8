/** Turning and mirroring, of places and of the tiles that face a way. */
import { Direction, directionFromIndex, directionIndex, MAP_SIDE, opposite } from '../rules/geometry.ts';
import {
  FIXED_FORCE_FLOORS,
  forceDirection,
  ICE,
  isCloneBlock,
  isFigure,
  THIN_WALLS,
  Tile,
  walledSides,
} from '../rules/tiles.ts';
import type { Dab } from './painting.ts';
import type { Layers } from './wiring.ts';

export type Turn = (x: number, y: number) => [x: number, y: number];

export const TURNS = {
  right: (x, y) => [-y, x],
  left: (x, y) => [y, -x],
  half: (x, y) => [-x, -y],
  mirror: (x, y) => [-x, y],
  flip: (x, y) => [x, -y],
  diagonal: (x, y) => [y, x],
  otherDiagonal: (x, y) => [-y, -x],
} satisfies Record<string, Turn>;

/** By direction index. */
const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
] as const;

const directionOf = (x: number, y: number): Direction =>
  directionFromIndex(STEPS.findIndex((step) => step[0] === x && step[1] === y));

function turnSides(sides: Direction, turn: Turn): Direction {
  return STEPS.reduce<Direction>((all, [x, y], at) => (sides & (1 << at) ? all | directionOf(...turn(x, y)) : all), 0);
}

/** The thin wall in the south-east corner has no turned forms, and so stays as it is. */
export function turnTile(tile: number, turn: Turn): number {
  if (isFigure(tile)) {
    const north = isCloneBlock(tile) ? Tile.CloneBlock : tile & ~3;
    return facing(tile, turnSides(directionFromIndex(tile - north), turn));
  }
  if (forceDirection(tile)) return facing(tile, turnSides(forceDirection(tile), turn));
  const sides = turnSides(walledSides(tile), turn);
  return [ICE, THIN_WALLS].find((family) => family.includes(tile))?.find((one) => walledSides(one) === sides) ?? tile;
}

/** The tile's form that faces a way, if it has such forms. */
function facing(tile: number, direction: Direction): number {
  const index = directionIndex(direction);
  if (isFigure(tile)) return (isCloneBlock(tile) ? Tile.CloneBlock : tile & ~3) + index;
  if (THIN_WALLS.includes(tile)) return Tile.ThinWallNorth + index;
  return forceDirection(tile) ? FIXED_FORCE_FLOORS[index] : tile;
}

/**
 * Tiles along a path of touching cells. What has a facing follows the path, ice gets corners, and force floors that
 * cross become ice. Thin walls all take the given side.
 */
export function pathDabs({ upper }: Layers, path: readonly number[], tile: number, side: Direction): Dab[] {
  const heading = (from: number, to: number): Direction =>
    Math.abs(to - from) === MAP_SIDE ? directionOf(0, Math.sign(to - from)) : directionOf(to - from, 0);
  const laid = new Map<number, number>();
  path.forEach((cell, at) => {
    const into = at > 0 ? heading(path[at - 1], cell) : undefined;
    const out = at + 1 < path.length ? heading(cell, path[at + 1]) : undefined;
    const way = out ?? into;
    const under = forceDirection(laid.get(cell) ?? upper[cell]);
    const crosses = forceDirection(tile) && under && into === out && way && !(under & (way | opposite(way)));
    const corner = into && out && into !== out ? into | opposite(out) : Direction.None;
    if (THIN_WALLS.includes(tile)) laid.set(cell, facing(tile, side));
    else if (ICE.includes(tile) || crosses) laid.set(cell, ICE.find((ice) => walledSides(ice) === corner) ?? Tile.Ice);
    else laid.set(cell, way ? facing(tile, way) : tile);
  });
  return [...laid];
}
