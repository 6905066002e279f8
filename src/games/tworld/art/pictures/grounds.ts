/** What is walked on. Each fills its tile and joins up with its like. `phase` runs from 0 to 1 round a loop. */
import type { Canvas } from '../drawing/canvas.ts';
import { bevel, field, globe, noise, rounded } from '../drawing/lighting.ts';
import { BELT, BLUE, EMBERS, FLAME, FOAM, GOLD, ICE, IRON, PEBBLE, SLATE, SOIL, WATER } from '../drawing/materials.ts';
import { around, box, disc, paired, path, placed, square, times, wave, WHOLE, type Shape } from '../drawing/shapes.ts';

export function floor(canvas: Canvas): void {
  if (canvas.depth <= 4) {
    canvas.paint(WHOLE, SLATE);
    canvas.paint(box(0, 0, 1, 1), SLATE, { tone: 2 });
  } else canvas.paint(WHOLE, SLATE, { form: bevel(1), sheen: 0.25, grain: 0.08 });
}

export function water(canvas: Canvas, phase: number): void {
  const swell = field((x, y) => 0.35 * wave(y / 24 + 0.12 * wave(x / 24 - phase)) + 0.1 * wave((x + y) / 48 + phase));
  canvas.paint(WHOLE, WATER, canvas.depth > 16 ? { tone: -0.4, form: swell } : {});
  for (let row = 0; row < 4; row++) {
    const x = (row % 2 ? 26 : 4) + 2 * wave(phase + row / 4);
    const y = 5 + 12 * row;
    const crest = path(`M${x} ${y + 3}Q${x + 6} ${y + 3} ${x + 9} ${y - 1}Q${x + 12} ${y + 3} ${x + 18} ${y + 3}`, 1.6);
    canvas.paint(crest, WATER, { tone: 1.1, shadow: 2 });
  }
}

/** A tongue of flame that stands on (x, y), with its tip blown `sway` units aside. */
export function tongue(x: number, y: number, radius: number, height: number, sway: number): Shape {
  const belly = y - radius;
  const waist = y - height * 0.55;
  return path(
    `M${x} ${y}Q${x - radius} ${y} ${x - radius} ${belly}Q${x - radius} ${belly - radius * 0.6} ${x - radius / 2 - sway / 3} ${waist}` +
      `Q${x - sway / 2} ${y - height * 0.75} ${x + sway} ${y - height}Q${x + radius / 2} ${y - height * 0.7} ${x + radius * 0.7} ${waist}` +
      `Q${x + radius} ${belly - radius * 0.6} ${x + radius} ${belly}Q${x + radius} ${y} ${x} ${y}`,
  );
}

export function fire(canvas: Canvas, phase: number): void {
  canvas.paint(WHOLE, EMBERS, { form: field((x, y) => -0.7 - Math.hypot(x - 24, y - 32) / 28) });
  const flames = (size: number): Shape =>
    [-1, 1, 0].flatMap((side) => {
      const beat = phase + side / 3;
      const height = (side ? 30 : 42) + 3 * wave(beat + 0.25);
      return tongue(
        24 + side * (5 + 8 * size),
        44 + 2 * size,
        (side ? 8 : 12) * size,
        height * size,
        3 * wave(beat) + 3 * side,
      );
    });
  canvas.paint(flames(1), FLAME, { tone: -1, sheen: -0.3, rim: canvas.depth === 2 });
  canvas.paint(flames(0.75), FLAME, { sheen: -0.3 });
  canvas.paint(flames(0.5), FLAME, { tone: 1, sheen: -0.3 });
  canvas.detail(tongue(24, 45, 3.5, 11, wave(phase)), FLAME, { tone: 2 });
}

export function ice(canvas: Canvas): void {
  canvas.paint(WHOLE, ICE, canvas.depth > 16 ? { form: field((x, y) => 0.25 * wave((x + y) / 48)), grain: 0.05 } : {});
  canvas.paint(path('M6 22 22 6M24 42 42 24', 2.5), ICE, { tone: 1.4 });
  canvas.detail(path('M11 24 19 16M34 38 41 31', 1), ICE, { tone: 1.4 });
  canvas.paint(path('M0 47.5 47.5 47.5 47.5 0', 1), ICE, { tone: -0.7 });
}

/** Walled to the north and west before it is turned. */
export function iceCorner(canvas: Canvas, turn: number): void {
  ice(canvas);
  canvas.within({ turn }, () => {
    const bank = path('M0 0 48 0 48 6 36 6Q6 6 6 36L6 48 0 48');
    canvas.paint(bank, canvas.depth > 4 ? BLUE : SLATE, { tone: -0.3, form: bevel(2), edge: true, shadow: 2 });
    canvas.paint(path('M46 3 34 3Q3 3 3 34L3 46', 1.5), FOAM, { tone: 1 });
  });
}

/** Points north before it is turned. */
export function forceFloor(canvas: Canvas, turn: number, phase: number): void {
  canvas.paint(WHOLE, BELT, { tone: -1 });
  canvas.within({ turn }, () => {
    for (let row = -1; row < 3; row++) {
      const y = 24 * (row - phase) + 2;
      canvas.paint(placed(path('M24 0 42 13 42 22 24 9 6 22 6 13'), { y }), BELT, { tone: 0.8, shadow: 2 });
      canvas.paint(placed(path('M7 13 24 1 41 13', 1.5), { y }), BELT, { tone: 1.7 });
    }
    canvas.paint(paired(box(0, 0, 2, 48)), IRON);
  });
}

export function randomForceFloor(canvas: Canvas, phase: number): void {
  canvas.paint(WHOLE, BELT, { tone: -1, form: canvas.fine ? bevel(1) : undefined });
  const arrow = placed(path('M24 4 34 14 28 14 28 20 20 20 20 14 14 14'), { y: -1.5 * wave(phase) });
  canvas.paint(around(4, arrow), BELT, { tone: 1.1, form: canvas.fine ? bevel(1) : undefined, shadow: 2 });
  canvas.paint(square(22), GOLD);
}

/** Things strewn evenly but not in rows, `count` to a side. */
function strewn(count: number, draw: (x: number, y: number, chance: number) => void): void {
  const step = 48 / count;
  times(count * count, (index) => {
    const [column, row] = [index % count, Math.floor(index / count)];
    const x = (column + (row % 2 ? 0.65 : 0.35) + 0.15 * noise(index, 1)) * step;
    draw(x, (row + 0.5 + 0.22 * noise(index, 2)) * step, noise(index, 3));
  });
}

export function dirt(canvas: Canvas): void {
  canvas.paint(WHOLE, SOIL, { tone: -0.4, grain: 0.3 });
  strewn(4, (x, y, chance) => {
    canvas.paint(disc(x, y, 3 + chance, 1.8), SOIL, { tone: chance > 0 ? 0.6 : -1.4, form: rounded(2), shadow: 1 });
  });
}

export function gravel(canvas: Canvas): void {
  canvas.paint(WHOLE, PEBBLE, { tone: -1.3, grain: 0.4 });
  strewn(canvas.fine ? 5 : 4, (x, y, chance) => {
    canvas.paint(disc(x, y, 3.8 + chance, 3.2), PEBBLE, { tone: 0.4 * chance, form: globe, shadow: 1.3 });
  });
}
