import { MIDDLE, SIDE, type Point, type VectorShape } from './shapes.ts';

/** Shapes grow by a hair, so that an edge through a pixel's centre falls alike on both sides of the tile. */
const HAIR = 1.0001;

/** The pixels of a tile that one shape covers. Nothing is thinner than a pixel, so no detail drops out. */
export class Stencil {
  /** The bounds of what is covered, inclusive. */
  left = 0;
  top = 0;
  right = -1;
  bottom = -1;
  readonly #covered: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#covered = new Uint8Array(width * height);
  }

  cut(shape: VectorShape): void {
    this.#covered.fill(0);
    this.left = this.top = this.width + this.height;
    this.right = this.bottom = -1;
    const across = this.width / SIDE;
    const down = this.height / SIDE;
    for (const { points, width } of shape) {
      const pixels = points.map((point): Point => [
        (MIDDLE + (point[0] - MIDDLE) * HAIR) * across,
        (MIDDLE + (point[1] - MIDDLE) * HAIR) * down,
      ]);
      if (!width) this.#area(pixels);
      else {
        const reachX = Math.max(width * across, 1) / 2;
        const reachY = Math.max(width * down, 1) / 2;
        for (let at = 1; at < pixels.length; at++) this.#line(pixels[at - 1], pixels[at], reachX, reachY);
      }
    }
  }

  has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height && this.#covered[y * this.width + x] === 1;
  }

  /** How many covered pixels follow one in a direction, counting no further than `limit`. */
  run(x: number, y: number, stepX: number, stepY: number, limit: number): number {
    const room = stepX ? (stepX < 0 ? x : this.width - 1 - x) : stepY < 0 ? y : this.height - 1 - y;
    const step = stepY * this.width + stepX;
    let count = 0;
    for (let at = y * this.width + x + step; count < limit && count < room && this.#covered[at]; at += step) count++;
    return count;
  }

  #span(from: number, to: number, y: number): void {
    const first = Math.max(from, 0);
    const last = Math.min(to, this.width - 1);
    if (y < 0 || y >= this.height || first > last) return;
    for (let x = first; x <= last; x++) this.#covered[y * this.width + x] = 1;
    this.left = Math.min(this.left, first);
    this.right = Math.max(this.right, last);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }

  #area(points: readonly Point[]): void {
    let top = Infinity;
    let bottom = -Infinity;
    for (const point of points) {
      top = Math.min(top, point[1]);
      bottom = Math.max(bottom, point[1]);
    }
    if (bottom - top < 1) this.#scan(points, (top + bottom) / 2);
    else for (let y = Math.round(top) + 0.5; y <= bottom; y++) this.#scan(points, y);
  }

  #scan(points: readonly Point[], y: number): void {
    const crossings: number[] = [];
    let from = points[points.length - 1];
    for (const to of points) {
      if (from[1] < y !== to[1] < y) {
        const x = from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
        let at = crossings.length;
        for (; at > 0 && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
        crossings[at] = x;
      }
      from = to;
    }
    for (let at = 0; at < crossings.length; at += 2) {
      const start = crossings[at];
      const end = crossings[at + 1];
      if (end - start >= 1) this.#span(Math.round(start), Math.round(end) - 1, Math.floor(y));
      else if (end - start > 0.4)
        this.#span(Math.floor((start + end) / 2), Math.floor((start + end) / 2), Math.floor(y));
    }
  }

  /** Covers a line. Distances are in units of the pen's nib, which is round on the monitor but not in pixels. */
  #line(from: Point, to: Point, reachX: number, reachY: number): void {
    const alongX = (to[0] - from[0]) / reachX;
    const alongY = (to[1] - from[1]) / reachY;
    const length = alongX ** 2 + alongY ** 2 || 1;
    const right = Math.max(from[0], to[0]) + reachX;
    const bottom = Math.max(from[1], to[1]) + reachY;
    for (let y = Math.floor(Math.min(from[1], to[1]) - reachY); y < bottom; y++) {
      for (let x = Math.floor(Math.min(from[0], to[0]) - reachX); x < right; x++) {
        const u = (x + 0.50001 - from[0]) / reachX;
        const v = (y + 0.50001 - from[1]) / reachY;
        const share = Math.min(Math.max((u * alongX + v * alongY) / length, 0), 1);
        if ((u - share * alongX) ** 2 + (v - share * alongY) ** 2 <= 1) this.#span(x, x, y);
      }
    }
  }
}
