import { inset } from '../../../system/surface/bitmap.ts';
import { wrapped } from '../../../system/surface/surface.ts';
import { placeOf, SIDE } from '../rules/well.ts';
import type { Setup } from '../setup.ts';
import type { Desk } from './desk.ts';
import { INK } from './inks.ts';
import { NAME, paintLogo } from './logo.ts';
import { LOOKS, WellPicture } from './well.ts';

/** Lane and depth of each square that decorates the walls. */
const SQUARES = [
  [1, 1],
  [2, 1],
  [3, 1],
  [2, 2],
  [5, 5],
  [6, 5],
  [6, 4],
  [6, 3],
  [11, 2],
  [11, 3],
  [12, 3],
  [12, 4],
  [15, 1],
  [16, 1],
  [16, 2],
  [15, 2],
  [19, 2],
  [20, 2],
  [21, 2],
  [22, 2],
];

const TRAPPED = [
  [27, 11],
  [27, 10],
  [27, 9],
  [28, 9],
  [27, 8],
];
const MOST_PROBLEM_LINES = 5;

/** The well, as wide as the screen, with the name on its floor unless a window would half cover it. */
export function drawTitle(desk: Desk, { options, problems, topTen }: Setup, underWindow: boolean): void {
  const { surface } = desk;
  const top = surface.lines(26) + surface.rom.height - 8;
  const room = { x: 0, y: top, width: surface.width, height: (surface.height - top) & ~1 };
  const [width, height] = [Math.round(room.width / 14), Math.round(room.height / 14)];
  const floor = inset(room, (room.width - SIDE * width) / 2, (room.height - SIDE * height) / 2);
  const backdrop = surface.picture(`title ${underWindow}`, surface.width, surface.height, (picture) => {
    const well = new WellPicture(room, width, height);
    well.paintFrame(picture, [0, 0, 0, 1]);
    for (const [lane, depth] of SQUARES) well.paint(picture, placeOf({ lane, depth }), LOOKS.moving);
    for (const [lane, depth] of TRAPPED) well.paint(picture, placeOf({ lane, depth }), LOOKS.trapped);
    if (underWindow) return;
    picture.fill({ ...floor, width: floor.width - 2, height: floor.height - 1 }, INK.background);
    paintLogo(picture, { ...floor, height: Math.floor(0.58 * floor.height) }, 5, surface.lines(13));
  });
  surface.copy(backdrop, 0, 0);
  if (underWindow) return;
  surface.transcript.add(0, floor.y, NAME);

  const line = Math.floor(0.12 * floor.height);
  const best = topTen.scores.entries.at(0);
  const settings = `Level ${options.LEVEL}  Speed ${options.SPEED}  Move ${options.MOVE}`;
  [
    'Click or press Space to start',
    settings,
    best ? `Best: ${best.score} by ${best.name}` : 'Press H for help',
  ].forEach((text, at) => {
    const box = { ...inset(floor, 10, 0), y: floor.y + Math.floor(0.58 * floor.height) + at * line, height: line };
    desk.write(box, text, at === 0 ? INK.square : INK.wire, 'centre');
  });
  drawProblems(desk, topTen.problem ? [...problems, topTen.problem] : problems);
}

/** Along the bottom, like one of the system's alerts, but it holds nothing up. */
function drawProblems(desk: Desk, problems: readonly string[]): void {
  const { surface, systemFont } = desk;
  const all = problems.flatMap((problem) => wrapped(problem, surface.columns - 4));
  if (all.length === 0) return;
  const hidden = all.length - MOST_PROBLEM_LINES + 1;
  const lines = hidden > 1 ? [...all.slice(0, MOST_PROBLEM_LINES - 1), `and ${hidden} more lines`] : all;
  const line = systemFont.height + 1;
  const height = lines.length * line + 2 * surface.lines(8);
  const area = { x: 0, y: surface.height - height, width: surface.width, height };
  desk.cover(area, INK.background);
  surface.outline(area, INK.lock, 5, surface.lines(5));
  lines.forEach((text, at) => {
    desk.write(
      { ...inset(area, 8, 0), y: area.y + surface.lines(8) + at * line, height: line },
      text,
      INK.square,
      'centre',
      systemFont,
    );
  });
}
