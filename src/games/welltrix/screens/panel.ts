import { inset, textWidth, type Rect } from '../../../system/index.ts';
import type { WelltrixGame } from '../rules/game.ts';
import { WALL_NAMES } from '../rules/well.ts';
import type { Painter } from './painter.ts';
import { INK } from './inks.ts';
import { WALL_SHARE } from './miniatures.ts';

/** The figures, the next piece and the locks, beside the well. */
export function drawPanel(painter: Painter, panel: Rect, game: WelltrixGame, showNext: boolean): void {
  const area = painter.heading(panel);
  const figures = Object.entries({ Score: game.score, Lines: game.lines, Level: game.level, Speed: game.speed });
  const margin = painter.across(painter.narrow ? 8 : 9);
  const font = painter.fontThat((candidate) => textWidth(candidate, 'Score 000000') <= area.width - 2 * margin);
  const line = font.height + painter.down(3);
  const gap = painter.down(6);
  let top = area.y;
  const take = (height: number): Rect => ({ ...area, y: (top += height + gap) - height - gap, height });

  const padding = Math.max(painter.down(6), painter.measures.edge[1]);
  const table = take(4 * line + 2 * padding);
  painter.tray(table);
  figures.forEach(([label, value], at) => {
    const row = { ...inset(table, margin, 0), y: table.y + padding + at * line, height: line };
    if (textWidth(font, `${label}${value}`) <= row.width) painter.write(row, label, INK.words, 'left', font);
    painter.write(row, String(value), INK.square, 'right', font);
  });

  const isBonus = showNext && game.next.bonus;
  const title = isBonus ? painter.wording(area.width - 2 * margin, 'Next: bonus!', 'Bonus next!') : 'Next';
  const height = Math.floor(0.48 * (area.y + area.height - top - gap));
  const next = painter.box(take(height), title, isBonus ? INK.square : INK.wire, font);
  if (showNext) painter.piece(next, game.next.shape);
  else painter.write(next, 'Off', INK.wire, 'centre', font);
  drawLocks(painter, painter.box(take(area.y + area.height - top), 'Locks', INK.wire, font), game.locks);
}

/** A small well, with the number of pieces for which each wall stays locked. */
function drawLocks(painter: Painter, area: Rect, locks: readonly number[]): void {
  painter.locks(area, locks.map(Math.sign));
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
    painter.count(wall, String(locks[at]));
  });
}
