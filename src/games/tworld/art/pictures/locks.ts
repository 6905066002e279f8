/** Keys and their doors, chips and their socket. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, field, rounded } from '../drawing/lighting.ts';
import { BLUE, GLINT, GOLD, GREEN, PURPLE, RED, STEEL, WHITE, type Material } from '../drawing/materials.ts';
import {
  around,
  box,
  disc,
  paired,
  path,
  placed,
  square,
  star,
  times,
  traced,
  type VectorShape,
} from '../drawing/shapes.ts';
import { floor } from './grounds.ts';

export interface Lock {
  readonly material: Material;
  /** The shape of the key's bow and of the door's plate. */
  readonly mark: VectorShape;
}

/** The four colours of lock, in the order of their tile codes. */
export const LOCKS: readonly Lock[] = [
  { material: BLUE, mark: disc(24, 24, 13) },
  { material: RED, mark: paired(path('M24 17Q21 10 15 11Q8 13 10 21Q12 28 24 38')) },
  { material: GREEN, mark: [...around(4, disc(17, 17, 6)), ...disc(24, 24, 7)] },
  { material: GOLD, mark: placed(star(5, 17, 8), { y: 1 }) },
];

export function key(canvas: TileCanvas, { material, mark }: Lock): void {
  const metal = { tone: 0.3, relief: 1, sheen: 0.7 };
  canvas.paint(path('M21 22 27 22 27 34 36 34 36 38 30 38 30 41 36 41 36 45 21 45'), material, metal);
  canvas.within({ y: -7 }, () => {
    canvas.paint(mark, material, { tone: 0.3, form: rounded(4), sheen: 0.7, shadow: 2 });
    if (canvas.fine) canvas.paint(placed(mark, { scale: 0.4 }), WHITE, { relief: 1, edge: true });
    else canvas.ink(material === BLUE ? disc(24, 24, 7) : disc(24, 24, 2.6));
  });
}

export function door(canvas: TileCanvas, { material, mark }: Lock): void {
  canvas.slab(material, { tone: -0.1, relief: 2, sheen: 0.5 });
  canvas.detail(square(6), material, { tone: -0.4, form: bevel(-1), sheen: -0.3 });
  canvas.detail([...box(0, 8, 9, 5), ...box(0, 34, 9, 5)], STEEL, { tone: 0.3, form: bevel(1), shadow: 1 });
  if (canvas.depth > 4) {
    canvas.paint(mark, WHITE, { form: bevel(1), edge: true, shadow: 2, sheen: 0.6 });
    canvas.ink([...disc(24, 22.5, 3), ...box(22.6, 23, 2.8, 6.5)]);
  } else {
    canvas.ink(placed(mark, { scale: 1.2 }));
    canvas.paint([...disc(24, 21.6, 3.6), ...box(22, 22, 4, 7)], WHITE);
  }
}

const PINS = around(4, times(3, (pin) => box(14 + 8 * pin, 6, 4, 8)).flat());

export function computerChip(canvas: TileCanvas): void {
  floor(canvas);
  canvas.paint(PINS, GOLD, { relief: 1, edge: true, shadow: 2 });
  canvas.paint(square(11, 2), PURPLE, {
    tone: 0.1,
    relief: 1.4,
    edge: canvas.fine,
    shadow: 2,
    sheen: 0.5,
  });
  canvas.paint(square(18), GOLD, {
    tone: 0.3,
    form: bevel(1),
    edge: canvas.depth === 2,
    shadow: 1,
    sheen: 1,
  });
  if (canvas.depth > 16) canvas.paint(square(19), GLINT, { form: field((x, y) => (x + y) / 32) });
}

export function socket(canvas: TileCanvas): void {
  canvas.slab(canvas.depth > 4 ? PURPLE : STEEL, { tone: -0.3, relief: 2, sheen: 0.6 });
  canvas.ink([...square(10, 2), ...around(4, times(3, (pin) => box(14 + 8 * pin, 4, 4, 8)).flat())]);
  canvas.detail(around(4, times(3, (pin) => box(15 + 8 * pin, 5, 2, 5)).flat()), GOLD);
  canvas.paint(traced(square(17), 2), GOLD, { sheen: 0.8 });
}
