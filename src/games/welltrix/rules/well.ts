/**
 * The well, seen from above. Its walls are one ring of 32 lanes, numbered clockwise from the top left corner.
 * Depths 0 to 11 of a lane are on its wall, and 12 to 19 carry on across the floor.
 *
 *              0 1 2 3 4 5 6 7
 *           31 ┌─────────────┐ 8
 *            : │    floor    │ :
 *           24 └─────────────┘ 15
 *              23    . .    16
 */
export const SIDE = 8;
export const WALL_DEPTH = 12;
export const LANES = 4 * SIDE;
/** A piece that spins at the top may stand out of the well by this much. */
export const RIM = 2;

export const WALL_NAMES = ['top', 'right', 'bottom', 'left'] as const;

export interface Square {
  readonly lane: number;
  readonly depth: number;
}

/** A `trapped` square is part of the piece that locked its wall. It becomes a `fragment` when the lock lifts. */
export type Content = 'empty' | 'settled' | 'trapped' | 'fragment';

/** The floor, row by row, and then the ring, depth by depth from above the rim. */
export type Well = Content[];

export const FLOOR_PLACES = SIDE * SIDE;
export const PLACES = FLOOR_PLACES + (RIM + WALL_DEPTH) * LANES;

export function emptyWell(): Well {
  return Array.from({ length: PLACES }, () => 'empty');
}

/** Any whole number names a lane, going round the ring. */
export function ringLane(lane: number): number {
  return lane & (LANES - 1);
}

export function wallOf(lane: number): number {
  return Math.floor(ringLane(lane) / SIDE);
}

export function floorPlace(x: number, y: number): number {
  return y * SIDE + x;
}

/** A square's index in the well. Four lanes cross on each place of the floor. */
export function placeOf({ lane, depth }: Square): number {
  if (depth < WALL_DEPTH) return FLOOR_PLACES + (depth + RIM) * LANES + ringLane(lane);
  let [x, y] = [ringLane(lane) % SIDE, depth - WALL_DEPTH];
  for (let turns = wallOf(lane); turns > 0; turns--) [x, y] = [SIDE - 1 - y, x];
  return floorPlace(x, y);
}

/** The square of a place on the walls. */
export function wallSquare(place: number): Square {
  return { lane: (place - FLOOR_PLACES) % LANES, depth: Math.floor((place - FLOOR_PLACES) / LANES) - RIM };
}

export function isOnFloor({ depth }: Square): boolean {
  return depth >= WALL_DEPTH;
}

export function isFree(well: Well, square: Square): boolean {
  return square.depth >= -RIM && square.depth < WALL_DEPTH + SIDE && well[placeOf(square)] === 'empty';
}

export function deeper(squares: readonly Square[]): Square[] {
  return squares.map(({ lane, depth }) => ({ lane, depth: depth + 1 }));
}

/** The lowest fragment that has a clear way on to the floor. */
export function looseFragment(well: Well): Square | undefined {
  const place = well.findLastIndex((content, at) => {
    if (content !== 'fragment') return false;
    const { lane, depth } = wallSquare(at);
    for (let below = depth + 1; below <= WALL_DEPTH; below++) if (!isFree(well, { lane, depth: below })) return false;
    return true;
  });
  return place < 0 ? undefined : wallSquare(place);
}
