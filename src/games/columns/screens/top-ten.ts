import { cellCount, fitted, inset, printCentred, TOP_TEN, wholeScreen, wrapped } from '../../../system/index.ts';
import type { CellSurface, Rect, Scores } from '../../../system/index.ts';
import { TOP_LEVEL } from '../rules/levels.ts';
import type { SceneState } from '../state.ts';
import { INK } from './inks.ts';
import { isNarrow } from './layout.ts';
import type { Scenery } from './scenery.ts';
import {
  CHALLENGES_TARGET,
  challengesHint,
  footnote,
  HOW_TO_PLAY,
  NO_SCORES,
  startHint,
  type Context,
} from './words.ts';

export function tableArea(columns: number): Pick<Rect, 'x' | 'width'> {
  const x = isNarrow(columns) ? 2 : Math.round(0.24 * columns);
  return { x, width: columns - 2 * x };
}

export function drawTopTen(
  surface: CellSurface,
  scenery: Scenery,
  scene: SceneState<'top-ten'>,
  { state: { startLevel }, topTen, keymap }: Context,
): void {
  const narrow = isNarrow(surface.columns);
  const { x, width } = tableArea(surface.columns);
  scenery.temple();

  const table = { x, y: 7, width, height: 12 };
  scenery.panel(table, 'The Top Ten');
  if (topTen.scores.entries.length === 0) drawWelcome(surface, inset(table, 1));
  else drawEntries(surface, inset(table, narrow ? 1 : 2, 1), topTen.scores, topTen.placeOf(scene.newest));

  const chooser = { x, y: 19, width, height: 4 };
  scenery.panel(chooser, 'Choose a starting level');
  surface.transcript.quietly(() => drawLevels(surface, inset(chooser, 1), startLevel));
  surface.transcript.mention(`Starting level ${startLevel}`);
  printCentred(surface, chooser, chooser.y + 2, startHint(keymap), INK.stone);

  const words = `Challenges: ${challengesHint(keymap)}`;
  const step = inset(
    { x: 0, y: 23, width: surface.columns, height: 1 },
    (surface.columns - cellCount(words) - 2) >> 1,
    0,
  );
  surface.clear(step, INK.black);
  printCentred(surface, step, step.y, words, INK.key);
  surface.hotspots.add(inset(step, -2, -1), wholeScreen(surface), CHALLENGES_TARGET);

  const note = footnote(scene, topTen);
  if (!note) return;
  const lines = wrapped(note, surface.columns);
  const strip = { x: 0, y: surface.rows - lines.length, width: surface.columns, height: lines.length };
  surface.clear(strip, INK.black);
  lines.forEach((line, at) => printCentred(surface, strip, strip.y + at, line, topTen.problem ? INK.alarm : INK.white));
}

function drawWelcome(surface: CellSurface, area: Rect): void {
  printCentred(surface, area, area.y + 1, NO_SCORES, INK.figure);
  HOW_TO_PLAY.forEach((line, at) => printCentred(surface, area, area.y + 3 + at, line, INK.white));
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
    surface.hotspots.add(
      { x: x + 1.5 - pitch / 2, y: area.y - 1, width: pitch, height: 3 },
      wholeScreen(surface),
      level,
    );
    if (level === chosen) surface.print(x, area.y, `[${level}]`, INK.figure);
    else surface.print(x + 1, area.y, String(level), INK.key);
  }
}
