/** Text of any length, with pictures of tiles, broken into pages that fit the mode. */
import { wrapped, type DisplayMode } from '../../../system/index.ts';
import type { Tile } from '../rules/tiles.ts';
import { gridOf, type Canvas } from './canvas.ts';
import { drawHeading } from './table.ts';

export interface Passage {
  readonly text: string;
  /** Stands to the left of the text: some keys, or up to four tiles. */
  readonly term?: string;
  readonly tiles?: readonly Tile[];
  /** A bold line over the text. */
  readonly name?: string;
  readonly startsPage?: boolean;
}

export interface Topic {
  readonly title: string;
  readonly passages: readonly Passage[];
}

/** Rows that stay on one page. */
interface Block {
  readonly rows: number;
  readonly draw: (canvas: Canvas, row: number) => void;
}

type Grid = ReturnType<typeof gridOf>;

/** Only the empty row under a picture may be on the row at `END`. */
const [TOP, END] = [3, 23];

/** Each topic's layout in each mode, since a story of a megabyte is too long to break into lines on every frame. */
const LAYOUTS = new WeakMap<Topic, Record<string, Block[][]>>();

export function pageCount(mode: DisplayMode, topic: Topic): number {
  return pagesOf(mode, topic).length;
}

/** A page past the last shows the last. */
export function drawPages(canvas: Canvas, topic: Topic, page: number): void {
  const pages = pagesOf(canvas.surface.mode, topic);
  const shown = Math.min(page, pages.length - 1);
  drawHeading(canvas, topic.title, pages.length > 1 ? `${shown + 1} of ${pages.length}` : '');
  pages[shown].reduce((row, { rows, draw }) => (draw(canvas, row), row + rows), TOP);
}

function pagesOf(mode: DisplayMode, topic: Topic): Block[][] {
  if (!LAYOUTS.has(topic)) LAYOUTS.set(topic, {});
  return (LAYOUTS.get(topic)![mode.id] ??= layOut(gridOf(mode), topic.passages));
}

function layOut(grid: Grid, passages: readonly Passage[]): Block[][] {
  const pages: Block[][] = [[]];
  let used = 0;
  for (const passage of passages) {
    if (passage.startsPage && used > 0) used = Infinity;
    for (const block of blocksOf(grid, passage)) {
      if (used + block.rows > END - TOP + 1) [used, pages[pages.length]] = [0, []];
      pages.at(-1)!.push(block);
      used += block.rows;
    }
  }
  return pages;
}

function blocksOf({ isNarrow, columns, iconColumns }: Grid, { text, term, tiles, name }: Passage): Block[] {
  const margin = isNarrow ? 1 : 3;
  const indent = tiles ? Math.ceil(4 * iconColumns) + 1 + Number(!isNarrow) : term ? (isNarrow ? 15 : 28) : 0;
  const lines = wrapped(text, columns - 2 * margin - indent);
  const print = (canvas: Canvas, line: string, row: number): void =>
    canvas.text(margin + indent, row, line, canvas.inks.text);
  if (!tiles && !term) return lines.map((line) => ({ rows: 1, draw: (canvas, row) => print(canvas, line, row) }));

  const terms = term ? wrapped(term, indent - 1) : [];
  const nameRows = name ? 1 : 0;
  const draw = (canvas: Canvas, row: number): void => {
    const { inks } = canvas;
    if (tiles) canvas.icons(margin + (4 - tiles.length) * iconColumns, row, tiles);
    terms.forEach((line, at) => canvas.text(margin, row + at, line, inks.accent));
    if (name) canvas.text(margin + indent, row, name, inks.bold);
    lines.forEach((line, at) => print(canvas, line, row + nameRows + at));
  };
  return [{ rows: tiles ? Math.max(nameRows + lines.length, 2) + 1 : Math.max(lines.length, terms.length), draw }];
}
