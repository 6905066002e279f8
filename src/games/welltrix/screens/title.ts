import { inset, wrapped, type Rect } from '../../../system/index.ts';
import { placeOf, SIDE, WALL_DEPTH } from '../rules/well.ts';
import type { Setup } from '../setup.ts';
import type { Painter } from './painter.ts';
import { INK } from './inks.ts';
import { drawLogo, NAME } from './logo.ts';
import type { LookName } from './looks.ts';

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

const squares: LookName[] = [];
for (const [lane, depth] of SQUARES) squares[placeOf({ lane, depth })] = 'moving';
for (const [lane, depth] of TRAPPED) squares[placeOf({ lane, depth })] = 'trapped';

/** The well fills `room`, with the name on its floor unless a window would half cover it. */
export function drawTitle(
  painter: Painter,
  room: Rect,
  { options, problems, topTen, keymap }: Setup,
  underWindow: boolean,
): void {
  const floor = floorOf(painter, room);
  painter.well(room, floor, { locks: [0, 0, 0, 1], squares });
  if (underWindow) return;
  const [side, edge] = painter.measures.edge;
  const inside =
    painter.surface.kind === 'text' ? floor : { ...floor, width: floor.width - side, height: floor.height - edge };
  const line = Math.max(Math.floor(0.12 * floor.height), 2);
  const top = floor.y + Math.min(Math.floor(0.58 * floor.height), floor.height - 3 * line);
  painter.fill(inside, INK.background);
  drawLogo(
    painter,
    inset({ ...inside, height: top - floor.y }, painter.across(8), painter.down(painter.narrow ? 20 : 17)),
  );
  painter.surface.transcript.add(0, floor.y, NAME);

  const words = inset(floor, painter.across(8), 0);
  const best = topTen.scores.entries.at(0);
  [
    keymap.reword('Click or press {Space} to start'),
    `Level ${options.LEVEL}  Speed ${options.SPEED}  Move ${options.MOVE}`,
    best
      ? painter.wording(words.width, `Best: ${best.score} by ${best.name}`, `Best: ${best.score}`)
      : keymap.reword('Press {H} for help'),
  ].forEach((text, at) => {
    painter.write({ ...words, y: top + at * line, height: line - edge }, text, at ? INK.words : INK.square, 'centre');
  });
  drawProblems(painter, topTen.problem ? [...problems, topTen.problem] : problems);
}

/** Large enough for the words. */
function floorOf(painter: Painter, room: Rect): Rect {
  if (painter.surface.kind === 'text') return inset(room, WALL_DEPTH, WALL_DEPTH / 2);
  const [width, height] = [Math.round(room.width / (painter.narrow ? 10.3 : 14)), Math.round(room.height / 14)];
  return inset(room, (room.width - SIDE * width) / 2, (room.height - SIDE * height) / 2);
}

/** Along the bottom, like one of the system's alerts, but it holds nothing up. */
function drawProblems(painter: Painter, problems: readonly string[]): void {
  const { width, height: bottom, systemFont, lead, edge } = painter.measures;
  const all = problems.flatMap((problem) => wrapped(problem, painter.surface.columns - 4));
  if (all.length === 0) return;
  const hidden = all.length - MOST_PROBLEM_LINES + 1;
  const lines = hidden > 1 ? [...all.slice(0, MOST_PROBLEM_LINES - 1), `and ${hidden} more lines`] : all;
  const [line, padding] = [systemFont.height + lead / 2, painter.down(9)];
  const height = lines.length * line + 2 * padding;
  const area = { x: 0, y: bottom - height, width, height };
  painter.cover(area, INK.background);
  painter.frame(area, INK.lock);
  if (padding > edge[1]) painter.frame(inset(area, ...edge), INK.lock);
  lines.forEach((text, at) => {
    painter.write({ ...area, y: area.y + padding + at * line, height: line }, text, INK.square, 'centre', systemFont);
  });
}
