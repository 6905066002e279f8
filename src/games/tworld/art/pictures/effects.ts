/** What Lynx shows where something has died. `age` runs from 0 to 1. */
import type { Canvas } from '../drawing/canvas.ts';
import { globe } from '../drawing/lighting.ts';
import { FLAME, FOAM, GOLD, STEEL, WHITE } from '../drawing/materials.ts';
import { around, disc, placed, polar, star, traced, wave } from '../drawing/shapes.ts';

export function splash(canvas: Canvas, age: number): void {
  const height = wave(0.1 + 0.4 * age);
  canvas.paint(traced(disc(24, 32, 9 + 12 * age, 5 + 7 * age), 4 - 3 * age), FOAM, { tone: 1 });
  for (let drop = -2; drop <= 2; drop++) {
    const size = 4.5 - 2.5 * age;
    canvas.paint(
      disc(24 + drop * (3 + 6 * age), 32 - height * (25 - 2.5 * drop * drop), size * 0.8, size * 1.2),
      FOAM,
      { tone: 0.8, form: globe },
    );
  }
}

/** A ball of fire that breaks up into smoke. */
export function blast(canvas: Canvas, age: number): void {
  const swell = wave(0.1 + 0.36 * age);
  for (let puff = 0; puff < 7; puff++) {
    const [x, y] = polar(puff / 7 + age / 12, 7 + 11 * age);
    canvas.paint(disc(x, y, 9.5 * swell), age < 0.6 ? FLAME : STEEL, { tone: 0.6 - age, form: globe });
  }
  if (age < 0.6) canvas.paint(star(7, 19 * swell - 14 * age, 9 - 10 * age), FLAME, { tone: 1.7 - age });
}

/** A flash that throws off stars. */
export function explosion(canvas: Canvas, age: number): void {
  if (age < 0.7) {
    const size = wave(0.12 + 0.5 * age);
    canvas.paint(star(8, 22 * size, 10 * size), GOLD);
    canvas.paint(star(8, 13 * size, 6 * size), WHITE, { tone: 1 });
  }
  const spark = placed(star(4, 7 - 3.5 * age, 2.4 - age), { y: -8 - 11 * age });
  canvas.paint(placed(around(6, spark), { turn: age / 6 }), GOLD, { tone: 1, edge: true });
}
