/** Shapes, in a square of 48 units a side whatever the tile's pixels. */
export const SIDE = 48;
export const MIDDLE = SIDE / 2;

export type Point = readonly [x: number, y: number];

/** A closed area or, if it has a width, an open line. */
export interface Subpath {
  readonly points: readonly Point[];
  readonly width?: number;
}

/** A shape covers all that its subpaths cover. */
export type VectorShape = readonly Subpath[];

const CURVE_STEPS = 6;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** The sine of an angle given in whole turns. */
export function wave(turns: number): number {
  return Math.sin(2 * Math.PI * turns);
}

/** The point at a distance from the middle, so many turns clockwise from north. */
export function polar(turns: number, distance: number): Point {
  return [MIDDLE + distance * wave(turns), MIDDLE - distance * wave(turns + 0.25)];
}

/** Areas from SVG path data that uses only M, L and Q, or with a width, lines. */
export function path(data: string, width?: number): VectorShape {
  const subpaths: Subpath[] = [];
  let points: Point[] = [];
  for (const command of data.split(/(?=[MLQ])/)) {
    const numbers = command.slice(1).trim().split(' ').map(Number);
    if (command[0] === 'M') subpaths.push({ points: (points = []), width });
    while (numbers.length > 0) {
      const [x, y] = numbers.splice(0, 2);
      if (command[0] === 'Q') points.push(...curve(points[points.length - 1], [x, y], numbers.splice(0, 2)));
      else points.push([x, y]);
    }
  }
  return subpaths;
}

function curve(from: Point, via: Point, to: readonly number[]): Point[] {
  return times(CURVE_STEPS, (step) => {
    const t = (step + 1) / CURVE_STEPS;
    const along = (axis: number): number => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * via[axis] + t * t * to[axis];
    return [along(0), along(1)];
  });
}

export function box(x: number, y: number, width: number, height: number, radius = 0): VectorShape {
  const perCorner = radius ? 5 : 1;
  const points = times(4 * perCorner, (index): Point => {
    const corner = Math.floor(index / perCorner);
    const turns = (corner + (index % perCorner) / 4) / 4;
    return [
      (corner < 2 ? x + width - radius : x + radius) + radius * wave(turns),
      (corner % 3 ? y + height - radius : y + radius) - radius * wave(turns + 0.25),
    ];
  });
  return [{ points }];
}

/** A square about the middle, so far in from the tile's sides. */
export function square(inset: number, radius = 0): VectorShape {
  return box(inset, inset, SIDE - 2 * inset, SIDE - 2 * inset, radius);
}

/** A circle as a polygon. It has sides at the compass points, where a corner would show as a pimple. */
const CIRCLE = times(20, (step): Point => [wave((step + 0.5) / 20), wave((step + 5.5) / 20)]);

export function disc(x: number, y: number, across: number, down = across): VectorShape {
  return [{ points: CIRCLE.map(([u, v]) => [x + across * u, y + down * v]) }];
}

export function star(spikes: number, outer: number, inner: number): VectorShape {
  return [{ points: times(2 * spikes, (step) => polar(step / spikes / 2, step % 2 ? inner : outer)) }];
}

/** A line along the edge of an area. */
export function traced(shape: VectorShape, width: number): VectorShape {
  return shape.map(({ points }) => ({ points: [...points, points[0]], width }));
}

/** How to place a shape. It is mirrored, scaled and turned about the middle, and then moved, in that order. */
export interface Placing {
  readonly flip?: boolean;
  readonly scale?: number;
  /** In whole turns, clockwise. */
  readonly turn?: number;
  readonly x?: number;
  readonly y?: number;
}

export function placed(shape: VectorShape, { flip, scale = 1, turn = 0, x = 0, y = 0 }: Placing): VectorShape {
  const sine = scale * wave(turn);
  const cosine = scale * wave(turn + 0.25);
  return shape.map(({ points, width }) => ({
    width: width && width * scale,
    points: points.map((point) => {
      const across = flip ? MIDDLE - point[0] : point[0] - MIDDLE;
      const down = point[1] - MIDDLE;
      return [MIDDLE + x + across * cosine - down * sine, MIDDLE + y + across * sine + down * cosine];
    }),
  }));
}

/** The shape with its left-to-right mirror image. */
export function paired(shape: VectorShape): VectorShape {
  return [...shape, ...placed(shape, { flip: true })];
}

/** Copies of the shape, evenly turned about the middle. */
export function around(count: number, shape: VectorShape): VectorShape {
  return times(count, (copy) => placed(shape, { turn: copy / count })).flat();
}

export const WHOLE = square(0);
