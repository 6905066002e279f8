/** The parts that the buildings of the landscapes share. */
import type { Canvas, Paint } from '../../canvas.ts';
import { tone, WALL, type Ramp } from '../../tones.ts';
import { dice, glaze, type Bounds } from './brushes.ts';

/** A small column, lit from the left. `light` is the shade of its brightest side. */
export function column(canvas: Canvas, x: number, top: number, foot: number, width: number, light: number): void {
  canvas.rect(x, top, width, foot - top, (at) => tone(WALL, light - Math.floor((2.6 * (at - x)) / width)));
  canvas.rect(x - 1, top, width + 2, 1, tone(WALL, light));
  canvas.rect(x, top + 1, width, 0.6, tone(WALL, light - 2));
}

/** Courses of blocks over a ramp, as darker joints. */
export function courses(
  canvas: Canvas,
  ramp: Ramp,
  [left, top, right, bottom]: Bounds,
  height: number,
  width: number,
): void {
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
