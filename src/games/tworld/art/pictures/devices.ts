/** The devices that are set into the floor, such as buttons and traps. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, field, rounded } from '../drawing/lighting.ts';
import {
  BLUE,
  FLAME,
  GLOW,
  GOLD,
  GREEN,
  INK,
  IRON,
  PURPLE,
  RED,
  RIPPLES,
  STEEL,
  VORTEX,
  WATER,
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
  traced,
  wave,
  type VectorShape,
} from '../drawing/shapes.ts';
import { floor } from './grounds.ts';

export interface Button {
  readonly material: Material;
  readonly cap: VectorShape;
  /** The symbol on a button, which hints at what the button works. */
  readonly mark: VectorShape;
}

export const GREEN_BUTTON: Button = { material: GREEN, cap: square(14, 1), mark: paired(box(18, 19, 4, 10)) };
export const RED_BUTTON: Button = {
  material: RED,
  cap: disc(24, 24, 11),
  mark: traced(disc(24, 24, 5), 2),
};
export const BROWN_BUTTON: Button = { material: WOOD, cap: path('M24 11 37 24 24 37 11 24'), mark: star(4, 7, 2.8) };
export const BLUE_BUTTON: Button = {
  material: BLUE,
  cap: box(10, 17, 28, 14, 7),
  mark: paired(path('M14 24 22 19.5 22 28.5')),
};

export function button(canvas: TileCanvas, { material, cap, mark }: Button): void {
  floor(canvas);
  if (canvas.depth > 4) {
    canvas.paint(placed(cap, { scale: 1.36 }), IRON, { form: bevel(1), edge: true, shadow: 2, sheen: 0.6 });
    canvas.paint(cap, material, { tone: 0.3, form: rounded(4), edge: true });
    canvas.paint(mark, WHITE, { shadow: 1 });
  } else {
    canvas.paint(placed(cap, { scale: 1.2, x: 2, y: 2.4 }), WHITE, { tone: -1 });
    canvas.paint(placed(cap, { scale: 1.2 }), material, { edge: true });
    canvas.ink(placed(mark, { scale: 1.2 }));
  }
}

export function teleport(canvas: TileCanvas, phase: number): void {
  floor(canvas);
  canvas.paint(disc(24, 24, 22), STEEL, { form: rounded(4), edge: true });
  const swirl = field((x, y) => {
    const distance = Math.hypot(x - 24, y - 24);
    return wave(Math.atan2(y - 24, x - 24) / Math.PI + distance / 14 + phase) * 1.2 + 1 - distance / 11;
  });
  canvas.paint(disc(24, 24, 17), VORTEX, { form: swirl, edge: true, rim: false });
  canvas.detail(around(4, disc(10, 10, 2.6)), GLOW, { tone: 1, edge: true });
}

/** Steps that lead up to daylight. */
export function exit(canvas: TileCanvas, phase: number): void {
  floor(canvas);
  canvas.paint(path('M1 48 1 22Q1 0 24 0Q47 0 47 22L47 48'), GOLD, { form: bevel(2), edge: true, sheen: 0.5 });
  canvas.detail(path('M14 3 17 9M34 3 31 9M3 14 9 17M45 14 39 17M1 27.5 47 27.5M1 37.5 47 37.5', 1), GOLD, {
    tone: -1.4,
  });
  const rays = field((x, y) => {
    const ray = wave((Math.atan2(y - 29, x - 24) * 4) / Math.PI - phase);
    return 1.5 - Math.hypot(x - 24, y - 29) / 15 + 2 * Math.sign(ray);
  });
  const wheel = field((x, y) => (Math.atan2(y - 29, x - 24) * 4) / Math.PI + phase);
  const [sky, form] = canvas.depth > 4 ? [RIPPLES, wheel] : [WATER, rays];
  canvas.paint(path('M8 47 8 22Q8 7 24 7Q40 7 40 22L40 47'), sky, { form, edge: true, rim: false });
  canvas.paint(disc(24, 30, 7), FLAME, { tone: 1.4, sheen: 0.6 });
  for (let step = 0; step < 3; step++) {
    const tread = box(16 - 4 * step, 33.6 + 4.8 * step, 16 + 8 * step, 4.8);
    canvas.paint(tread, WHITE, { tone: -0.3 * step, form: bevel(1), edge: true });
  }
}

export function bomb(canvas: TileCanvas, phase: number): void {
  floor(canvas);
  canvas.within({ turn: canvas.fine ? -0.06 : 0 }, () => {
    canvas.paint(path('M24 15Q24 6 34 8', 2), WHITE, { edge: true });
    for (const x of [10, 30, 20]) {
      canvas.paint(box(x, x === 20 ? 13 : 15, 8, 29, 2), RED, {
        form: rounded(4),
        edge: true,
        shadow: 2,
      });
    }
    canvas.paint(box(9, 27, 30, 4), canvas.fine ? IRON : INK, {
      tone: -0.4,
      form: bevel(1),
      edge: canvas.fine,
      rim: false,
    });
    canvas.paint(placed(star(5, 6.5 + wave(phase), 2.8), { x: 13, y: -14, turn: phase / 5 }), FLAME, { tone: 1 });
    canvas.detail(disc(37, 10, 2), FLAME, { tone: 2 });
  });
}

export function trap(canvas: TileCanvas): void {
  floor(canvas);
  canvas.paint(path('M14 3 34 3 45 14 45 34 34 45 14 45 3 34 3 14'), WOOD, { form: bevel(2), edge: true, grain: 0.15 });
  canvas.ink(disc(24, 24, 17));
  canvas.paint(around(canvas.fine ? 12 : 8, path('M20.5 8 27.5 8 24 16')), STEEL, {
    tone: 0.7,
    relief: 1,
  });
}

export function hint(canvas: TileCanvas): void {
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

export function cloneMachine(canvas: TileCanvas): void {
  canvas.slab(IRON, { tone: -0.3, relief: 2, sheen: 0.5 });
  canvas.paint(square(7, 5), RED, { tone: -1.9, edge: true, sheen: -0.4 });
  canvas.paint([...traced(disc(24, 24, 11), 2), ...disc(24, 24, 4)], RED, { sheen: 0.5 });
  for (let corner = 0; corner < 4; corner++) {
    canvas.paint(placed(box(1, 1, 9, 9, 2), { turn: corner / 4 }), RED, { tone: 0.2, form: rounded(3), edge: true });
  }
}

export function thief(canvas: TileCanvas): void {
  const cloth = { tone: 0.1, form: rounded(6), edge: true, shadow: 2 };
  floor(canvas);
  canvas.paint([...disc(37, 33, 9, 11), ...path('M32 16 42 17 37 25')], WOOD, { ...cloth, tone: 0.7 });
  canvas.paint(path('M4 45Q5 28 20 26Q33 28 34 45L27 43 19 46 11 43'), PURPLE, { ...cloth, tone: -0.3 });
  canvas.paint(path('M29 3Q7 2 6 21Q7 33 20 33Q33 33 34 21Q34 12 26 8'), PURPLE, cloth);
  canvas.ink(box(10, 15, 20, 14, 6));
  canvas.paint(path('M12 18 19 21 18 24 13 24M28 18 21 21 22 24 27 24'), GOLD, { tone: 1 });
  canvas.detail(disc(31, 35, 3), WHITE, cloth);
}
