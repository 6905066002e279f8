/** Windows in the flat style of Intuition 1.3. */
import { inset, type Rect } from '../../../system/surface/bitmap.ts';
import type { Ink } from '../../../system/surface/ink.ts';
import { textWidth, type Font } from '../fonts.ts';
import type { Button } from '../session.ts';
import type { Align, Desk } from './desk.ts';
import { INK } from './inks.ts';

const CLOSE_WIDTH = 24;
const MARGIN = 14;
const COLUMN_GAP = 16;

/** A border, and a drag bar with stripes and perhaps a close gadget. Returns the inside. */
export function drawFrame(desk: Desk, area: Rect, title: string, font: Font, close?: Button): Rect {
  const { surface } = desk;
  const bar = { ...area, height: font.height + 2 };
  const line = surface.lines(2);
  desk.cover(inset(area, -2, -line), INK.background);
  desk.frame(area);
  surface.fill(bar, INK.wire);
  if (close) {
    const gadget = { ...bar, width: CLOSE_WIDTH };
    desk.target(gadget, { kind: 'button', button: close });
    desk.frame(inset(gadget, 4, line), INK.background);
    surface.fill(inset(gadget, 10, (bar.height - surface.lines(4)) >> 1), INK.background);
    surface.fill({ ...bar, x: bar.x + CLOSE_WIDTH, width: 2 }, INK.background);
  }
  const x = bar.x + (close ? CLOSE_WIDTH : 0) + 8;
  const end = bar.x + bar.width - 4;
  desk.write({ ...bar, x, width: end - x }, title, INK.background, 'left', font);
  const stripes = x + textWidth(font, title) + 8;
  const thickness = Math.round(bar.height / 5);
  for (const y of [bar.y + thickness, bar.y + bar.height - 2 * thickness]) {
    surface.fill({ x: stripes, y, width: end - stripes, height: thickness }, INK.background);
  }
  return { x: area.x + 2, y: bar.y + bar.height, width: area.width - 4, height: area.height - bar.height - line };
}

export interface Cell {
  readonly text: string;
  readonly ink?: Ink;
  readonly align?: Align;
  /** It is a text field, with room for this many characters and a cursor. */
  readonly field?: number;
}

/** A row of one cell spans the window. Longer rows line up in columns. */
export interface Content {
  readonly title: string;
  readonly rows: readonly (readonly Cell[])[];
  readonly buttons?: readonly { readonly label: string; readonly button: Button }[];
  /** Its characters must line up, whatever font is chosen. */
  readonly fixedPitch?: boolean;
}

/** Sizes a window to its content, and puts it in the middle of `over` as far as the screen allows. */
export function drawWindow(desk: Desk, content: Content, over: Rect): void {
  const { surface } = desk;
  const room = { width: surface.width - 4, height: surface.height - desk.bar.height - 2 };
  const fits = (candidate: Font): boolean => {
    const size = measure(desk, content, candidate);
    return !content.fixedPitch && size.width <= room.width && size.height <= room.height;
  };
  const font = desk.fontThat(fits);
  const { columns, line, padding, buttonHeight, ...size } = measure(desk, content, font);
  const width = Math.min(size.width, room.width);
  const within = (middle: number, length: number, from: number, to: number): number =>
    Math.min(Math.max(Math.floor(middle - length / 2), from), to - length);
  const area = {
    x: within(over.x + over.width / 2, width, 2, surface.width - 2),
    y: within(over.y + over.height / 2, size.height, desk.bar.height + 1, surface.height - 1),
    width,
    height: size.height,
  };
  const inside = inset(
    drawFrame(desk, area, content.title, font, content.buttons ? 'close' : undefined),
    MARGIN - 2,
    padding,
  );

  content.rows.forEach((cells, row) => {
    let x = inside.x;
    cells.forEach(({ text, ink = INK.wire, align, field }, column) => {
      const isLast = column === cells.length - 1;
      const box = {
        x,
        y: inside.y + row * line,
        width: isLast ? inside.x + inside.width - x : columns[column],
        height: line,
      };
      x += box.width + COLUMN_GAP;
      if (!field) return desk.write(box, text, ink, align, font);
      desk.frame(inset(box, -4, -surface.lines(4)));
      desk.write(box, text, ink, 'left', font);
      const cursor = Math.min(textWidth(font, text) + 1, box.width - 8);
      surface.fill({ ...box, x: box.x + cursor, width: 8 }, INK.lock);
    });
  });

  // As in a requester: the positive answer at the lower left, and the negative at the lower right.
  content.buttons?.forEach(({ label, button }, at, all) => {
    const buttonWidth = textWidth(font, label) + 2 * MARGIN;
    const x = inside.x + Math.floor((inside.width - buttonWidth) * (all.length === 1 ? 0.5 : at));
    const box = { x, y: inside.y + inside.height - buttonHeight, width: buttonWidth, height: buttonHeight };
    desk.frame(box, INK.square);
    desk.write(box, label, INK.square, 'centre', font);
    desk.target(box, { kind: 'button', button });
  });
}

interface Measures {
  readonly width: number;
  readonly height: number;
  readonly columns: readonly number[];
  readonly line: number;
  readonly padding: number;
  readonly buttonHeight: number;
}

function measure({ surface }: Desk, { title, rows, buttons = [] }: Content, font: Font): Measures {
  const widthOf = ({ text, field }: Cell): number => textWidth(font, field ? 'N'.repeat(field + 1) : text);
  const table = rows.filter((cells) => cells.length > 1);
  const columns = Array.from({ length: Math.max(0, ...table.map((cells) => cells.length)) }, (_, column) =>
    Math.max(...table.map((cells) => (cells[column] ? widthOf(cells[column]) : 0))),
  );
  const widths = [
    columns.reduce((sum, width) => sum + width + COLUMN_GAP, -COLUMN_GAP),
    ...rows.filter((cells) => cells.length === 1).map(([cell]) => widthOf(cell)),
    buttons.reduce((sum, { label }) => sum + textWidth(font, label) + 3 * MARGIN, 0),
    textWidth(font, title) + 2 * CLOSE_WIDTH,
  ];
  const [line, padding] = [font.height + (font.height > 10 ? 1 : 2), surface.lines(9)];
  const buttonHeight = font.height + 2 * surface.lines(5);
  const height = font.height + 2 + 2 * padding + rows.length * line + (buttons.length > 0 ? buttonHeight + padding : 0);
  return {
    width: Math.max(...widths) + 2 * MARGIN,
    height: height + surface.lines(2),
    columns,
    line,
    padding,
    buttonHeight,
  };
}
