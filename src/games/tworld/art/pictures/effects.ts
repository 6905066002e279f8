/** What Lynx shows where something has died. `age` runs from 0 to 1. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { noise, rounded } from '../drawing/lighting.ts';
import { FLAME, FOAM, GOLD, RED, STEEL, WHITE } from '../drawing/materials.ts';
import { around, disc, placed, polar, star, times, traced, wave, type VectorShape } from '../drawing/shapes.ts';
import { tongue } from './grounds.ts';

export function splash(canvas: TileCanvas, age: number): void {
  const height = wave(0.1 + 0.4 * age);
  const spread = 9 + 12 * age;
  canvas.paint(traced(disc(24, 34, spread, spread / 2), 4 - 3 * age), FOAM, { tone: 1 });
  for (const jet of [-2, 2, -1, 1, 0]) {
    const rise = height * (26 - 3 * jet * jet);
    if (age < 0.7)
      canvas.paint(tongue(24 + jet * spread * 0.3, 38, 4, rise, 3 * jet), FOAM, { tone: 0.6, form: rounded(3) });
    canvas.paint(disc(24 + jet * spread * 0.45, 29 - rise * (0.9 + age / 8), 2.6 - age), FOAM, { tone: 1.2 });
  }
}

/** A ball of fire that breaks up into smoke. */
export function blast(canvas: TileCanvas, age: number): void {
  const swell = wave(0.1 + 0.36 * age);
  const cloud = (size: number): VectorShape =>
    times(9, (puff) => {
      const [x, y] = polar(puff / 9, (6 + 11 * age + 2.5 * noise(puff, 1)) * size);
      return disc(x, y, (8.5 + 2 * noise(puff, 4)) * swell * size);
    }).flat();
  canvas.paint(cloud(1), age < 0.6 ? RED : STEEL, { form: rounded(4), grain: 0.2 });
  if (age < 0.7) canvas.paint(cloud(0.9 - age / 2), FLAME, { tone: 0.4 - age, form: rounded(4), grain: 0.2 });
  if (age < 0.5) canvas.paint(star(7, 17 * swell - 14 * age, 8 - 10 * age), FLAME, { tone: 1.8 - age });
}

/** A flash that throws off stars. */
export function explosion(canvas: TileCanvas, age: number): void {
  if (age < 0.7) {
    const size = wave(0.12 + 0.5 * age);
    canvas.paint(star(8, 22 * size, 10 * size), FLAME);
    canvas.paint(star(8, 13 * size, 6 * size), WHITE, { tone: 1 });
  }
  const spark = placed(star(4, 7 - 3.5 * age, 2.4 - age), { y: -8 - 11 * age });
  canvas.paint(placed(around(6, spark), { turn: age / 6 }), GOLD, { tone: 1 });
}
