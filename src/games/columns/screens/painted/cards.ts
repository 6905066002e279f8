/** The challenges' cards and a game's figures, on plaques. */
import { inset, type Card, type CardCell, type Rect } from '../../../../system/index.ts';
import { isNarrow } from '../layout.ts';
import { TITLE } from '../lettering.ts';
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
export function drawCard(easel: Easel, make: (columns: number) => Card | undefined, isResult: boolean): void {
  const scribe = new Scribe(easel);
  const across = easel.isComposite
    ? { x: isResult ? 64 : 32, width: 256 }
    : isResult
      ? { x: 184, width: 136 }
      : { x: 16, width: 200 };
  const card = make(easel.isComposite || isResult ? 28 : 38);
  if (!card) return;
  const height = TITLE_HEIGHT + ROW * card.rows.length + 8;
  const area = { ...across, y: isResult ? 200 - height : 40, height };
  drawTablet(easel, scribe, area, card.title, 6);
  card.rows.forEach((cells, row) => {
    const line = { ...inset(area, 6, 0), y: area.y + TITLE_HEIGHT + ROW * row, height: ROW };
    if (cells.length === 3) drawTableRow(scribe, line, cells);
    else cells.forEach((cell, at) => drawCell(easel, scribe, share(line, at, cells.length), cell, card.chosen, at > 0));
  });
}

/** Beside the Top Ten, or over the landscape. Super VGA asks for a name there, and has them after that. */
export function drawFigures(easel: Easel, rows: Card['rows'], beside: string): void {
  if (beside === 'name' && !isNarrow(easel.surface.columns)) return;
  const scribe = new Scribe(easel);
  const height = easel.isComposite ? 23 : 21;
  const top = beside === 'top-ten' ? 40 : 124 - 4 * height - 14;
  const area = {
    ...(beside === 'top-ten' ? BESIDE_TABLE : { x: 208, width: 88 }),
    y: top,
    height: height * 4 + 13,
  };
  const inside = inset(area, easel.isComposite ? 1 : 6, 0);
  drawPlaque(easel, area);
  scribe.write(area, area.y + 4, beside === 'top-ten' ? 'Last game' : 'This game', {
    size: 'small',
    finish: FINISH.gold,
    align: 0.5,
  });
  rows.forEach((cells, at) => {
    // Where a label and its figure have no room side by side, all three lie one above another.
    const places = easel.isComposite
      ? [
          [0, 0.5],
          [7, 0.5],
          [14, 0.5],
        ]
      : [
          [0, 0],
          [0, 1],
          [8, 1],
        ];
    cells.forEach(({ text, tone }, part) => {
      const [down, align] = places[part];
      const style = { size: 'small', finish: FINISHES[tone], align, continues: part > 0 } as const;
      scribe.write(inside, area.y + 15 + height * at + down, scribe.fit(text, 'small', inside.width), style);
    });
  });
}

function share(line: Rect, at: number, count: number): Rect {
  const width = 2 * Math.floor(line.width / count / 2);
  return { ...line, x: line.x + at * width, width };
}

function drawTableRow(scribe: Scribe, line: Rect, cells: readonly CardCell[]): void {
  const areas = [line, { ...line, width: Math.round(0.6 * line.width) }, line];
  cells.forEach(({ text, tone }, at) =>
    scribe.write(areas[at], line.y + 1, text, {
      size: 'small',
      finish: FINISHES[tone],
      align: Math.sign(at),
      continues: at > 0,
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
  scribe.note(isChosen ? `[${text}]` : text, isChosen ? easel.pixels(area) : taken, continues);
}
