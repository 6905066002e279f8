/** The player: a small robot with a monitor for a head. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, globe, rounded } from '../drawing/lighting.ts';
import { FOAM, GLOW, INK, IRON, ORANGE, RED, STEEL, WATER, WHITE, type Material } from '../drawing/materials.ts';
import { box, disc, paired, path, traced, wave, type VectorShape } from '../drawing/shapes.ts';
import type { Pose } from './monsters.ts';

const CALM = paired(box(18, 14.5, 4, 5.5, 1));
const STRAINING = paired(path('M17 15 21 18 17 21', 2));
const GLAD = paired(path('M16 20 19 15 22 20', 2));
const DEAD = paired(path('M16 15 21 21M21 15 16 21', 1.6));

function aerial(canvas: TileCanvas, x: number): void {
  canvas.paint(box(x - 1, 4, 2, 6), STEEL);
  canvas.paint(disc(x, 4, 3), RED, { tone: 0.4, form: globe });
}

function casing(canvas: TileCanvas, shape: VectorShape, shell: Material): void {
  canvas.paint(shape, shell, { form: rounded(5), edge: true, shadow: 2 });
}

function headOn(canvas: TileCanvas, face: VectorShape | undefined, shell = WHITE): void {
  aerial(canvas, 24);
  canvas.paint(paired(box(7, 14, 4, 9, 1.5)), ORANGE, { form: rounded(2) });
  casing(canvas, box(10, 8, 28, 21, 6), shell);
  if (face) {
    canvas.paint(box(14, 12, 20, 13, 3), INK, { tone: -1.2, sheen: 0.8 });
    canvas.paint(face, GLOW, { tone: 1.2 });
    if (face === CALM) canvas.detail(path('M21 22.5 23 23.5 25 23.5 27 22.5', 1), GLOW, { tone: 1.2 });
  } else {
    canvas.detail(box(15, 12, 18, 13, 3), WHITE, { tone: -0.6, form: bevel(1) });
    canvas.paint(path('M19 15 19 22M24 15 24 22M29 15 29 22', 2), WHITE, { tone: -2 });
  }
}

function headWest(canvas: TileCanvas): void {
  aerial(canvas, 27);
  casing(canvas, path('M14 8 28 8Q37 10 37 18Q37 27 28 29L14 29Q9 29 9 24L9 13Q9 8 14 8'), WHITE);
  canvas.paint(box(11, 12, 12, 13, 3), INK, { tone: -1.2, sheen: 0.8 });
  canvas.paint(box(13, 14, 4, 6, 1), GLOW, { tone: 1.2 });
  canvas.paint(disc(30, 19, 3.6), ORANGE, { form: globe, edge: !canvas.coarse || canvas.depth === 2 });
}

function head(canvas: TileCanvas, { x, y }: Pose, face: VectorShape = CALM): void {
  if (x) headWest(canvas);
  else headOn(canvas, y > 0 ? face : undefined);
}

function limb(canvas: TileCanvas, shape: VectorShape, material: Material): void {
  canvas.paint(shape, material, { tone: 0.2, form: rounded(3), edge: !canvas.coarse || canvas.depth === 2 });
}

/** The robot's body. `hands` is how far down the tile its hands are held. */
function bodyOn(canvas: TileCanvas, swing: number, hands: number): void {
  for (const side of [-1, 1]) limb(canvas, box(20 + 5 * side, 39 + Math.min(0, side * swing), 8, 7, 2), WHITE);
  limb(canvas, box(15, 27, 18, 13, 4), ORANGE);
  canvas.detail(box(20, 32, 8, 5, 1), STEEL, { tone: 0.6, form: bevel(1), shadow: 1 });
  for (const side of [-1, 1]) {
    const [x, y] = [24 + side * (hands < 30 ? 19 : 13), hands + side * swing];
    canvas.paint(path(`M${24 + 9 * side} 31 ${x} ${y}`, 3), ORANGE);
    limb(canvas, disc(x, y, 3.4), WHITE);
  }
}

function bodyWest(canvas: TileCanvas, swing: number, pushing: boolean): void {
  const stride = pushing ? 5 : 0;
  limb(canvas, box(21 + stride + 2 * swing, 40, 10, 6, 2), STEEL);
  limb(canvas, box(30, 29, 7, 9, 2), STEEL);
  limb(canvas, box(16, 27, 16, 13, 4), ORANGE);
  limb(canvas, box(17 + stride - 2 * swing, 40, 10, 6, 2), WHITE);
  if (pushing) limb(canvas, path('M24 33 7 33', 4), ORANGE);
  limb(canvas, pushing ? box(2, 28, 5, 10, 2) : disc(24 + 2 * swing, 35, 3.4), WHITE);
}

export function player(canvas: TileCanvas, pose: Pose, pushing: boolean): void {
  const swing = 3 * wave(pose.phase);
  canvas.within({ flip: pose.x > 0 }, () => {
    if (pose.x) bodyWest(canvas, swing, pushing);
    else bodyOn(canvas, swing, pushing ? 26 + 14 * pose.y : 36);
    canvas.within(pushing ? { x: -2 * Math.abs(pose.x), y: 1 } : {}, () =>
      head(canvas, pose, pushing ? STRAINING : CALM),
    );
  });
}

export function cheeringPlayer(canvas: TileCanvas): void {
  bodyOn(canvas, 0, 22);
  headOn(canvas, GLAD);
}

export function swimmingPlayer(canvas: TileCanvas, pose: Pose): void {
  canvas.paint(disc(24, 34, 21, 10), WATER, { tone: 0.4 });
  canvas.paint(traced(disc(24, 34, 20, 9), 2), FOAM, { tone: 1 });
  canvas.within({ flip: pose.x > 0, y: 7 }, () => head(canvas, pose));
}

/** Only the aerial is still above water. */
export function drownedPlayer(canvas: TileCanvas): void {
  canvas.paint(disc(24, 31, 20, 12), WATER, { tone: canvas.depth > 4 ? -1 : -2 });
  canvas.paint([...traced(disc(24, 31, 20, 12), 2), ...traced(disc(24, 31, 10, 5), 2)], FOAM, { tone: 1 });
  canvas.within({ scale: 1.8, y: 26 }, () => aerial(canvas, 24));
  canvas.paint([...disc(11, 12, 3), ...disc(37, 9, 3.6)], FOAM, { form: globe, edge: true });
}

export function burntPlayer(canvas: TileCanvas): void {
  canvas.paint(path('M5 46Q24 28 43 46'), IRON, { tone: -0.8, form: rounded(4), edge: true, grain: 0.4 });
  canvas.within({ y: 12, turn: canvas.fine ? 0.03 : 0 }, () => headOn(canvas, DEAD, canvas.fine ? IRON : STEEL));
  canvas.detail(path('M13 15Q9 11 13 8Q16 5 13 2', 2), STEEL, { form: bevel(1) });
}
