import { contains, inset, textWidth, type Bitmap, type Rect } from '../../../system/index.ts';
import type { WelltrixGame } from '../rules/game.ts';
import type { Polyomino } from '../rules/shapes.ts';
import { WALL_NAMES } from '../rules/well.ts';
import type { Painter } from './painter.ts';
import { INK } from './inks.ts';
import { drawLogo } from './logo.ts';

/** The figures, the next piece and the locks, beside the well. */
export function drawPanel(painter: Painter, area: Rect, game: WelltrixGame, showNext: boolean): void {
  const figures = Object.entries({ Score: game.score, Lines: game.lines, Level: game.level, Speed: game.speed });
  const margin = painter.across(painter.narrow ? 6 : 9);
  const font = painter.fontThat((candidate) => textWidth(candidate, 'Score 000000') <= area.width - 2 * margin);
  const line = font.height + painter.down(4);
  const gap = painter.down(8);
  let top = area.y;
  const take = (height: number): Rect => ({ ...area, y: (top += height + gap) - height - gap, height });

  // Half blocks are too coarse for a small logo.
  if (painter.surface.kind === 'pixels') drawLogo(painter, take(painter.down(38)));
  const padding = Math.max(painter.down(4), painter.measures.edge[1]);
  const table = take(4 * line + 2 * padding);
  painter.frame(table, INK.wire);
  figures.forEach(([label, value], at) => {
    const row = { ...inset(table, margin, 0), y: table.y + padding + at * line, height: line };
    if (textWidth(font, `${label}${value}`) <= row.width) painter.write(row, label, INK.wire, 'left', font);
    painter.write(row, String(value), INK.square, 'right', font);
  });

  const isBonus = showNext && game.next.bonus;
  const title = isBonus ? painter.wording(area.width - 2 * margin, 'Next: bonus!', 'Bonus next!') : 'Next';
  const height = Math.floor(0.45 * (area.y + area.height - top - gap));
  const next = painter.box(take(height), title, isBonus ? INK.square : INK.wire, font);
  const { shape } = game.next;
  if (showNext) painter.picture(shape.join(), next, (picture) => paintPiece(picture, shape, painter));
  else painter.write(next, 'Off', INK.wire, 'centre', font);
  drawLocks(painter, painter.box(take(area.y + area.height - top), 'Locks', INK.wire, font), game.locks);
}

/** No piece is over five squares wide or three high. */
function paintPiece(picture: Bitmap, shape: Polyomino, { measures: { aspect, edge }, surface }: Painter): void {
  const height = Math.floor(Math.min(picture.height / 3.3, (picture.width * aspect) / 5.5));
  const width = Math.round(height / aspect);
  const [middleX, middleY] = [0, 1].map((axis) => {
    const offsets = shape.map((square) => square[axis]);
    return (Math.min(...offsets) + Math.max(...offsets) + 1) / 2;
  });
  for (const [across, down] of shape) {
    const x = Math.floor(picture.width / 2 + (across - middleX) * width);
    const y = Math.floor(picture.height / 2 + (down - middleY) * height);
    const face = { x, y, width: width - edge[0], height: height - edge[1] };
    if (surface.kind === 'text') picture.fill({ x, y, width, height }, INK.settledShade);
    picture.fill(face, INK.shine);
    picture.fill(surface.kind === 'text' ? face : { ...inset(face, 1), x: x + 2, y: y + 2 }, INK.square);
  }
}

const WALL_SHARE = 0.32;

/** A small well, with the number of pieces for which each wall stays locked. */
function drawLocks(painter: Painter, area: Rect, locks: readonly number[]): void {
  painter.picture(`locks ${locks.map(Math.sign).join()}`, area, (picture) => paintLocks(picture, locks));
  const [width, height] = [Math.round(WALL_SHARE * area.width), Math.round(WALL_SHARE * area.height)];
  const walls = [
    { ...area, height },
    { ...area, x: area.x + area.width - width, width },
    { ...area, y: area.y + area.height - height, height },
    { ...area, width },
  ];
  walls.forEach((wall, at) => {
    if (locks[at] === 0) return;
    painter.surface.transcript.add(wall.x, wall.y, `${WALL_NAMES[at]} wall locked for`);
    painter.write(wall, String(locks[at]), INK.background, 'centre');
  });
}

function paintLocks(picture: Bitmap, locks: readonly number[]): void {
  const { width, height, whole } = picture;
  const floor = inset(whole, Math.round(WALL_SHARE * width), Math.round(WALL_SHARE * height));
  const wallAt = (x: number, y: number): number => {
    const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    if (contains(floor, x, y)) return -1;
    return Math.abs(down) >= Math.abs(across) ? (down < 0 ? 0 : 2) : across > 0 ? 1 : 3;
  };
  picture.shade(whole, (x, y) => {
    const wall = wallAt(x, y);
    if (wall !== wallAt(x + 1, y) || wall !== wallAt(x, y + 1)) return INK.joint;
    return wall < 0 ? undefined : locks[wall] ? INK.lock : INK.wall;
  });
}
