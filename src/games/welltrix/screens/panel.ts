import { contains, inset, type Rect } from '../../../system/surface/bitmap.ts';
import { textWidth } from '../fonts.ts';
import type { Dealt, WelltrixGame } from '../rules/game.ts';
import { WALL_NAMES } from '../rules/well.ts';
import type { Desk } from './desk.ts';
import { INK } from './inks.ts';
import { paintLogo } from './logo.ts';

/** The figures, the next piece and the locks, beside the well. */
export function drawPanel(desk: Desk, area: Rect, game: WelltrixGame, showNext: boolean): void {
  const { surface } = desk;
  const figures = Object.entries({ Score: game.score, Lines: game.lines, Level: game.level, Speed: game.speed });
  const font = desk.fontThat((candidate) => textWidth(candidate, 'Score 000000') <= area.width - 16);
  const line = font.height + surface.lines(4);
  const gap = surface.lines(8);
  let top = area.y;
  const take = (height: number): Rect => ({ ...area, y: (top += height + gap) - height - gap, height });
  const box = (height: number, title: string, ink = INK.wire): Rect => {
    const whole = take(height);
    desk.frame(whole, ink);
    surface.fill({ ...whole, height: line }, ink);
    desk.write({ ...inset(whole, 4, 0), height: line }, title, INK.background, 'centre', font);
    return { ...whole, y: whole.y + line, height: height - line };
  };

  paintLogo(surface, take(7 * surface.lines(4) + gap), 2, surface.lines(4));
  const table = take(4 * line + gap);
  desk.frame(table);
  figures.forEach(([label, value], at) => {
    const row = { ...inset(table, 8, 0), y: table.y + (gap >> 1) + at * line, height: line };
    const labelWidth = textWidth(font, label);
    desk.write(row, label, INK.wire, 'left', font);
    desk.write(
      { ...row, x: row.x + labelWidth, width: row.width - labelWidth },
      String(value),
      INK.square,
      'right',
      font,
    );
  });

  const left = area.y + area.height - top - gap;
  const isBonus = showNext && game.next.bonus;
  const next = box(Math.floor(0.43 * left), isBonus ? 'Next: bonus!' : 'Next', isBonus ? INK.square : INK.wire);
  if (showNext) drawPiece(desk, next, game.next);
  else desk.write(next, 'Off', INK.wire, 'centre', font);
  drawLocks(desk, inset(box(area.y + area.height - top, 'Locks'), 2, surface.lines(2)), game.locks);
}

function drawPiece({ surface }: Desk, area: Rect, { shape }: Dealt): void {
  const height = Math.min(surface.lines(22), Math.floor((area.height - 3) / 3));
  const width = Math.round(height / surface.aspect);
  const [middleX, middleY] = [0, 1].map((axis) => {
    const offsets = shape.map((square) => square[axis]);
    return (Math.min(...offsets) + Math.max(...offsets) + 1) / 2;
  });
  for (const [across, down] of shape) {
    const x = Math.floor(area.x + area.width / 2 + (across - middleX) * width);
    const y = Math.floor(area.y + area.height / 2 + (down - middleY) * height);
    surface.fill({ x, y, width: width - 2, height: height - surface.lines(2) }, INK.square);
  }
}

/** A small well, with the number of pieces for which each wall stays locked. */
function drawLocks(desk: Desk, area: Rect, locks: readonly number[]): void {
  const { surface } = desk;
  const [width, height] = [Math.round(0.3 * area.width), Math.round(0.34 * area.height)];
  const wallAt = (x: number, y: number): number => {
    const [across, down] = [(2 * x + 1) / area.width - 1, (2 * y + 1) / area.height - 1];
    if (contains(inset(area, width, height), area.x + x, area.y + y)) return -1;
    return Math.abs(down) >= Math.abs(across) ? (down < 0 ? 0 : 2) : across > 0 ? 1 : 3;
  };
  const plan = surface.picture(
    `locks ${locks.map(Math.sign).join()} ${area.height}`,
    area.width,
    area.height,
    (picture) => {
      picture.shade({ ...area, x: 0, y: 0 }, (x, y) => {
        const wall = wallAt(x, y);
        if (wall !== wallAt(x + 1, y) || wall !== wallAt(x, y + 1)) return INK.wire;
        return locks[wall] ? INK.lock : undefined;
      });
    },
  );
  surface.copy(plan, area.x, area.y);
  const walls = [
    { ...area, height },
    { ...area, x: area.x + area.width - width, width },
    { ...area, y: area.y + area.height - height, height },
    { ...area, width },
  ];
  walls.forEach((wall, at) => {
    if (locks[at] === 0) return;
    surface.transcript.add(wall.x, wall.y, `${WALL_NAMES[at]} wall locked for`);
    desk.write(wall, String(locks[at]), INK.background, 'centre');
  });
}
