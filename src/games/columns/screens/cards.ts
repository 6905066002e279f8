/** Draws the challenges' cards and a game's figures: in character cells, or by the painted art. */
import { cellCount, inset, printCentred, wholeScreen } from '../../../system/index.ts';
import type { Card, CardCell, CellSurface, Ink, Rect, Surface } from '../../../system/index.ts';
import type { SceneState } from '../state.ts';
import { markedAsChosen } from './chosen.ts';
import { levelShown, paintedFor, sceneryFor } from './index.ts';
import { INK } from './inks.ts';
import { isNarrow, layoutFor } from './layout.ts';
import { tableArea } from './top-ten.ts';
import type { Context } from './words.ts';

const INKS: Readonly<Record<CardCell['tone'], Ink>> = {
  plain: INK.white,
  figure: INK.figure,
  good: INK.good,
  dim: INK.stone,
};

export function drawBackdrop(surface: Surface, { state }: Context): void {
  const painted = paintedFor(surface, state);
  surface.effects.screen = 'top-ten';
  if (painted) painted.drawBackdrop();
  else sceneryFor(surface, true, levelShown(state)).temple();
}

/** A result lies over the game's screen, and any other card between the temple's pillars. */
export function drawCard(surface: Surface, card: Card, isResult: boolean, { state }: Context): void {
  const painted = paintedFor(surface, state);
  if (painted) return painted.drawCard(card, isResult);
  const { columns } = surface;
  // Until the painted art has come, a result in 40 columns must keep below the score.
  const isTight = isResult && isNarrow(columns);
  const rows = isTight ? card.rows.filter((cells) => cells.length > 0) : card.rows;
  const across = isResult && !isTight ? layoutFor(columns).well : tableArea(columns);
  const area = isResult ? { ...across, y: isTight ? 12 : 5, height: rows.length + 3 } : { ...across, y: 7, height: 16 };
  sceneryFor(surface).panel(area, card.title);
  rows.forEach((cells, row) =>
    drawRow(surface, { ...inset(area, 2, 0), y: area.y + 1 + row, height: 1 }, cells, card.chosen),
  );
}

/** The last game's figures: beside the Top Ten, or in the place of the keys. */
export function drawFigures(
  surface: Surface,
  rows: Card['rows'],
  beside: SceneState['name'],
  { state }: Context,
): void {
  const painted = paintedFor(surface, state);
  const title = beside === 'top-ten' ? 'Last game' : 'This game';
  if (painted) return painted.drawFigures(title, rows, beside === 'top-ten');
  if (isNarrow(surface.columns)) {
    // Only the painted art has room for them, so until it has come they are just words.
    const lines = rows.flatMap(([label, figure, comparison]) => [`${label.text} ${figure.text}`, comparison.text]);
    return [title, ...lines].forEach((line, at) => surface.transcript.add(0, -1 - at, line));
  }
  const { x, width } = tableArea(surface.columns);
  const area =
    beside === 'top-ten' ? { x: x + width + 1, y: 9, width: x - 2, height: 12 } : layoutFor(surface.columns).keys;
  sceneryFor(surface).panel(area, title);
  rows.forEach(([label, figure, comparison], at) => {
    const line = { ...inset(area, area.width > 17 ? 2 : 1, 0), y: area.y + 2 + 2 * at, height: 1 };
    surface.print(line.x, line.y, label.text, INKS[label.tone]);
    printRight(surface, line, figure);
    printRight(surface, { ...line, y: line.y + 1 }, comparison);
  });
}

function drawRow(surface: CellSurface, line: Rect, cells: readonly CardCell[], chosen: number | undefined): void {
  if (cells.length === 3) {
    surface.print(line.x, line.y, cells[0].text, INKS[cells[0].tone]);
    printRight(surface, { ...line, width: line.width - 12 }, cells[1]);
    return printRight(surface, line, cells[2]);
  }
  const width = Math.floor(line.width / cells.length);
  cells.forEach(({ text, tone, choice }, at) => {
    const area = { ...line, x: line.x + ((line.width % width) >> 1) + at * width, width };
    const isChosen = choice !== undefined && choice === chosen;
    printCentred(surface, area, area.y, isChosen ? markedAsChosen(text) : text, isChosen ? INK.figure : INKS[tone]);
    if (choice !== undefined) surface.hotspots.add(inset(area, 0, -0.5), wholeScreen(surface), choice);
  });
}

function printRight(surface: CellSurface, { x, y, width }: Rect, { text, tone }: CardCell): void {
  surface.print(x + width - cellCount(text), y, text, INKS[tone]);
}
