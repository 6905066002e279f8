/** The well from above: which place each pixel of a picture shows, and which part of that place. */
import type { Rect } from '../../../system/index.ts';
import { floorPlace, PLACES, placeOf, SIDE, WALL_DEPTH } from '../rules/well.ts';

/**
 * `edge` is the rim, the corners and the floor's outline. `upright` and `level` are the other lines, at a place's
 * right and below it. A `seam` is the level line of a place too thin to spare it when filled. The rest lie within its
 * square, whose border is `light` at the top left and `shade` at the bottom right.
 */
export type Part = 'edge' | 'upright' | 'level' | 'seam' | 'light' | 'shade' | 'face' | 'cross' | 'centre';

/** For each place, the pixels of each part, counted along the picture's lines. */
export type Perspective = readonly Map<Part, number[]>[];

type Size = Pick<Rect, 'width' | 'height'>;

/** What is at a pixel. `face` is the wall, or 4 for the floor, and `part` is what it is if no line is near. */
interface Hit {
  readonly place: number;
  readonly face: number;
  readonly part: Part;
}

function noPlaces(): Perspective {
  return Array.from({ length: PLACES }, () => new Map<Part, number[]>());
}

function add(places: Perspective, place: number, part: Part, at: number): void {
  if (!places[place].get(part)?.push(at)) places[place].set(part, [at]);
}

/** True perspective, with the floor in the middle of `area`. Upright edges and borders are `thick` pixels wide. */
export function perspectiveOf({ width, height }: Size, floor: Size, thick: number): Perspective {
  const rims = [width / floor.width, height / floor.height];
  const [placeAt, faceAt] = [new Uint16Array(width * height), new Uint8Array(width * height)];
  const partAt = Array<Part>(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const hit = hitAt((2 * x + 1 - width) / floor.width, (2 * y + 1 - height) / floor.height, rims);
      placeAt[at] = hit.place;
      faceAt[at] = hit.face;
      partAt[at] = hit.part;
    }
  }
  const places = noPlaces();
  for (let at = 0; at < placeAt.length; at++) {
    const place = placeAt[at];
    const x = at % width;
    const isRim = x < thick || x >= width - thick || at < width || at >= placeAt.length - width;
    let part = partAt[at];
    if (isRim || faceAt[at + thick] !== faceAt[at] || faceAt[at + width] !== faceAt[at]) part = 'edge';
    else if (placeAt[at + 1] !== place) part = 'upright';
    else if (placeAt[at + width] !== place) part = 'level';
    else if (placeAt[at - thick] !== place || placeAt[at - width] !== place) part = 'light';
    else if (placeAt[at + thick + 1] !== place || placeAt[at + 2 * width] !== place) part = 'shade';
    add(places, place, part, at);
  }
  for (const parts of places.filter((each) => !each.has('face'))) {
    parts.set('seam', parts.get('level') ?? []).delete('level');
  }
  return places;
}

/** A plan for half blocks, where each depth of a wall gets one pixel, so only its lanes can have lines. */
export function halfBlockPlan(size: Size): Perspective {
  const places = noPlaces();
  for (let dot = 0; dot < size.width * size.height; dot++) {
    const [x, y] = [dot % size.width, Math.floor(dot / size.width)];
    const fromRims = [y, size.width - 1 - x, size.height - 1 - y, x];
    const depth = Math.min(...fromRims, WALL_DEPTH);
    const margin = Math.min(depth + 1, WALL_DEPTH);
    const lane = (at: number, length: number): number => {
      // Counted from the middle, so that the lanes mirror each other.
      const fromMiddle = (at + 0.5 - length / 2) / (length - 2 * margin);
      return Math.floor(SIDE * (0.5 + Math.min(Math.max(fromMiddle, -0.49), 0.49)));
    };
    const [column, row] = [lane(x, size.width), lane(y, size.height)];
    const [endsColumn, endsRow] = [lane(x + 1, size.width) > column, lane(y + 1, size.height) > row];
    if (depth === WALL_DEPTH) {
      const isLast = fromRims[1] === depth || fromRims[2] === depth;
      add(places, floorPlace(column, row), endsColumn || endsRow || isLast ? 'shade' : 'face', dot);
      continue;
    }
    const wall = fromRims.indexOf(depth);
    const place = placeOf({ lane: wall * SIDE + [column, row, SIDE - 1 - column, SIDE - 1 - row][wall], depth });
    const isCorner = wall !== fromRims.lastIndexOf(depth);
    add(places, place, isCorner ? 'edge' : (wall % 2 === 0 ? endsColumn : endsRow) ? 'shade' : 'face', dot);
  }
  return places;
}

const lanesAlong = (share: number): number => Math.min(((share + 1) * SIDE) / 2, SIDE - 1e-9);

/** x and y are in halves of the floor's width and height. `rims` gives the rim's in the same units. */
function hitAt(x: number, y: number, rims: readonly number[]): Hit {
  const scale = Math.max(Math.abs(x), Math.abs(y));
  if (scale < 1) {
    const column = lanesAlong(x);
    const row = lanesAlong(y);
    return { place: floorPlace(Math.floor(column), Math.floor(row)), face: 4, part: markAt(column, row) };
  }
  const isLevel = Math.abs(y) === scale;
  const face = isLevel ? (y < 0 ? 0 : 2) : x > 0 ? 1 : 3;
  const lane = face * SIDE + lanesAlong(((isLevel ? x : y) * (face < 2 ? 1 : -1)) / scale);
  // Size on the screen is one over distance, and the rows are evenly spaced in distance.
  const rim = rims[Number(isLevel)];
  const depth = Math.min((WALL_DEPTH * (rim / scale - 1)) / (rim - 1), WALL_DEPTH - 1e-9);
  return { place: placeOf({ lane: Math.floor(lane), depth: Math.floor(depth) }), face, part: markAt(lane, depth) };
}

/** The fractions say how far across and down its place a point is. */
function markAt(across: number, down: number): Part {
  const u = Math.abs(across - Math.floor(across) - 0.5);
  const v = Math.abs(down - Math.floor(down) - 0.5);
  if (Math.max(u, v) < 0.14) return 'centre';
  return Math.abs(u - v) < 0.08 ? 'cross' : 'face';
}
