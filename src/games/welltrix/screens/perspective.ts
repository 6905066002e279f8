/** The well from above, in true perspective: which place each pixel shows, and which part of that place. */
import type { Rect } from '../../../system/surface/bitmap.ts';
import { floorPlace, PLACES, placeOf, SIDE, WALL_DEPTH } from '../rules/well.ts';

/**
 * `edge` is the rim, the corners and the floor's outline. `upright` and `level` are the other lines, at a place's
 * right and below it. A `seam` is the level line of a place too thin to spare it when filled. The rest
 * lie within its square.
 */
export type Part = 'edge' | 'upright' | 'level' | 'seam' | 'border' | 'face' | 'cross' | 'centre';

export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly part: Part;
}

/** The dots of each place. */
export type Perspective = readonly (readonly Dot[])[];

interface Hit {
  readonly place: number;
  /** The wall, or -1 for the floor. */
  readonly face: number;
  /** Within the place, from -0.5 to 0.5. */
  readonly u: number;
  readonly v: number;
}

/** The floor is in the middle of `area`, and each of its squares has this size in pixels. */
export function perspectiveOf(area: Rect, squareWidth: number, squareHeight: number): Perspective {
  const rims = [area.width / (SIDE * squareWidth), area.height / (SIDE * squareHeight)];
  const hits = Array.from({ length: area.width * area.height }, (_, at) => {
    const [x, y] = [(at % area.width) + 0.5, Math.floor(at / area.width) + 0.5];
    return hitAt((2 * x - area.width) / (SIDE * squareWidth), (2 * y - area.height) / (SIDE * squareHeight), rims);
  });
  const at = (x: number, y: number): Hit | undefined =>
    x >= 0 && x < area.width ? hits[y * area.width + x] : undefined;
  const dots = Array.from({ length: PLACES }, (): Dot[] => []);
  hits.forEach(({ place, face, u, v }, index) => {
    const [x, y] = [index % area.width, Math.floor(index / area.width)];
    const leaves = (across: number, down: number): boolean => at(x + across, y + down)?.place !== place;
    let part: Part = 'face';
    if (x < 2 || y === 0 || [at(x + 1, y), at(x + 2, y), at(x, y + 1)].some((next) => next?.face !== face))
      part = 'edge';
    else if (leaves(1, 0)) part = 'upright';
    else if (leaves(0, 1)) part = 'level';
    else if (leaves(-2, 0) || leaves(3, 0) || leaves(0, -1) || leaves(0, 2)) part = 'border';
    else if (Math.max(Math.abs(u), Math.abs(v)) < 0.14) part = 'centre';
    else if (Math.abs(Math.abs(u) - Math.abs(v)) < 0.08) part = 'cross';
    dots[place].push({ x: area.x + x, y: area.y + y, part });
  });
  const isThin = (place: readonly Dot[]): boolean => place.every(({ part }) => part !== 'face');
  return dots.map((place) =>
    isThin(place) ? place.map((dot) => (dot.part === 'level' ? { ...dot, part: 'seam' } : dot)) : place,
  );
}

/** x and y are in halves of the floor's width and height. `rims` gives the rim's in the same units. */
function hitAt(x: number, y: number, rims: readonly number[]): Hit {
  const within = (along: number): number => (along % 1) - 0.5;
  const lanesAlong = (share: number): number => Math.min(((share + 1) * SIDE) / 2, SIDE - 1e-9);
  if (Math.max(Math.abs(x), Math.abs(y)) < 1) {
    const [column, row] = [lanesAlong(x), lanesAlong(y)];
    return { place: floorPlace(Math.floor(column), Math.floor(row)), face: -1, u: within(column), v: within(row) };
  }
  const scale = Math.max(Math.abs(x), Math.abs(y));
  const face = Math.abs(y) >= Math.abs(x) ? (y < 0 ? 0 : 2) : x > 0 ? 1 : 3;
  const lane = face * SIDE + lanesAlong([x, y, -x, -y][face] / scale);
  // Size on the screen is one over distance, and the rows are evenly spaced in distance.
  const rim = rims[face % 2 === 0 ? 1 : 0];
  const depth = Math.min((WALL_DEPTH * (rim / scale - 1)) / (rim - 1), WALL_DEPTH - 1e-9);
  return {
    place: placeOf({ lane: Math.floor(lane), depth: Math.floor(depth) }),
    face,
    u: within(lane),
    v: within(depth),
  };
}
