/** The grounds. Each fills its tile and joins up with its like. `phase` runs from 0 to 1 round an animation's loop. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, field, globe, noise, rounded } from '../drawing/lighting.ts';
import { BELT, BLUE, CHASER, EMBERS, FLAME, FLICKER, FOAM, ICE, PEBBLE } from '../drawing/materials.ts';
import { RIPPLES, SLATE, SOIL, STEEL, WATER } from '../drawing/materials.ts';
import {
  around,
  box,
  disc,
  paired,
  path,
  placed,
  SIDE,
  star,
  times,
  traced,
  wave,
  WHOLE,
  type Point,
  type VectorShape,
} from '../drawing/shapes.ts';

export function floor(canvas: TileCanvas): void {
  canvas.ground(slate);
}

function slate(canvas: TileCanvas): void {
  canvas.paint(WHOLE, SLATE, {
    form: canvas.depth > 4 && !canvas.tiny ? bevel(1) : undefined,
    sheen: 0.25,
    grain: 0.1,
  });
  if (canvas.depth <= 4) canvas.paint(box(0, 0, 1, 1), SLATE, { tone: 2 });
  canvas.detail(traced(star(2, 15.5, 15.5), 1), SLATE, { tone: -0.3 });
}

function deeps(canvas: TileCanvas): void {
  const swell = field((x, y) => 0.35 * wave(y / 12 + 0.2 * wave(x / 24)));
  canvas.paint(WHOLE, WATER, canvas.depth > 16 ? { tone: -0.35, form: swell } : {});
}

export function water(canvas: TileCanvas, phase: number): void {
  canvas.ground(deeps);
  const rows = canvas.coarse ? 3 : 4;
  for (let row = 0; row < rows; row++) {
    const ripple = times(25, (step): Point => {
      const along = step / 12 + row / 2 - phase;
      return [2 * step, ((row + 0.45) * SIDE) / rows - 2.2 * wave(along)];
    });
    // In colour the light runs along the ripples.
    const finish = canvas.depth > 4 ? { form: field((x) => x / 24 + row / 2) } : { tone: 1 };
    canvas.paint([{ points: ripple, width: 1.4 }], canvas.depth > 4 ? RIPPLES : WATER, finish);
  }
}

/** A tongue of flame that stands on (x, y), with its tip blown `sway` units aside. */
export function tongue(x: number, y: number, radius: number, height: number, sway: number): VectorShape {
  const belly = y - radius;
  const waist = y - height * 0.55;
  return path(
    `M${x} ${y}Q${x - radius} ${y} ${x - radius} ${belly}Q${x - radius} ${belly - radius * 0.6} ${x - radius / 2 - sway / 3} ${waist}` +
      `Q${x - sway / 2} ${y - height * 0.75} ${x + sway} ${y - height}Q${x + radius / 2} ${y - height * 0.7} ${x + radius * 0.7} ${waist}` +
      `Q${x + radius} ${belly - radius * 0.6} ${x + radius} ${belly}Q${x + radius} ${y} ${x} ${y}`,
  );
}

function embers(canvas: TileCanvas): void {
  canvas.paint(WHOLE, EMBERS, {
    form: field((x, y) => -0.1 - Math.hypot(x - 24, y - 36) / (canvas.depth > 16 ? 17 : 26)),
    rim: false,
    grain: 0.1,
  });
}

export function fire(canvas: TileCanvas, phase: number): void {
  canvas.ground(embers);
  const flames = (size: number): VectorShape =>
    [-1, 1, 0].flatMap((side) => {
      const beat = phase + side / 3;
      const height = (side ? 33 : 42) + 3 * wave(beat + 0.25);
      const x = 24 + side * (6 + 8 * size);
      return tongue(x, 44 + 2 * size, (side ? 8 : 12) * size, height * size, 3 * wave(beat) + 3 * side);
    });
  canvas.paint(flames(1), canvas.depth > 16 ? EMBERS : FLAME, { tone: canvas.depth > 16 ? 0 : -1, sheen: -0.3 });
  if (canvas.depth > 16)
    canvas.paint(flames(0.8), FLICKER, { form: field((x, y) => (0.6 * Math.abs(x - 24) - y) / 20) });
  else canvas.paint(flames(0.75), FLAME);
  canvas.paint(flames(0.5), FLAME, { tone: canvas.depth > 16 ? 1.4 : 1, sheen: -0.3 });
  canvas.detail(tongue(24, 45, 3.5, 11, wave(phase)), FLAME, { tone: 2 });
  canvas.detail([...disc(12, 16 - 14 * phase, 1), ...disc(36, 16 - 14 * ((phase + 0.5) % 1), 1)], FLAME, { tone: 1 });
}

export function ice(canvas: TileCanvas): void {
  canvas.paint(WHOLE, ICE, canvas.depth > 16 ? { form: field((x, y) => 0.25 * wave((x + y) / 48)), grain: 0.05 } : {});
  canvas.paint(path('M6 22 22 6M24 42 42 24', 2.5), ICE, { tone: 1.4 });
  canvas.detail(path('M11 24 19 16M34 38 41 31', 1), ICE, { tone: 1.4 });
  canvas.paint(path('M0 47.5 47.5 47.5 47.5 0', 1), ICE, { tone: -0.7 });
}

/** An ice corner, which is walled to the north and west before it is turned. */
export function iceCorner(canvas: TileCanvas, turn: number): void {
  ice(canvas);
  canvas.within({ turn }, () => {
    const bank = path('M0 0 48 0 48 7 38 7Q7 7 7 38L7 48 0 48');
    canvas.paint(bank, canvas.depth > 4 ? BLUE : SLATE, {
      tone: -0.3,
      form: bevel(2),
      edge: true,
      shadow: 2,
      rim: false,
    });
    canvas.paint(path('M48 3.5 36 3.5Q3.5 3.5 3.5 36L3.5 48', 1.5), FOAM, { tone: 1 });
  });
}

/** A force floor, which points north before it is turned. */
export function forceFloor(canvas: TileCanvas, turn: number, phase: number): void {
  canvas.paint(WHOLE, BELT, { tone: -1 });
  const [east, north] = [wave(turn), wave(turn + 0.25)];
  // Bands of the chevrons' own shape run through them.
  const chase = field((x, y) => (east * x - north * y + 0.72 * Math.abs(north * (x - 24) + east * (y - 24))) / 24);
  const [stuff, finish] = canvas.depth > 4 ? [CHASER, { form: chase, shadow: 2 }] : [BELT, { tone: 0.8 }];
  canvas.within({ turn }, () => {
    for (let row = -1; row < 3; row++) {
      const y = 24 * (row - phase) + 2;
      canvas.paint(placed(path('M24 0 42 13 42 22 24 9 6 22 6 13'), { y }), stuff, finish);
      canvas.paint(placed(path('M7 13 24 1 41 13', 1.5), { y }), BELT, { tone: 1.7 });
    }
    canvas.paint(paired(box(0, 0, 2, 48)), STEEL, { tone: -0.4 });
  });
}

export function randomForceFloor(canvas: TileCanvas, phase: number): void {
  canvas.paint(WHOLE, BELT, { tone: -1, relief: 1 });
  const arrow = [...placed(path('M24 2 31.5 11 16.5 11'), { y: 0.5 - 1.5 * wave(phase) }), ...box(22, 9, 4, 15)];
  const outward = field((x, y) => Math.hypot(x - 24, y - 24) / 16);
  if (canvas.depth > 4) canvas.paint(around(4, arrow), CHASER, { form: outward, shadow: 2 });
  else canvas.paint(around(4, arrow), BELT, { tone: 0.8 });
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

export function dirt(canvas: TileCanvas): void {
  canvas.paint(WHOLE, SOIL, { tone: -0.45, grain: 0.3 });
  strewn(canvas.fine ? 4 : 3, (x, y, chance) => {
    canvas.detail(disc(x, y, 5.5 + chance, 3.6), SOIL, { tone: -0.15, form: rounded(4), grain: 0.25 });
    canvas.paint(disc(x + 3 * chance, y + 2, 2 + chance, 1), SOIL, { tone: canvas.fine ? -1.4 : 1 });
  });
}

export function gravel(canvas: TileCanvas): void {
  canvas.paint(WHOLE, PEBBLE, { tone: canvas.depth > 4 ? -1.3 : -2, grain: 0.4 });
  strewn(canvas.fine ? 5 : 4, (x, y, chance) => {
    canvas.paint(disc(x, y, 3.8 + chance, 3.2), PEBBLE, {
      tone: 0.2 + 0.4 * chance,
      form: globe,
      shadow: 1.3,
      rim: false,
    });
  });
}
