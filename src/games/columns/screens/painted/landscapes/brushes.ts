/** The strokes that several landscapes are painted with. */
import { randomBelow, seededRandom } from '../../../../../system/index.ts';
import { readPoints, type Canvas, type Paint, type Points } from '../canvas.ts';
import { CLOUD, GLINT, LAND, LEAF, rampOf, shadeOf, SKY, tone, WALL, type Ramp } from '../tones.ts';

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
    const [x, y, across, down] = [corners[at], corners[at + 1], corners[at + 2] - corners[at], corners[at + 3] - corners[at + 1]];
    const steps = Math.ceil(Math.hypot(across, down) / 4);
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
export function ripples(canvas: Canvas, [left, top, right, bottom]: Bounds, count: number, paint: Paint, longest = 12): void {
  const roll = dice(top + count);
  for (let ripple = 0; ripple < count; ripple++) {
    const near = roll(0, 1) ** 1.4;
    canvas.rect(roll(left, right), Math.floor(top + near * (bottom - top)), roll(0.4, 1) * (2 + near * longest), 0.5, paint);
  }
}

/** The path of a light on water, in the shades of a ramp that cycles. */
export function glitter(canvas: Canvas, x: number, top: number, bottom: number, width: number, ramp: Ramp): void {
  const roll = dice(x);
  for (let y = top; y < bottom; y += 1 + Math.floor((y - top) / 12)) {
    const spread = width * (0.5 + (y - top) / (bottom - top));
    for (let dash = 0; dash < 3; dash++) {
      const length = roll(1, spread / 1.6);
      canvas.rect(x + roll(-spread, spread) * roll(0.3, 1) - length / 2, y, length, 0.5, over(SKY, tone(ramp, Math.floor(roll(0, 5)))));
    }
  }
}

export function stars(canvas: Canvas, bottom: number, count: number): void {
  const roll = dice(count);
  for (let star = 0; star < count; star++) {
    const shade = star % 3 === 0 ? tone(GLINT, Math.floor(roll(0, 5))) : tone(CLOUD, 2 + (star & 1));
    canvas.rect(Math.floor(roll(0, 320)), Math.floor(bottom * roll(0, 1) ** 1.4), 0.5, 0.4, shade);
  }
}

/** A sun or moon's light in the sky round it. */
export function halo(canvas: Canvas, x: number, y: number, radius: number, strength: number): void {
  canvas.disc(x, y, radius, (across, down, under) => {
    const near = 1 - Math.sqrt((across - x) ** 2 + (1.2 * (down - y)) ** 2) / radius;
    return rampOf(under) === SKY ? tone(SKY, shadeOf(under) + strength * near * near) : under;
  });
}

/** A long, thin cloud that is lit from below. */
export function streak(canvas: Canvas, x: number, y: number, length: number, shade: number): void {
  const roll = dice(x + y);
  const wisps = Array.from({ length: 6 }, (_, at) => [x + roll(-0.5, 0.5) * length, y + at - 3, roll(0.2, 0.5) * length]);
  for (const [drop, by] of [[1.6, 2], [0.8, 1], [0, 0]]) {
    for (const [middle, line, half] of wisps) canvas.disc(middle - 2 * drop, line + drop, half, tone(CLOUD, shade + by), 1.4);
  }
}

/** Heaps of cloud or smoke, lit from the top left. `masses` has the x, y and radius of each. */
export function billow(canvas: Canvas, ramp: Ramp, masses: Points, darkest: number, lightest: number): void {
  const values = readPoints(masses);
  for (let at = 0; at < values.length; at += 3) {
    const [x, y, radius] = values.slice(at, at + 3);
    const roll = dice(x + y);
    const puffs = Array.from({ length: 9 }, (_, puff) => {
      const [angle, reach] = [-2.4 * puff, puff < 6 ? 0.7 : 0.3];
      return [x + 1.15 * reach * radius * Math.cos(angle), y + 0.6 * reach * radius * Math.sin(angle), radius * roll(0.36, 0.56)];
    });
    // Each darker shade is the same puffs again, further from the light, which leaves a lit rim on the heap.
    for (let shade = lightest; shade >= darkest; shade--) {
      const away = (lightest - shade) / (lightest - darkest);
      for (const [left, top, size] of puffs) {
        const depth = away * (0.5 + (top - y + radius) / radius / 2) * size;
        canvas.disc(left + 0.4 * depth, top + 0.62 * depth, size * (1 - 0.22 * away), tone(ramp, shade));
      }
    }
  }
}

/** A fair-weather cloud with a flat base. */
export function cumulus(canvas: Canvas, x: number, y: number, size: number): void {
  const heap = [0.1, -0.75, 0.7, -0.65, -0.45, 0.5, 0.85, -0.4, 0.5, 0.2, -0.3, 0.5, -1.2, -0.18, 0.3, 1.4, -0.15, 0.28];
  canvas.disc(x + 0.1 * size, y, 1.9 * size, tone(CLOUD, 2), 0.14 * size);
  billow(canvas, CLOUD, heap.map((value, at) => value * size + [x, y, 0][at % 3]), 2, 4);
  canvas.disc(x + 0.3 * size, y + 0.14 * size, 1.5 * size, tone(CLOUD, 1), 0.1 * size);
}

export function cypress(canvas: Canvas, x: number, foot: number, height: number): void {
  const [half, roll] = [height / 8, dice(x)];
  const side = (way: number): number[] => [x + way * half * 0.6, foot - 0.7 * height, x + way * half, foot - 0.3 * height];
  canvas.polygon(rough([x - half / 2, foot, ...side(-1).slice(2), ...side(-1).slice(0, 2), x, foot - height, ...side(1), x + half / 2, foot], 0.6), tone(LEAF, 0));
  for (let tuft = 0; tuft < 1.3 * height; tuft++) {
    const across = roll(-1, 0.4);
    const shade = tone(LEAF, across < -0.55 ? 3 : across < -0.2 ? 2 : 1);
    canvas.rect(x + across * half, foot - roll(0.05, 0.95) * height, 0.8, roll(1, 2.5), over(LEAF, shade));
  }
}

/** A small column, lit from the left. `light` is the shade of its brightest side. */
export function column(canvas: Canvas, x: number, top: number, foot: number, width: number, light: number): void {
  canvas.rect(x, top, width, foot - top, (at) => tone(WALL, light - Math.floor((2.6 * (at - x)) / width)));
  canvas.rect(x - 1, top, width + 2, 1, tone(WALL, light));
  canvas.rect(x, top + 1, width, 0.6, tone(WALL, light - 2));
}

/** Bushes or the crowns of trees, as tufts of leaves. `masses` has the x, y and radius of each. */
export function foliage(canvas: Canvas, masses: Points, lightest: number): void {
  const values = readPoints(masses);
  for (let at = 0; at < values.length; at += 3) {
    const [x, y, radius] = values.slice(at, at + 3);
    const roll = dice(x + y);
    canvas.disc(x, y, radius, tone(LEAF, 0), 0.7 * radius);
    for (let tuft = 0; tuft < radius * (radius + 2); tuft++) {
      const [angle, reach] = [roll(0, 6.3), Math.sqrt(roll(0, 1))];
      const [across, down] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      const shade = Math.round(lightest * (0.42 - 0.3 * across - 0.45 * down) + roll(-0.5, 0.5));
      canvas.rect(x + across * radius - 1, y + 0.75 * down * radius - 0.5, roll(1, 2.6), 1, tone(LEAF, Math.min(shade, lightest)));
    }
  }
}

export function palm(canvas: Canvas, x: number, foot: number, height: number, lean: number): void {
  const [crown, top, size] = [x + lean, foot - height, 5 + height / 4.5];
  const trunk = [x, foot, x + 0.2 * lean, foot - 0.45 * height, x + 0.6 * lean, foot - 0.8 * height, crown, top];
  canvas.stroke(trunk, (_, y) => tone(LAND, Math.floor(y) % 3 === 0 ? 0 : 1), 1 + height / 22, 1 + height / 60);
  // Each frond is its reach across and its rise, and the lit ones come last.
  for (const [across, rise, shade] of [[0.55, -0.1, 0], [-0.5, -0.15, 1], [1, 0.25, 1], [0.85, 0.7, 1], [0.35, 1, 2], [-1, 0.25, 2], [-0.3, 1, 3], [-0.85, 0.7, 3]]) {
    for (let along = 0; along <= 1; along += 0.6 / size) {
      const [left, y] = [crown + across * size * along, top - size * (1.1 * rise * along - 0.7 * along ** 2)];
      const droop = Math.floor(left) % 2 === 0 ? 0.26 * size * Math.sin(3 * along) : 1;
      canvas.rect(left, y, 1, Math.max(droop, 1), tone(LEAF, shade - 1));
      canvas.rect(left, y, 1, 1, tone(LEAF, shade + 1));
    }
  }
}

export function birds(canvas: Canvas, places: Points, ramp: Ramp, shade = 0): void {
  const values = readPoints(places);
  const bird = '00...00 ..0.0.. ...0...'.replaceAll('0', String(shade));
  for (let at = 0; at < values.length; at += 2) canvas.sprite(bird, values[at], values[at + 1], ramp);
}

/** Courses of blocks over a ramp, as darker joints. */
export function courses(canvas: Canvas, ramp: Ramp, [left, top, right, bottom]: Bounds, height: number, width: number): void {
  const [joint, roll] = [glaze(ramp, -1), dice(top)];
  for (let y = top; y < bottom; y += height) {
    for (let x = left - roll(0, width); x < right; x += width) {
      if (roll(0, 1) < 0.7) canvas.rect(x, y, width, 0.5, joint);
      if (roll(0, 1) < 0.5) canvas.rect(x, y + 1, 0.5, height - 1, joint);
    }
  }
}

/** A round-headed opening. */
export function arch(canvas: Canvas, x: number, top: number, foot: number, width: number, paint: Paint): void {
  canvas.disc(x + width / 2, top + width / 2.4, width / 2, paint);
  canvas.rect(x, top + width / 2.4, width, foot - top - width / 2.4, paint);
}
