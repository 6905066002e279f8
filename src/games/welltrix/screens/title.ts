import { inset, wrapped } from '../../../system/index.ts';
import { placeOf } from '../rules/well.ts';
import type { Setup } from '../setup.ts';
import type { Painter } from './painter.ts';
import { INK } from './inks.ts';
import { NAME } from './logo.ts';
import type { Look } from './well.ts';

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
  [27, 6],
  [27, 5],
  [27, 4],
  [28, 4],
];

const MOST_PROBLEM_LINES = 5;
const LEARN = ['Press {H} for help, or {T} to learn', 'New? Press {T} to learn'];

const squares: Look[] = [];
for (const [lane, depth] of SQUARES) squares[placeOf({ lane, depth })] = 'moving';

/** The name and the words are left out under a window, which would half cover them. */
export function drawTitle(painter: Painter, { options, problems, topTen, keymap }: Setup, underWindow: boolean): void {
  const area = painter.title({ locks: [0, 0, 0, 0], squares }, underWindow);
  if (underWindow) return;
  painter.surface.transcript.add(0, painter.screen.y, NAME);

  const line = Math.floor(area.height / 3);
  const room = painter.titleFloor().width - 2 * painter.across(8);
  const best = topTen.scores.entries.at(0);
  [
    keymap.reword('Click or press {Space} to start', 'Tap to start'),
    `Level ${options.LEVEL}  Speed ${options.SPEED}  Move ${options.MOVE}`,
    best
      ? painter.wording(room, `Best: ${best.score} by ${best.name}`, `Best: ${best.score}`)
      : painter.wording(room, ...LEARN.map((text) => keymap.reword(text, 'New? Tap here to learn'))),
  ].forEach((text, at) => {
    const row = {
      ...inset(area, painter.across(8), 0),
      y: area.y + at * line,
      height: line - painter.measures.edge[1],
    };
    if (at === 2 && !best) painter.target(row, { kind: 'button', button: 'tutorial' });
    painter.write(row, text, at ? INK.words : INK.square, 'centre');
  });
  drawProblems(painter, topTen.problem ? [...problems, topTen.problem] : problems);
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
