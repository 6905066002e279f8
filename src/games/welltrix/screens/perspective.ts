/** The well from above: which pixels of a picture show each place. */
import type { Rect } from '../../../system/index.ts';
import { FLOOR_PLACES, SIDE, WALL_DEPTH, wallOf, wallSquare } from '../rules/well.ts';

export type Size = Pick<Rect, 'width' | 'height'>;

/** Stands for the floor among the walls, which are 0 to 3. */
export const FLOOR = 4;

/**
 * How much thicker than the mean the row at the rim is, and how much thinner the deepest. True perspective would leave
 * the deepest rows a line or two, which is where a piece most needs to be seen.
 */
const TAPER = 0.3;

/** A run of pixels, from its top or left end. */
export interface Strip {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** The pixels of a place. */
export interface Cell {
  readonly wall: number;
  /** 0 to 7, from the left or the top of the picture. */
  readonly lane: number;
  /** On the floor, the row. */
  readonly depth: number;
  /** The strips are columns, from left to right, as on the side walls. Otherwise they are lines, from the top down. */
  readonly isUpright: boolean;
  readonly strips: readonly Strip[];
}

/** The cell of each place, with the floor in the middle of the picture. A place above the rim has no strips. */
export function perspectiveOf(picture: Size, floor: Size): (place: number) => Cell {
  const sizes = [picture.width, picture.height];
  const margins = [(picture.width - floor.width) / 2, (picture.height - floor.height) / 2];
  const rowEdges = margins.map(edgesOfRows);

  function onFloor(lane: number, depth: number): Cell {
    const [length, lines] = [floor.width / SIDE, floor.height / SIDE];
    const [x, top] = [margins[0] + lane * length, margins[1] + depth * lines];
    const strips = Array.from({ length: lines }, (_, line) => ({ x, y: top + line, length }));
    return { wall: FLOOR, lane, depth, isUpright: false, strips };
  }

  function onWall(wall: number, lane: number, depth: number): Cell {
    const isUpright = wall % 2 === 1;
    const [along, across] = isUpright ? [1, 0] : [0, 1];
    const isFar = wall === 1 || wall === 2;
    const strips: Strip[] = [];
    for (let fromRim = rowEdges[across][depth]; fromRim < rowEdges[across][depth + 1]; fromRim++) {
      const corner = ((2 * fromRim + 1) * margins[along]) / (2 * margins[across]);
      // A pixel whose middle is just on a corner belongs to a side wall. A -0 would make V8 keep every strip in floats.
      const first = isUpright ? Math.abs(Math.ceil(corner - 0.5)) : Math.round(corner);
      const span = sizes[along] - 2 * corner;
      const start = lane === 0 ? first : Math.round(corner + (lane * span) / SIDE);
      const end = lane === SIDE - 1 ? sizes[along] - first : Math.round(corner + ((lane + 1) * span) / SIDE);
      const at = isFar ? sizes[across] - 1 - fromRim : fromRim;
      strips.push({ x: isUpright ? at : start, y: isUpright ? start : at, length: end - start });
    }
    return { wall, lane, depth, isUpright, strips: isFar ? strips.toReversed() : strips };
  }

  return (place) => {
    if (place < FLOOR_PLACES) return onFloor(place % SIDE, Math.floor(place / SIDE));
    const { lane, depth } = wallSquare(place);
    const wall = wallOf(lane);
    return onWall(wall, wall < 2 ? lane % SIDE : SIDE - 1 - (lane % SIDE), depth);
  };
}

/** How far from the rim each row of a wall starts, and the last ends. No row is thicker than the one above it. */
function edgesOfRows(margin: number): number[] {
  const spareUpTo = (share: number): number => Math.round((margin - WALL_DEPTH) * share * (1 + TAPER * (1 - share)));
  const rows = Array.from(
    { length: WALL_DEPTH },
    (_, depth) => 1 + spareUpTo((depth + 1) / WALL_DEPTH) - spareUpTo(depth / WALL_DEPTH),
  );
  let edge = 0;
  return [0, ...rows.toSorted((a, b) => b - a).map((thickness) => (edge += thickness))];
}
