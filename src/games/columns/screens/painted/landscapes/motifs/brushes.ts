/** The strokes that ground and water are painted with. */
import { randomBelow, seededRandom } from '../../../../../../system/index.ts';
import { readPoints, type Canvas, type Paint, type Points } from '../../canvas.ts';
import { rampOf, shadeOf, SKY, tone, type Ramp } from '../../tones.ts';

/** Left, top, right and bottom. */
export type Bounds = readonly [number, number, number, number];

/** Numbers between two limits, the same for the same seed. */
export function dice(seed: number): (least: number, most: number) => number {
  const random = seededRandom(seed);
  return (least, most) => least + ((most - least) * randomBelow(random, 1024)) / 1024;
}

/** Shades from one line to another. */
export function fade(ramp: Ramp, top: number, from: number, bottom: number, to: number): Paint {
  return (_, y) => tone(ramp, from + ((to - from) * (y - top)) / (bottom - top));
}

/** Lightens or darkens one ramp, and leaves the others as they are. */
export function glaze(ramp: Ramp, by: number): Paint {
  return (_x, _y, under) => (rampOf(under) === ramp ? tone(ramp, shadeOf(under) + by) : under);
}

/** Paints only over one ramp. */
export function over(ramp: Ramp, given: number): Paint {
  return (_x, _y, under) => (rampOf(under) === ramp ? given : under);
}

/** The same outline, broken every few pixels. */
export function rough(points: Points, by = 1): number[] {
  const corners = readPoints(points);
  const roll = dice(corners[0] + 7 * corners[1]);
  const broken: number[] = [];
  for (let at = 0; at + 2 < corners.length; at += 2) {
    const [x, y, across, down] = [
      corners[at],
      corners[at + 1],
      corners[at + 2] - corners[at],
      corners[at + 3] - corners[at + 1],
    ];
    // A break in an edge along the side of the screen would show the sky.
    const steps = across === 0 && (x <= 0 || x >= 320) ? 1 : Math.ceil(Math.hypot(across, down) / 4);
    broken.push(x, y);
    for (let step = 1; step < steps; step++) {
      broken.push(x + (across * step) / steps + roll(-by, by), y + (down * step) / steps + roll(-by, by));
    }
  }
  return [...broken, ...corners.slice(-2)];
}

/** Breaks a ramp into crags, each with a lit face and a dark one. */
export function crags(canvas: Canvas, ramp: Ramp, [left, top, right, bottom]: Bounds, count: number, size = 5): void {
  const roll = dice(left + count);
  const [lit, dark] = [glaze(ramp, 1), glaze(ramp, -1)];
  for (let crag = 0; crag < count; crag++) {
    const [x, y, high] = [roll(left, right), roll(top, bottom), roll(size, 2 * size)];
    const [wide, lean] = [high * roll(0.3, 0.6), roll(-1.5, 1)];
    canvas.polygon([x, y, x + lean, y + high, x - wide, y + 0.8 * high, x - 0.6 * wide, y + 0.2 * high], lit);
    canvas.polygon([x, y, x + 0.7 * wide, y + 0.4 * high, x + wide, y + 1.1 * high, x + lean, y + high], dark);
  }
}

/** Level dashes, which grow longer toward the bottom as ripples do. */
export function ripples(
  canvas: Canvas,
  [left, top, right, bottom]: Bounds,
  count: number,
  paint: Paint,
  longest = 12,
): void {
  const roll = dice(top + count);
  for (let ripple = 0; ripple < count; ripple++) {
    const near = roll(0, 1) ** 1.4;
    canvas.rect(
      roll(left, right),
      Math.floor(top + near * (bottom - top)),
      roll(0.4, 1) * (2 + near * longest),
      0.5,
      paint,
    );
  }
}

/** The path of a light on water, in the shades of a ramp that cycles. */
export function glitter(canvas: Canvas, x: number, top: number, bottom: number, width: number, ramp: Ramp): void {
  const roll = dice(x);
  for (let y = top; y < bottom; y += 1 + Math.floor((y - top) / 12)) {
    const spread = width * (0.5 + (y - top) / (bottom - top));
    for (let dash = 0; dash < 3; dash++) {
      const length = roll(1, spread / 1.6);
      canvas.rect(
        x + roll(-spread, spread) * roll(0.3, 1) - length / 2,
        y,
        length,
        0.5,
        over(SKY, tone(ramp, Math.floor(roll(0, 5)))),
      );
    }
  }
}
