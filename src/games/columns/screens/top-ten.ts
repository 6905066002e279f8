import { cellCount, fitted, inset, printCentred, TOP_TEN, wrapped } from '../../../system/index.ts';
import type { CellSurface, Keymap, Rect, Scores, TopTen } from '../../../system/index.ts';
import { TOP_LEVEL } from '../rules/levels.ts';
import type { SceneState } from '../state.ts';
import { INK } from './inks.ts';
import { isNarrow } from './layout.ts';
import type { Scenery } from './scenery.ts';

const RULES = [
  'Line up three or more of a kind:',
  'across, down or diagonally.',
  '',
  'Drop from high for extra points,',
  'and keep clear of the ceiling.',
];

export function drawTopTen(
  surface: CellSurface,
  scenery: Scenery,
  scene: SceneState<'top-ten'>,
  topTen: TopTen,
  startLevel: number,
  keymap: Keymap,
): void {
  const narrow = isNarrow(surface.columns);
  const x = narrow ? 2 : Math.round(0.24 * surface.columns);
  const width = surface.columns - 2 * x;
  scenery.temple();

  const table = { x, y: 7, width, height: 12 };
  scenery.panel(table, 'The Top Ten');
  if (topTen.scores.entries.length === 0) drawWelcome(surface, inset(table, 1));
  else drawEntries(surface, inset(table, narrow ? 1 : 2, 1), topTen.scores, topTen.placeOf(scene.newest));

  const chooser = { x, y: 19, width, height: 4 };
  scenery.panel(chooser, 'Choose a starting level');
  surface.transcript.quietly(() => drawLevels(surface, inset(chooser, 1), startLevel));
  surface.transcript.mention(`Starting level ${startLevel}`);
  printCentred(surface, chooser, chooser.y + 2, keymap.reword('Press 0 to 9, or {←} {→} and Enter'), INK.stone);

  const lastGame = scene.lastScore ? `Your last game scored ${scene.lastScore}` : '';
  const note = topTen.problem ? describeProblem(topTen) : lastGame;
  if (!note) return;
  const lines = wrapped(fitted(note, 72), surface.columns);
  const strip = { x: 0, y: surface.rows - lines.length, width: surface.columns, height: lines.length };
  surface.clear(strip, INK.black);
  lines.forEach((line, at) => printCentred(surface, strip, strip.y + at, line, topTen.problem ? INK.alarm : INK.white));
}

function describeProblem({ path, scores: { unread } }: TopTen): string {
  if (unread.length === 0) return `${path} cannot be used, so new scores are not saved`;
  const lines = unread
    .slice(0, 72)
    .map(({ line }) => line)
    .join(', ');
  return `${path}: could not read line${unread.length > 1 ? 's' : ''} ${lines}`;
}

function drawWelcome(surface: CellSurface, area: Rect): void {
  printCentred(surface, area, area.y + 1, 'No scores yet. Be the first!', INK.figure);
  RULES.forEach((line, at) => printCentred(surface, area, area.y + 3 + at, line, INK.white));
}

function drawEntries(surface: CellSurface, area: Rect, { entries }: Scores, newestPlace: number): void {
  for (let place = 0; place < TOP_TEN; place++) {
    const row = area.y + place;
    const entry = entries.at(place);
    const isNewest = place === newestPlace;
    if (isNewest) surface.print(area.x - 1, row, '►', INK.newest);
    surface.print(area.x, row, `${place + 1}.`.padStart(3), INK.stone);
    if (!entry) {
      surface.print(area.x + 4, row, '-', INK.stone);
      continue;
    }
    const score = String(entry.score);
    const name = fitted(entry.name, area.width - 5 - score.length);
    surface.print(area.x + 4, row, name, isNewest ? INK.good : INK.white);
    surface.print(area.x + area.width - cellCount(score), row, score, isNewest ? INK.good : INK.figure);
  }
}

function drawLevels(surface: CellSurface, area: Rect, chosen: number): void {
  const pitch = Math.floor(area.width / (TOP_LEVEL + 1));
  const left = area.x + ((area.width - TOP_LEVEL * pitch - 3) >> 1);
  for (let level = 0; level <= TOP_LEVEL; level++) {
    const x = left + level * pitch;
    if (level === chosen) surface.print(x, area.y, `[${level}]`, INK.figure);
    else surface.print(x + 1, area.y, String(level), INK.key);
  }
}
