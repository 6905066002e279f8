/** The four kinds of footwear, each with an outline of its own. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, rounded } from '../drawing/lighting.ts';
import { BLUE, FLAME, GLOW, GOLD, GREEN, INK, RED, STEEL, WHITE, type Material } from '../drawing/materials.ts';
import { box, disc, path, placed } from '../drawing/shapes.ts';
import { tongue } from './grounds.ts';

export function flippers(canvas: TileCanvas): void {
  canvas.within({ turn: -0.125 }, () => {
    canvas.paint(path('M17 16 31 16Q33 28 40 41Q34 40 32 45Q27 42 24 47Q21 42 16 45Q14 40 8 41Q15 28 17 16'), GLOW, {
      tone: 0.6,
      form: bevel(1),
      sheen: 0.6,
    });
    canvas.paint(path('M21 26 17 42M24 26 24 44M27 26 31 42', 1.2), canvas.depth > 4 ? BLUE : INK, { tone: -0.4 });
    canvas.paint(box(16, -1, 16, 28, 8), BLUE, { tone: 0.1, form: rounded(5), edge: true });
    canvas.ink(disc(24, 9, 4, 6));
  });
}

function boot(canvas: TileCanvas, material: Material, cuff: Material): void {
  const upper = path('M10 7 27 7 27 19Q30 23 36 24Q43 26 42 35L9 35Q8 28 10 22');
  canvas.paint(upper, material, { tone: 0.2, form: rounded(6), sheen: 0.5 });
  canvas.detail(path('M30 27Q35 26 38 30', 1.4), material, { tone: 1.6 });
  canvas.paint(box(8, 4, 21, 6, 2), cuff, { form: bevel(1), edge: true });
}

export function fireBoots(canvas: TileCanvas): void {
  canvas.within({ y: 3 }, () => {
    boot(canvas, RED, GOLD);
    canvas.paint(path('M8 35 43 35 43 41 24 41 22 38 19 38 19 41 8 41'), GOLD, { form: bevel(1), edge: true });
    if (canvas.depth > 2) canvas.paint(tongue(19, 32, 5.5, 19, 2), FLAME, { tone: 1.2 });
    else canvas.ink(tongue(19, 32, 5.5, 19, 2));
  });
}

export function skates(canvas: TileCanvas): void {
  canvas.paint(path('M6 43 38 43Q44 43 44 38M14 35 14 42M34 35 34 42', 3), GLOW, { tone: 1.2 });
  boot(canvas, WHITE, GLOW);
  canvas.ink(path('M21 14 27 14M21 19 27 19M25 25 29 22', 1.4));
}

export function suctionBoots(canvas: TileCanvas): void {
  canvas.within({ y: -2 }, () => boot(canvas, GREEN, STEEL));
  for (const x of [0, 21]) {
    const cup = path('M12 33 17 33 17 36Q22 37 22 42L24 42 24 45 5 45 5 42 7 42Q7 37 12 36');
    canvas.paint(placed(cup, { x }), RED, { tone: 0.2, form: rounded(3), edge: true });
  }
}
