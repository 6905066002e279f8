/** Lays a table out as Tile World does, to the last trailing blank, for the scripts that read it. */

export interface Cell {
  readonly text: string;
  readonly align: 'left' | 'centre' | 'right';
  /** How many columns the cell covers. */
  readonly span: number;
}

export type Row = readonly Cell[];

const LINE_WIDTH = 79;
const GAP = '  ';

export const left = (text: string, span = 1): Cell => ({ text, align: 'left', span });
export const centre = (text: string, span = 1): Cell => ({ text, align: 'centre', span });
export const right = (text: string, span = 1): Cell => ({ text, align: 'right', span });

/** The first row has a cell for each column. The `flexible` column gives and takes width as needed. */
export function layOutTable(rows: readonly Row[], flexible: number): string[] {
  const widths = measure(rows, flexible);
  return rows.map((row) =>
    placed(row)
      .map(({ cell, column }) => fit(cell, widthOf(widths, column, cell.span)))
      .join(GAP),
  );
}

function measure(rows: readonly Row[], flexible: number): number[] {
  const widths = rows[0].map(() => 0);
  const cells = rows.flatMap(placed);
  for (const { cell, column } of cells) {
    if (cell.span === 1) widths[column] = Math.max(widths[column], cell.text.length);
  }
  const spare = (): number => LINE_WIDTH - widthOf(widths, 0, widths.length);
  if (spare() < 0) widths[flexible] = Math.max(widths[flexible] + spare(), 1);

  for (const { cell, column } of cells) {
    const shortfall = cell.text.length - widthOf(widths, column, cell.span);
    const last = column + cell.span - 1;
    const growing = column <= flexible && flexible <= last ? flexible : last;
    widths[growing] += Math.max(Math.min(shortfall, spare()), 0);
  }
  return widths;
}

function placed(row: Row): { cell: Cell; column: number }[] {
  let next = 0;
  return row.map((cell) => ({ cell, column: (next += cell.span) - cell.span }));
}

function widthOf(widths: readonly number[], column: number, span: number): number {
  return widths.slice(column, column + span).reduce((total, width) => total + GAP.length + width);
}

/** Pads a cell's text to a width. A centred text gets the odd blank on its left. */
function fit({ text, align }: Cell, width: number): string {
  const shown = text.slice(0, width);
  if (align === 'left') return shown.padEnd(width);
  if (align === 'right') return shown.padStart(width);
  return shown.padStart(Math.ceil((width + shown.length) / 2)).padEnd(width);
}
