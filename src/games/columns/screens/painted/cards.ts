/** The challenges' cards and a game's figures, on plaques. */
import { inset, type Card, type CardCell, type Rect } from '../../../../system/index.ts';
import { TITLE } from '../lettering.ts';
import { markedAsChosen } from '../chosen.ts';
import { drawPlaque, drawTablet } from './dialogs.ts';
import type { Easel } from './easel.ts';
import { PARAPET } from './landscapes/landscape.ts';
import { paintLogo } from './logo.ts';
import { paintLandscape, paintMeander, paintParapet } from './masonry.ts';
import { FINISH, Scribe, type Finish } from './scribe.ts';
import { BESIDE_TABLE, SCREEN } from './top-ten.ts';

const FINISHES: Readonly<Record<CardCell['tone'], Finish>> = {
  plain: FINISH.white,
  figure: FINISH.gold,
  good: FINISH.good,
  dim: FINISH.key,
};

const ROW = 9;
const TITLE_HEIGHT = 17;

export function drawBackdrop(easel: Easel): void {
  easel.backdrop('challenges', (canvas) => {
    paintLandscape(canvas, easel.landscape, PARAPET);
    paintParapet(canvas, PARAPET);
    paintMeander(canvas, 0, PARAPET + 28, 40);
    paintLogo(canvas, 6, 6, 220, 28);
  });
  new Scribe(easel).note(TITLE);
}

/** A result stands beside the well. Composite lettering is twice as wide, so there it lies over it. */
export function drawCard(easel: Easel, card: Card, isResult: boolean): void {
  const scribe = new Scribe(easel);
  const across = easel.isComposite
    ? { x: isResult ? 64 : 32, width: 256 }
    : isResult
      ? { x: 184, width: 136 }
      : { x: 16, width: 200 };
  const height = TITLE_HEIGHT + ROW * card.rows.length + 8;
  const area = { ...across, y: isResult ? 200 - height : 40, height };
  drawTablet(easel, scribe, area, card.title, 6);
  card.rows.forEach((cells, row) => {
    const line = { ...inset(area, 6, 0), y: area.y + TITLE_HEIGHT + ROW * row, height: ROW };
    if (cells.length === 3) drawTableRow(scribe, line, cells);
    else cells.forEach((cell, at) => drawCell(easel, scribe, share(line, at, cells.length), cell, card.chosen, at > 0));
  });
}

/** Beside the Top Ten, or over the landscape. */
export function drawFigures(easel: Easel, title: string, rows: Card['rows'], isAtTopTen: boolean): void {
  if (easel.isComposite) return drawWideFigures(easel, title, rows, isAtTopTen ? { x: 4, y: 2 } : { x: 96, y: 86 });
  const scribe = new Scribe(easel);
  const area = { ...(isAtTopTen ? { ...BESIDE_TABLE, y: 40 } : { x: 208, y: 26, width: 88 }), height: 97 };
  drawPlaque(easel, area);
  scribe.write(area, area.y + 4, title, { size: 'small', finish: FINISH.gold, align: 0.5 });
  rows.forEach((cells, row) =>
    cells.forEach(({ text, tone }, at) => {
      const style = { size: 'small', finish: FINISHES[tone], align: Math.sign(at), continues: at === 1 } as const;
      scribe.write(inset(area, 6, 0), area.y + 15 + 21 * row + 8 * (at >> 1), text, style);
    }),
  );
}

/** Composite lettering needs a whole line for each figure. At the Top Ten, only the logo's place has room for that. */
function drawWideFigures(easel: Easel, title: string, rows: Card['rows'], place: Pick<Rect, 'x' | 'y'>): void {
  const [scribe, area] = [new Scribe(easel), { ...place, width: 224, height: 37 }];
  drawPlaque(easel, area);
  scribe.note(title);
  rows.forEach((cells, row) => drawTableRow(scribe, { ...inset(area, 6, 0), y: area.y + 2 + 8 * row }, cells, false));
}

function share(line: Rect, at: number, count: number): Rect {
  const width = 2 * Math.floor(line.width / count / 2);
  return { ...line, x: line.x + at * width, width };
}

function drawTableRow(scribe: Scribe, line: Rect, cells: readonly CardCell[], isOneLine = true): void {
  const areas = [line, { ...line, width: Math.round(0.6 * line.width) }, line];
  cells.forEach(({ text, tone }, at) =>
    scribe.write(areas[at], line.y + 1, text, {
      size: 'small',
      finish: FINISHES[tone],
      align: Math.sign(at),
      continues: at === 1 || (at > 1 && isOneLine),
    }),
  );
}

function drawCell(
  easel: Easel,
  scribe: Scribe,
  area: Rect,
  cell: CardCell,
  chosen: number | undefined,
  continues: boolean,
): void {
  const { text, tone, choice } = cell;
  const isChosen = choice !== undefined && choice === chosen;
  const size = choice !== undefined && scribe.width(text, 'large') < area.width - 4 ? 'large' : 'small';
  if (choice !== undefined) easel.surface.hotspots.add(inset(area, 0, -ROW / 2), SCREEN, choice);
  if (isChosen) drawPlaque(easel, inset(area, 0, -3));
  const taken = scribe.draw(area, area.y + 1, text, {
    size,
    finish: isChosen ? FINISH.gold : FINISHES[tone],
    align: 0.5,
  });
  scribe.note(isChosen ? markedAsChosen(text) : text, isChosen ? easel.pixels(area) : taken, continues);
}
