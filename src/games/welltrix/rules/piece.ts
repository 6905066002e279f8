import { spun, type Polyomino } from './shapes.ts';
import { deeper, isFree, isOnFloor, placeOf, ringLane, SIDE, wallOf, type Square, type Well } from './well.ts';

/** `lane` and `depth` are the pivot's. */
export interface Piece extends Square {
  readonly shape: Polyomino;
}

/** The well, and for each wall the number of pieces for which it stays locked. */
export interface Obstacles {
  readonly well: Well;
  readonly locks: readonly number[];
}

/** The pivot first. */
export function squaresOf({ lane, depth, shape }: Piece): Square[] {
  return shape.map(([across, down]) => ({ lane: ringLane(lane + across), depth: depth + down }));
}

/** In the middle of a wall, with its top at the rim. */
export function atTopOf(wall: number, shape: Polyomino): Piece {
  const acrosses = shape.map(([across]) => across);
  const lane = wall * SIDE + ((SIDE - 1 - Math.min(...acrosses) - Math.max(...acrosses)) >> 1);
  return { shape, lane, depth: 0 - Math.min(...shape.map(([, down]) => down)) };
}

export function fits({ well, locks }: Obstacles, piece: Piece): boolean {
  return squaresOf(piece).every((square) => isFree(well, square) && locks[wallOf(square.lane)] === 0);
}

/** A piece with a square on the floor keeps within one wall's lanes. */
function canBecome(obstacles: Obstacles, piece: Piece, next: Piece): boolean {
  const squares = squaresOf(next);
  const onFloor = [piece, next].find((either) => squaresOf(either).some(isOnFloor));
  return fits(obstacles, next) && (!onFloor || squares.every(({ lane }) => wallOf(lane) === wallOf(onFloor.lane)));
}

/** `step` is 1 for clockwise, or -1. */
export function moved(obstacles: Obstacles, piece: Piece, step: number): Piece | undefined {
  const next = { ...piece, lane: ringLane(piece.lane + step) };
  return canBecome(obstacles, piece, next) ? next : undefined;
}

/** In place if it can, or else one lane to either side. */
export function turned(obstacles: Obstacles, piece: Piece): Piece | undefined {
  const tries = [0, 1, -1].map((step) => ({ ...piece, shape: spun(piece.shape), lane: ringLane(piece.lane + step) }));
  return tries.find((next) => canBecome(obstacles, piece, next));
}

/** A piece's squares on each wall that it touches, those with the pivot first. */
export function partsOf(piece: Piece): Square[][] {
  const squares = squaresOf(piece);
  const walls = new Set(squares.map(({ lane }) => wallOf(lane)));
  return Array.from(walls, (wall) => squares.filter(({ lane }) => wallOf(lane) === wall));
}

/** Whether these parts still move as one: they come apart when they reach the floor. */
export function isWhole(parts: readonly Square[][]): boolean {
  return parts.length === 1 || !parts.some((part) => deeper(part).some(isOnFloor));
}

/** The parts one step on, or nothing if none can move. Once apart, each goes in turn and blocks the other. */
export function stepped(well: Well, parts: readonly Square[][]): Square[][] | undefined {
  if (isWhole(parts)) {
    const lower = parts.map(deeper);
    return lower.every((part) => part.every((square) => isFree(well, square))) ? lower : undefined;
  }
  const next = [...parts];
  parts.forEach((part, at) => {
    const others = next.toSpliced(at, 1).flat().map(placeOf);
    if (deeper(part).every((square) => isFree(well, square) && !others.includes(placeOf(square))))
      next[at] = deeper(part);
  });
  return next.some((part, at) => part !== parts[at]) ? next : undefined;
}

/** Where a piece's squares would stop if it were dropped now. */
export function landingOf(well: Well, piece: Piece): Square[] {
  let parts = partsOf(piece);
  for (let next = stepped(well, parts); next; next = stepped(well, parts)) parts = next;
  return parts.flat();
}
