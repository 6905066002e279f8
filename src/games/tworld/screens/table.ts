/** A list with columns, of which one row is chosen. */
import { firstRowShown, fitted, type Ink, type Rect } from '../../../system/index.ts';
import { Anchor, type Canvas } from './canvas.ts';
import type { Inks } from './skin.ts';

export interface Column {
  readonly heading: string;
  /** The one column without a width takes what the others leave. */
  readonly width?: number;
  readonly anchor?: Anchor;
  /** Left out in forty columns. */
  readonly isExtra?: boolean;
  /** A click on it is a choice in that row, and does not pick the row. */
  readonly isChoice?: boolean;
}

export interface Row {
  /** A number is a share, and is shown as a bar. */
  readonly cells: readonly (string | number)[];
  readonly ink?: keyof Inks;
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly chosen: number;
  /** The screen's rows for the headings, and just past the last line. */
  readonly top: number;
  readonly end: number;
}

export function drawTable(canvas: Canvas, { columns, rows, chosen, top, end }: Table): void {
  const { inks, isNarrow, surface } = canvas;
  const [margin, gap] = isNarrow ? [0, 1] : [2, 2];
  const area = { x: margin, y: top + 1, width: canvas.columns - 2 * margin, height: end - top - 1 };
  const shown = columns.filter(({ isExtra }) => !(isExtra && isNarrow));
  const spare = shown.reduce((left, { width = 0 }) => left - width - gap, area.width - 2 + gap);
  const drawRow = (y: number, cells: Row['cells'], ink: Ink, barInk = ink, row?: number): void => {
    let x = area.x + 1;
    for (const column of shown) {
      const { width = spare, anchor = Anchor.Left } = column;
      const cell = cells[columns.indexOf(column)] ?? '';
      if (typeof cell === 'number') canvas.bar(x, y, width, cell, barInk);
      else canvas.text(x + anchor * width, y, fitted(cell, width), ink, anchor);
      if (column.isChoice && row !== undefined) canvas.hotspot({ kind: 'choice', row }, { x, y, width, height: 1 });
      x += width + gap;
    }
  };

  drawRow(
    top,
    columns.map(({ heading }) => heading),
    inks.dim,
  );
  if (!canvas.look.decor) surface.clear(area, inks.well);
  const first = firstRowShown(chosen, rows.length, area.height);
  rows.slice(first, first + area.height).forEach(({ cells, ink = 'text' }, at) => {
    const line = { ...area, y: area.y + at, height: 1 };
    const isChosen = first + at === chosen;
    if (isChosen) markChosen(canvas, line);
    canvas.hotspot({ kind: 'row', row: first + at }, line);
    drawRow(line.y, cells, isChosen ? inks.paper : inks[ink], isChosen ? inks.paper : inks.good, first + at);
  });
  const drawArrow = (y: number, arrow: string, row: number): void => {
    const x = area.x + area.width - 1;
    if (surface.kind === 'text') surface.put(x, y, arrow, inks.dim);
    else {
      const cell = surface.cells({ x, y, width: 1, height: 1 });
      surface.glyphs(cell.x, cell.y, arrow, surface.rom, inks.dim);
    }
    canvas.hotspot({ kind: 'row', row }, { x: x - 3, y, width: 4 + margin, height: 1 });
  };
  if (first > 0) drawArrow(top, '▲', first - 1);
  if (first + area.height < rows.length) drawArrow(end, '▼', first + area.height);
}

/** Lights up the chosen line, whose words then want the paper's ink. */
export function markChosen({ surface, inks }: Canvas, line: Rect): void {
  surface.clear(line, surface.mode.kind === 'graphics' && surface.mode.artifacts ? inks.bold : inks.accent);
  surface.transcript.add(0, line.y, '>');
}

/** Clears the screen, and names it. */
export function drawHeading(canvas: Canvas, heading: string, aside = ''): void {
  const { columns, inks, isNarrow } = canvas;
  const margin = isNarrow ? 1 : 3;
  canvas.clear('page', heading);
  canvas.text(margin, 1, fitted(heading, columns - 2 * margin - aside.length - 1), inks.accent);
  canvas.text(columns - margin, 1, aside, inks.dim, Anchor.Right);
}
