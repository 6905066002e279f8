/** Lays out a window from what it says. */
import { condensed, inset, textWidth, type Font, type Ink, type Rect } from '../../../system/index.ts';
import type { Button, Target } from '../state.ts';
import type { Align, Painter } from './painter.ts';
import { INK } from './inks.ts';

const MARGIN = 14;
const COLUMN_GAP = 16;
/** What a title needs for the gadgets and the stripes. */
const TITLE_ROOM = 116;

export interface Cell {
  readonly text: string;
  readonly ink?: Ink;
  readonly align?: Align;
  /** It is a text field, with room for this many characters and a cursor. */
  readonly field?: number;
  /** It answers the pointer, and so does half a line above and below it. */
  readonly target?: Target;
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
export function drawWindow(painter: Painter, content: Content, over: Rect): void {
  const { width: screenWidth, height: screenHeight, edge } = painter.measures;
  const { font, columns, line, padding, buttonHeight, ...size } = fit(painter, content);
  const [margin, width] = [painter.across(MARGIN), Math.min(size.width, screenWidth)];
  const within = (middle: number, length: number, from: number, to: number): number =>
    Math.min(Math.max(Math.floor(middle - length / 2), from), to - length);
  const area = {
    x: within(over.x + over.width / 2, width, 0, screenWidth),
    y: within(over.y + over.height / 2, size.height, painter.bar.height + 1, screenHeight),
    width,
    height: size.height,
  };
  const close = content.buttons ? 'close' : undefined;
  // A requester waits for its answer, so it cannot be sent to the back.
  const back = content.buttons?.at(-1)?.label === 'OK' ? close : undefined;
  const squeeze = Math.min(Math.ceil((size.width - width) / 2), margin - 2 * edge[0]);
  const inside = inset(painter.window(area, content.title, font, close, back), margin - edge[0] - squeeze, padding);

  content.rows.forEach((cells, row) => {
    let x = inside.x;
    cells.forEach(({ text, ink = INK.words, align, field, target }, column) => {
      const isLast = column === cells.length - 1;
      const box = {
        x,
        y: inside.y + row * line,
        width: isLast ? inside.x + inside.width - x : columns[column],
        height: line,
      };
      x += box.width + painter.across(COLUMN_GAP);
      if (target) painter.target(inset(box, 0, -line / 2), target);
      if (field) painter.field(box, text, font);
      else painter.write(box, text, ink, align, font);
    });
  });

  // As in a requester: the positive answer at the lower left, and the negative at the lower right.
  content.buttons?.forEach(({ label, button }, at, all) => {
    const buttonWidth = textWidth(font, label) + 2 * margin;
    const x = inside.x + Math.floor((inside.width - buttonWidth) * (all.length === 1 ? 0.5 : at));
    const box = { x, y: inside.y + inside.height - buttonHeight, width: buttonWidth, height: buttonHeight };
    painter.button(box, label, font);
    painter.target(box, { kind: 'button', button });
  });
}

interface Size {
  readonly font: Font;
  readonly width: number;
  readonly height: number;
  readonly columns: readonly number[];
  readonly line: number;
  readonly padding: number;
  readonly buttonHeight: number;
}

/** The chosen font if it fits, or else the system's: with its lines closed up if need be, and then its letters. */
function fit(painter: Painter, content: Content): Size {
  const { width, height, systemFont, font, lead } = painter.measures;
  const room = height - painter.bar.height - 1;
  let size = measure(painter, content, content.fixedPitch ? systemFont : font, lead);
  if (size.width > width || size.height > room) size = measure(painter, content, systemFont, lead);
  if (size.height > room) size = measure(painter, content, systemFont, 0);
  return size.width > width ? measure(painter, content, condensed(systemFont), lead) : size;
}

function measure(painter: Painter, { title, rows, buttons = [] }: Content, font: Font, leading: number): Size {
  const { edge, lead } = painter.measures;
  const [margin, gap] = [painter.across(MARGIN), painter.across(COLUMN_GAP)];
  const widthOf = ({ text, field }: Cell): number => textWidth(font, field ? 'N'.repeat(field + 1) : text);
  const table = rows.filter((cells) => cells.length > 1);
  const columns = Array.from({ length: Math.max(0, ...table.map((cells) => cells.length)) }, (_, column) =>
    Math.max(...table.map((cells) => (cells[column] ? widthOf(cells[column]) : 0))),
  );
  const widths = [
    columns.reduce((sum, width) => sum + width + gap, -gap),
    ...rows.filter((cells) => cells.length === 1).map(([cell]) => widthOf(cell)),
    buttons.reduce((sum, { label }) => sum + textWidth(font, label) + 3 * margin, 0),
    textWidth(font, title) + painter.across(TITLE_ROOM),
  ];
  const [line, padding] = [font.height + (font.height > 10 ? leading >> 1 : leading), painter.down(9)];
  const buttonHeight = font.height + 2 * painter.down(5);
  const height = 2 * padding + rows.length * line + (buttons.length > 0 ? buttonHeight + padding : 0);
  return {
    font,
    width: Math.max(...widths) + 2 * margin,
    height: font.height + lead + height + edge[1],
    columns,
    line,
    padding,
    buttonHeight,
  };
}
