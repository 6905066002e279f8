/** The nine monsters. Those seen from above are drawn facing north and turned. */
import type { TileCanvas } from '../drawing/canvas.ts';
import { bevel, globe, rounded } from '../drawing/lighting.ts';
import {
  BLUE,
  FLAME,
  GOLD,
  GREEN,
  GRUB,
  INK,
  IRON,
  ORANGE,
  PINK,
  RED,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
} from '../drawing/materials.ts';
import { box, disc, paired, path, placed, star, times, wave } from '../drawing/shapes.ts';
import { tongue } from './grounds.ts';

export interface Pose {
  /** The facing, in turns clockwise from north, and as a step across and down. */
  readonly turn: number;
  readonly x: number;
  readonly y: number;
  /** How far through a step the monster is, from 0 to 1. */
  readonly phase: number;
}

function eye(canvas: TileCanvas, x: number, y: number, radius: number, look: Pose): void {
  // A coarse pupil stays clear of the rim, which it would break.
  const size = radius * (canvas.coarse ? 0.8 : 1);
  const [pupilX, pupilY] = [x + look.x * size * 0.36, y + look.y * size * 0.36];
  canvas.paint(disc(x, y, radius), WHITE, { tone: 0.6, form: rounded(3), edge: !canvas.coarse || canvas.depth === 2 });
  canvas.ink(disc(pupilX, pupilY, size * 0.52));
  if (radius > 5) canvas.detail(disc(pupilX - 1.2, pupilY - 1.2, 1), WHITE, { tone: 2 });
}

export function bug(canvas: TileCanvas, { turn, phase }: Pose): void {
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
    canvas.paint(disc(24, 15, 8, 6.5), ORANGE, { form: globe, edge: !canvas.coarse });
    canvas.paint(disc(24, 31, 12, 13.5), GOLD, { tone: 0.2, form: globe, edge: true });
    canvas.ink([...box(23, 18, 2, 27), ...paired(disc(20, 13, 1.8))]);
    canvas.detail(paired(path('M21 25Q17 26 14 24M21 31Q17 33 13 30M21 37Q18 39 16 37', 2)), WOOD, { tone: -1 });
  });
}

export function fireball(canvas: TileCanvas, { turn, phase, x, y }: Pose): void {
  canvas.within({ turn: turn + 0.5 }, () => {
    const sway = 3 * wave(phase);
    const tails = [-1, 1].flatMap((side) => tongue(24 + 8 * side, 38, 7, 31 + side * sway, 7 * side));
    canvas.paint([...tails, ...tongue(24, 45, 15, 43, sway)], RED, { tone: 0.1, form: bevel(1) });
    canvas.paint(tongue(24, 44, 13, 35, -sway), FLAME, { tone: 0.2, sheen: 0.4 });
    canvas.paint(disc(24, 32, 10.5), FLAME, { tone: 1.4, sheen: 0.6 });
  });
  // The face stays upright.
  canvas.within({ x: 9 * x, y: 9 * y }, () => {
    canvas.ink(paired(path('M16 18 22 21.5 22 25 17 24')));
    canvas.detail(path('M21 28 24 29 27 28', 1.4), RED, { tone: -1 });
  });
}

export function ball(canvas: TileCanvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    const squash = wave(phase);
    canvas.paint(disc(24, 24, 17 + squash, 17 - squash), PINK, { form: globe });
    const stripe = placed(path('M24 13 35 24 31 28 24 21 17 28 13 24'), { y: -2 * squash });
    canvas.paint(stripe, canvas.depth > 4 ? WHITE : INK, { tone: 0.4, shadow: 1 });
  });
}

export function tank(canvas: TileCanvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    canvas.paint(paired(box(5, 11, 9, 34, 3)), STEEL, { tone: -0.3, form: bevel(1) });
    canvas.ink(paired(times(5, (link) => box(5, 17 + 6 * (link - phase), 9, 1.6)).flat()));
    canvas.paint(box(13, 14, 22, 29, 3), BLUE, { form: bevel(2), edge: true, sheen: 0.4 });
    canvas.paint([...box(22, 4, 4, 20), ...box(20, 3, 8, 5)], WHITE, { form: bevel(1), edge: true });
    canvas.paint(disc(24, 29, 8.5), canvas.depth === 4 ? WHITE : BLUE, {
      tone: 0.4,
      form: globe,
      edge: true,
      shadow: 2,
    });
    canvas.detail(placed(star(5, 5, 2.2), { y: 5.5 }), GOLD, { shadow: 1 });
  });
}

export function glider(canvas: TileCanvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    const flap = 2.5 * wave(phase);
    canvas.paint(path(`M24 32Q${24 + flap} 39 ${24 - flap} 45`, 2.4), TEAL, { tone: 0.5 });
    canvas.paint(paired(path(`M24 3Q19 5 17 11Q8 17 2 ${34 + flap}Q12 27 18 31L24 37`)), WHITE, {
      tone: -0.2,
      form: rounded(5),
    });
    canvas.detail(paired(path(`M16 17Q10 21 7 ${27 + flap}L16 24`)), TEAL, { tone: 0.3 });
    canvas.paint(disc(24, 22, 5, 12), canvas.depth > 2 ? TEAL : INK, { tone: 0.3, form: globe, edge: canvas.fine });
    canvas.paint(paired(path('M18.5 12 23 15 22.5 18 19 16.5')), RED, { edge: canvas.fine });
  });
}

export function teeth(canvas: TileCanvas, pose: Pose): void {
  const gape = 2 * wave(pose.phase);
  canvas.within({ flip: pose.x > 0 }, () => {
    canvas.paint([...disc(15, 42 - gape / 2, 6, 3), ...disc(33, 42 + gape / 2, 6, 3)], ORANGE, { form: rounded(3) });
    const horns = pose.x ? path('M22 11Q29 8 31 1Q38 8 33 16') : paired(path('M10 17Q4 10 7 3Q11 9 18 10'));
    canvas.paint(horns, GOLD, { form: rounded(3) });
    canvas.paint(disc(24, 24, 19, 17), RED, { tone: 0.2, form: globe, edge: canvas.fine });
    if (pose.x) {
      const [top, jaw] = [21 - gape, 36 + gape];
      canvas.ink(path(`M4 ${top} 30 25Q30 34 12 ${jaw + 1}Q5 33 4 ${top}`));
      canvas.paint(
        path(
          `M5 ${top} 9 ${top + 9} 13 ${top + 1} 17 ${top + 9} 21 24 24 29 28 24.5M11 ${jaw} 13 ${jaw - 5} 17 ${jaw} 21 31 24 34`,
        ),
        WHITE,
        { tone: 0.5 },
      );
      eye(canvas, 18, 15, 4.6, { ...pose, x: -1 });
      canvas.detail(path('M12 12 23 9', 2.4), RED, { tone: -1.8 });
    } else if (pose.y > 0) {
      const jaw = 38 + gape;
      canvas.ink(path(`M8 22 40 22Q39 ${jaw} 24 ${jaw}Q9 ${jaw} 8 22`));
      canvas.detail(disc(24, jaw - 2, 4, 2), PINK);
      canvas.paint(paired(path(`M9 22 13 30 17 23 20.5 30 24 22M14 ${jaw - 3} 17 ${jaw - 7} 20 ${jaw}`)), WHITE, {
        tone: 0.5,
      });
      for (const x of [18, 30]) eye(canvas, x, 15, 4.6, pose);
      canvas.detail(paired(path('M13 9 23 13', 2.4)), RED, { tone: -1.8 });
    } else {
      for (const y of [8, 19, 30]) {
        canvas.paint(placed(path('M24 0 29 9 19 9'), { y, x: gape / 2 }), GOLD, { form: bevel(1), edge: true });
      }
    }
  });
}

export function walker(canvas: TileCanvas, pose: Pose): void {
  for (const flip of [false, true]) {
    const lift = Math.max(0, (flip ? 5 : -5) * wave(pose.phase));
    canvas.within({ flip }, () => {
      canvas.paint(path(`M18 24 7 ${29 - lift} 13 ${41 - lift}`, 3.6), STEEL, { tone: 0.4, form: rounded(2) });
      canvas.detail(disc(7, 29 - lift, 3), TEAL, { tone: 0.5, form: globe, edge: true });
      canvas.paint(placed(path('M4 45Q5 38 13 38Q20 38 20 45'), { y: -lift }), TEAL, {
        tone: 0.3,
        form: rounded(3),
        edge: canvas.fine,
      });
    });
  }
  canvas.paint(disc(24, 17, 14), canvas.depth > 2 ? TEAL : IRON, { tone: 0.4, form: globe, edge: canvas.fine });
  eye(canvas, 24 + 4 * pose.x, 17 + 3.5 * pose.y, 8, pose);
}

export function blob(canvas: TileCanvas, pose: Pose): void {
  const sag = 2 * wave(pose.phase);
  const [left, right] = [15 + 3 * pose.x, 33 + 3 * pose.x];
  const slime = path(
    `M24 ${20 + sag}Q10 ${20 + sag} 8 31Q2 35 3 39Q4 43 11 42Q15 47 22 43Q28 42 32 44Q47 46 45 38Q44 34 40 31Q38 ${20 + sag} 24 ${20 + sag}`,
  );
  canvas.paint(path(`M19 24 ${left} ${11 + sag}M29 24 ${right} ${13 - sag}`, 4), GREEN, { form: rounded(2) });
  canvas.paint(slime, GREEN, { tone: 0.35, form: globe });
  canvas.detail([...disc(10, 37, 1.6), ...disc(38, 38, 2), ...disc(34, 28, 1.2)], GREEN, { tone: 1.2 });
  eye(canvas, left, 10 + sag, 6, pose);
  eye(canvas, right, 12 - sag, 6, pose);
  if (pose.y >= 0) canvas.ink(placed(path('M16 31 32 31Q30 38 24 38Q18 38 16 31'), { x: 7 * pose.x }));
}

export function paramecium(canvas: TileCanvas, { turn, phase }: Pose): void {
  canvas.within({ turn }, () => {
    const sway = (segment: number): number => 24 + 2.5 * wave(phase + segment / 4);
    for (let segment = 3; segment >= 0; segment--) {
      const [x, y, radius] = [sway(segment), 13 + 9 * segment, 11 - segment * 1.6];
      if (segment)
        canvas.paint(
          path(`M${x - radius - 6} ${y + 1} ${x + radius + 6} ${y + 1 + 3 * wave(phase + segment / 2)}`, 2.4),
          GOLD,
        );
      canvas.paint(disc(x, y, radius, radius * 0.85), GRUB, {
        tone: 0.7,
        form: globe,
        edge: true,
      });
    }
    canvas.within({ x: sway(0) - 24 }, () => {
      canvas.paint(paired(path('M16 7 11 3', 2)), GOLD);
      canvas.paint(paired(disc(19.5, 11, 3.6)), WHITE, { tone: 1, edge: canvas.fine });
      canvas.ink(paired(disc(20, 10, 2)));
    });
  });
}
