/** The nine monsters. Those seen from above are drawn facing north and turned. */
import type { Canvas } from '../drawing/canvas.ts';
import { bevel, globe, rounded } from '../drawing/lighting.ts';
import { BLUE, FLAME, GOLD, GREEN, IRON, ORANGE, PINK, PURPLE, RED, STEEL, TEAL, WHITE } from '../drawing/materials.ts';
import { box, disc, paired, path, placed, times, wave } from '../drawing/shapes.ts';
import { tongue } from './grounds.ts';

export interface Pose {
  /** The facing, in turns clockwise from north, and as a step across and down. */
  readonly turn: number;
  readonly x: number;
  readonly y: number;
  /** How far through a step it is, from 0 to 1. */
  readonly phase: number;
}

function eye(canvas: Canvas, x: number, y: number, radius: number, look: Pose): void {
  canvas.paint(disc(x, y, radius), WHITE, { tone: 0.6, form: rounded(3), edge: true });
  canvas.ink(disc(x + look.x * radius * 0.45, y + look.y * radius * 0.45, radius * 0.52));
}

export function bug(canvas: Canvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    for (const flip of [false, true]) {
      const swing = (flip ? 3 : -3) * wave(phase);
      const legs = path(
        `M16 22 8 ${19 + swing} 5 ${13 + swing}M14 29 4 ${29 - swing}M16 35 8 ${38 + swing} 6 ${43 + swing / 2}`,
        2.4,
      );
      canvas.paint(placed(legs, { flip }), ORANGE);
    }
    canvas.paint(paired(path('M19 12Q14 7 21 3', 2.4)), GOLD, { tone: 0.6 });
    canvas.paint(disc(24, 15, 8, 6.5), ORANGE, { form: globe, edge: true });
    canvas.paint(disc(24, 31, 12, 13.5), GOLD, { form: globe, edge: true });
    canvas.ink([
      ...box(23, 18, 2, 27),
      ...paired([...disc(18, 27, 2.4), ...disc(18.5, 36, 2), ...disc(20, 13.5, 1.8)]),
    ]);
  });
}

export function fireball(canvas: Canvas, { turn, phase }: Pose): void {
  canvas.within({ turn: turn + 0.5 }, () => {
    const sway = 3 * wave(phase);
    const tails = [-1, 1].flatMap((side) => tongue(24 + 8 * side, 38, 7, 30 + side * sway, 6 * side));
    canvas.paint([...tails, ...tongue(24, 45, 14, 43, sway)], FLAME, { tone: -0.8, rim: canvas.depth === 2 });
    canvas.paint(tongue(24, 44, 12, 33, -sway), FLAME);
    canvas.paint(disc(24, 33, 9.5), FLAME, { tone: 1.3, form: rounded(6) });
    canvas.ink(paired(path('M16 30 22 34 22 38 17 36')));
  });
}

export function ball(canvas: Canvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    const squash = wave(phase);
    canvas.paint(disc(24, 24, 16 + squash, 16 - squash), PINK, { form: globe });
    canvas.paint(placed(path('M15 24 24 15 33 24', 4), { y: -2 * squash }), WHITE, { edge: canvas.depth === 2 });
  });
}

export function tank(canvas: Canvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    canvas.paint(paired(box(5, 11, 9, 34, 3)), STEEL, { tone: -0.3, form: bevel(1) });
    canvas.ink(paired(times(5, (link) => box(5, 17 + 6 * (link - phase), 9, 1.6)).flat()));
    canvas.paint(box(13, 14, 22, 29, 3), BLUE, { form: bevel(2), edge: true, sheen: 0.4 });
    canvas.paint([...box(22, 4, 4, 20), ...box(20, 3, 8, 5)], WHITE, { form: bevel(1), edge: true });
    canvas.paint(disc(24, 29, 8.5), BLUE, { tone: 0.7, form: globe, edge: true, shadow: 2 });
    canvas.detail(disc(24, 30, 2.5), GOLD, { edge: true });
  });
}

export function glider(canvas: Canvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    const flap = 2.5 * wave(phase);
    canvas.paint(path(`M24 32Q${24 + flap} 39 ${24 - flap} 45`, 2.4), TEAL, { tone: 0.5 });
    canvas.paint(paired(path(`M24 3Q19 5 17 11Q8 17 2 ${34 + flap}Q12 27 18 31L24 37`)), WHITE, {
      tone: -0.2,
      form: rounded(5),
    });
    canvas.detail(paired(path(`M16 17Q10 21 7 ${27 + flap}L16 24`)), TEAL, { tone: 0.3 });
    canvas.paint(disc(24, 21, 5, 12), TEAL, { tone: 0.3, form: globe, edge: true });
    canvas.paint(disc(24, 15, 2.6, 3), RED, { edge: canvas.depth === 2 });
  });
}

export function teeth(canvas: Canvas, pose: Pose): void {
  const gape = 2.5 * wave(pose.phase);
  canvas.within({ flip: pose.x > 0 }, () => {
    canvas.paint(paired(disc(15, 42, 6, 3.4)), ORANGE, { form: rounded(3) });
    canvas.paint(placed(paired(path('M10 17Q5 10 8 3Q11 9 18 10')), pose.x ? { x: 4, scale: 0.92 } : {}), GOLD, {
      form: rounded(3),
    });
    canvas.paint(disc(24, 24, 19, 17), RED, { form: globe, edge: true });
    if (pose.x) {
      canvas.ink(path(`M5 ${20 - gape} 32 26Q31 32 10 ${36 + gape}L5 29`));
      canvas.paint(
        path(
          `M5 ${20 - gape} 9 ${28 - gape} 13 22 17 29 21 23 25 29 28 25M11 ${36 + gape} 13 ${30 + gape} 17 35 21 31 24 33`,
        ),
        WHITE,
      );
      eye(canvas, 19, 15, 4.5, { ...pose, x: -1 });
    } else if (pose.y > 0) {
      canvas.ink(path(`M8 22 40 22Q39 ${38 + gape} 24 ${38 + gape}Q9 ${38 + gape} 8 22`));
      canvas.paint(
        paired(path(`M9 22 13 30 17 23 20.5 29 24 22M15 ${36 + gape} 17 ${31 + gape} 21 ${38 + gape}`)),
        WHITE,
      );
      for (const x of [18, 30]) eye(canvas, x, 15, 4.5, pose);
    } else {
      for (const y of [11, 21, 31])
        canvas.paint(path(`M24 ${y - 3 + gape / 2} 29 ${y + 6} 19 ${y + 6}`), GOLD, { form: bevel(1), edge: true });
    }
  });
}

export function walker(canvas: Canvas, pose: Pose): void {
  for (const flip of [false, true]) {
    const lift = (flip ? 2.5 : -2.5) * wave(pose.phase);
    const legs = path(`M16 19 7 ${16 - lift} 4 ${33 - lift}M20 27 13 ${32 + lift} 15 ${42 + lift} 11 ${42 + lift}`, 3);
    canvas.paint(placed(legs, { flip }), STEEL, { tone: 0.4, form: rounded(2) });
  }
  canvas.paint(disc(24, 17, 13), TEAL, { tone: 0.2, form: globe, edge: true });
  eye(canvas, 24 + 4 * pose.x, 17 + 3.5 * pose.y, 7, pose);
}

export function blob(canvas: Canvas, pose: Pose): void {
  const sag = 2 * wave(pose.phase);
  const half = path(`M24 ${7 + sag}Q11 ${7 + sag} 9 24Q8 31 ${4 - sag / 2} 35Q1 42 10 41Q14 46 20 43L24 42`);
  canvas.paint(paired(half), GREEN, { form: globe });
  canvas.detail([...disc(12, 36, 1.6), ...disc(35, 37, 2), ...disc(31, 33, 1.2)], GREEN, { tone: 1.2 });
  for (const x of [18, 30]) eye(canvas, x + 4 * pose.x, 21 + 4 * pose.y + sag, x > 24 ? 4 : 5, pose);
  canvas.ink(disc(24 + 5 * pose.x, 32 + 4 * pose.y, 4, 1.6));
}

export function paramecium(canvas: Canvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    const sway = (segment: number): number => 24 + 2.5 * wave(phase + segment / 4);
    for (let segment = 3; segment >= 0; segment--) {
      const [x, y, radius] = [sway(segment), 14 + 8.5 * segment, 9.5 - segment * 1.2];
      canvas.paint(path(`M${x - radius - 5} ${y + 4} ${x} ${y - 2} ${x + radius + 5} ${y + 4}`, 2), WHITE);
      canvas.paint(disc(x, y, radius, radius * 0.85), canvas.depth > 2 ? PURPLE : IRON, {
        tone: 0.6,
        form: globe,
        edge: true,
      });
    }
    canvas.within({ x: sway(0) - 24 }, () => {
      canvas.paint(paired(path('M21 7 17 3', 2)), WHITE);
      canvas.ink(paired(disc(20, 12, 2.2)));
    });
  });
}
