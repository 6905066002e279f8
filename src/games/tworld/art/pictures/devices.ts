/** What is set into the floor and does something. */
import type { Canvas } from '../drawing/canvas.ts';
import { bevel, field, globe, rounded } from '../drawing/lighting.ts';
import {
  BLUE,
  FLAME,
  GLOW,
  GOLD,
  GREEN,
  IRON,
  PURPLE,
  RED,
  STEEL,
  WHITE,
  WOOD,
  type Material,
} from '../drawing/materials.ts';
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
  wave,
  WHOLE,
  type Shape,
} from '../drawing/shapes.ts';
import { floor } from './grounds.ts';

export interface Button {
  readonly material: Material;
  readonly cap: Shape;
  /** A hint of what it works. */
  readonly mark: Shape;
}

export const GREEN_BUTTON: Button = { material: GREEN, cap: square(14, 1), mark: paired(box(18, 19, 4, 10)) };
export const RED_BUTTON: Button = {
  material: RED,
  cap: disc(24, 24, 11),
  mark: [...box(22, 18, 4, 12), ...box(18, 22, 12, 4)],
};
export const BROWN_BUTTON: Button = { material: WOOD, cap: path('M24 11 37 24 24 37 11 24'), mark: disc(24, 24, 3.5) };
export const BLUE_BUTTON: Button = {
  material: BLUE,
  cap: box(10, 17, 28, 14, 7),
  mark: paired(path('M14 24 22 19.5 22 28.5')),
};

export function button(canvas: Canvas, { material, cap, mark }: Button): void {
  floor(canvas);
  canvas.paint(placed(cap, { scale: 1.36 }), IRON, { form: bevel(1), edge: true, shadow: 2, sheen: 0.6 });
  canvas.paint(cap, material, { tone: 0.3, form: rounded(4), edge: true });
  if (canvas.depth > 4) canvas.paint(mark, WHITE, { shadow: 1 });
  else canvas.ink(mark);
}

export function teleport(canvas: Canvas, phase: number): void {
  floor(canvas);
  canvas.paint(disc(24, 24, 22), STEEL, { form: rounded(4), edge: true });
  const swirl = field((x, y) => {
    const distance = Math.hypot(x - 24, y - 24);
    return wave(Math.atan2(y - 24, x - 24) / Math.PI + distance / 14 + phase) * 1.2 + 1 - distance / 11;
  });
  canvas.paint(disc(24, 24, 17), GLOW, { form: swirl, edge: true });
  canvas.detail(around(4, disc(10, 10, 2.6)), PURPLE, { tone: 0.5, form: globe, edge: true });
}

/** Steps that lead up to daylight. */
export function exit(canvas: Canvas, phase: number): void {
  floor(canvas);
  canvas.paint(path('M1 48 1 22Q1 0 24 0Q47 0 47 22L47 48'), GOLD, {
    tone: -0.2,
    form: bevel(2),
    edge: true,
    sheen: 0.5,
  });
  const rays = field(
    (x, y) => 2.1 - Math.hypot(x - 24, y - 28) / 11 + 0.45 * wave(1.6 * Math.atan2(y - 28, x - 24) - phase),
  );
  canvas.paint(path('M8 47 8 22Q8 7 24 7Q40 7 40 22L40 47'), GLOW, { form: rays, edge: true });
  for (let step = 0; step < 3; step++) {
    canvas.paint(box(16 - 4 * step, 33 + 5 * step, 16 + 8 * step, 5), WHITE, {
      tone: -0.3 * step,
      form: bevel(1),
      edge: true,
    });
  }
}

export function bomb(canvas: Canvas, phase: number): void {
  floor(canvas);
  canvas.paint(path('M24 18Q23 8 33 9', 2), WHITE, { edge: true });
  for (const x of [9, 29, 19]) {
    canvas.paint(box(x, x === 19 ? 16 : 18, 10, 26, 3), RED, { form: rounded(5), edge: true, shadow: 2 });
  }
  canvas.paint(box(8, 28, 32, 6, 1), IRON, { tone: -0.4, form: bevel(1), edge: true });
  canvas.paint(placed(star(5, 6.5 + wave(phase), 2.6), { x: 11, y: -15, turn: phase / 5 }), FLAME, { tone: 1 });
  canvas.detail(disc(35, 9, 2), FLAME, { tone: 2 });
}

export function trap(canvas: Canvas): void {
  floor(canvas);
  canvas.paint(path('M14 3 34 3 45 14 45 34 34 45 14 45 3 34 3 14'), WOOD, { form: bevel(2), edge: true, grain: 0.15 });
  canvas.ink(disc(24, 24, 17));
  canvas.paint(around(8, path('M19.5 8 28.5 8 24 18')), STEEL, { tone: 0.7, form: canvas.fine ? bevel(1) : undefined });
}

export function hint(canvas: Canvas): void {
  floor(canvas);
  canvas.paint([...box(7, 5, 34, 32, 8), ...path('M14 35 25 35 12 44')], WHITE, {
    form: rounded(4),
    edge: true,
    shadow: 2,
  });
  const query = [...path('M18 16Q18 11 24 11Q30 11 30 16Q30 19 26 21Q24 22 24 24', 4), ...box(22, 29, 4, 4)];
  if (canvas.depth > 4) canvas.paint(query, BLUE, { tone: -0.3 });
  else canvas.ink(query);
}

export function cloneMachine(canvas: Canvas): void {
  canvas.ink(WHOLE);
  canvas.paint(square(1), IRON, { form: bevel(2), sheen: 0.5, rim: true });
  canvas.paint(around(4, times(3, (stripe) => placed(path('M14 2 18 2 15 7 11 7'), { x: 9 * stripe })).flat()), GOLD);
  canvas.paint(square(9), RED, { tone: -1.6, form: bevel(-1), edge: true });
  canvas.paint([...box(22, 16, 4, 16), ...box(16, 22, 16, 4)], RED);
  for (let corner = 0; corner < 4; corner++) {
    canvas.paint(placed(disc(6, 6, 4.5), { turn: corner / 4 }), RED, { tone: 0.3, form: globe, edge: true });
  }
}

export function thief(canvas: Canvas): void {
  floor(canvas);
  canvas.paint(disc(36, 31, 9, 11), WOOD, { tone: 0.6, form: globe, edge: true, shadow: 2 });
  canvas.paint(path('M5 45Q6 28 21 26Q35 28 36 45'), PURPLE, {
    tone: -0.3,
    form: rounded(6),
    edge: true,
    shadow: 2,
    rim: true,
  });
  canvas.paint(path('M27 2Q8 5 7 21Q8 33 21 33Q34 33 35 21Q35 12 27 8'), PURPLE, {
    form: rounded(6),
    edge: true,
    rim: true,
  });
  canvas.ink(box(11, 15, 21, 13, 6));
  canvas.paint(path('M13 18 20 21 19 24 14 24M30 18 23 21 24 24 29 24'), GOLD, { tone: 1 });
}
