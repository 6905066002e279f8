/** Keys and their doors, chips and their socket. */
import type { Canvas } from '../drawing/canvas.ts';
import { bevel, rounded } from '../drawing/lighting.ts';
import { BLUE, GOLD, GREEN, IRON, PURPLE, RED, STEEL, WHITE, type Material } from '../drawing/materials.ts';
import { around, box, disc, path, placed, square, times, WHOLE, type Shape } from '../drawing/shapes.ts';
import { floor } from './grounds.ts';

export interface Lock {
  readonly material: Material;
  /** The shape of the key's bow and of the door's plate. */
  readonly mark: Shape;
}

/** In the order of their codes. */
export const LOCKS: readonly Lock[] = [
  { material: BLUE, mark: disc(24, 24, 12) },
  { material: RED, mark: path('M24 9 39 35 9 35') },
  { material: GREEN, mark: [...box(18, 11, 12, 26), ...box(11, 18, 26, 12)] },
  { material: GOLD, mark: path('M24 10 38 24 24 38 10 24') },
];

export function key(canvas: Canvas, { material, mark }: Lock): void {
  const blade = path('M21 24 27 24 27 32 36 32 36 36 31 36 31 40 36 40 36 45 21 45');
  canvas.paint([...placed(mark, { y: -7 }), ...blade], material, { tone: 0.3, form: bevel(1.4), sheen: 0.5 });
  canvas.ink(disc(24, material === RED ? 20 : 17, 3.6));
}

export function door(canvas: Canvas, { material, mark }: Lock): void {
  canvas.ink(WHOLE);
  canvas.paint(square(1, 3), material, { tone: -0.1, form: bevel(3), sheen: 0.5 });
  canvas.detail(around(4, disc(8, 8, 2)), STEEL, { tone: 0.5, form: rounded(2), shadow: 1 });
  if (canvas.depth > 4) {
    canvas.paint(placed(mark, { scale: 1.1 }), WHITE, { form: bevel(1), edge: true, shadow: 2, sheen: 0.5 });
    canvas.ink([...disc(24, 22.5, 3.4), ...path('M23 23 25 23 27 31 21 31')]);
  } else {
    canvas.ink(placed(mark, { scale: 1.2 }));
    canvas.paint([...disc(24, 22.5, 3.4), ...box(22, 23, 4, 8)], WHITE);
  }
}

const PINS = around(4, times(3, (pin) => box(14 + 8 * pin, 6, 4, 8)).flat());

export function computerChip(canvas: Canvas): void {
  floor(canvas);
  canvas.paint(PINS, GOLD, { form: canvas.fine ? bevel(1) : undefined, edge: true, shadow: 2 });
  canvas.paint(square(11, 2), PURPLE, { form: bevel(1.4), edge: canvas.fine, shadow: 2, sheen: 0.5 });
  canvas.paint(square(18), GOLD, { tone: 0.3, form: bevel(1), edge: canvas.depth === 2, shadow: 1, sheen: 1 });
}

export function socket(canvas: Canvas): void {
  canvas.ink(WHOLE);
  canvas.paint(square(1), PURPLE, { tone: -0.4, form: bevel(2), sheen: 0.4, rim: true });
  canvas.paint(PINS, GOLD, { edge: true });
  canvas.paint(square(12), IRON, { tone: -1, form: bevel(-2), edge: true, rim: true });
  canvas.ink(square(16));
}
