/** A window's frame, as Intuition 1.3 lays it out. */
import type { Rect } from '../../system/index.ts';
import { CELL, onDesktop } from './desktop.ts';
import { BLACK, BLUE, ORANGE, WHITE, type Painter } from './painter.ts';
import { GADGETS } from './pictures.ts';
import type { Gadget, State, Window } from './state.ts';

type FrameGadget = Gadget & keyof typeof GADGETS;

const MARKS: Readonly<Record<FrameGadget, string>> = { close: '[■]', back: '[↓]', front: '[↑]', up: '▲', down: '▼' };

/** Draws the frame, and clears what is inside it. */
export function drawFrame(painter: Painter, state: State, window: Window, title: string): void {
  const { desktop } = painter;
  const rect = onDesktop(window.rect, desktop);
  const { x, y, width, height } = rect;
  const bar = { x, y, width, height: desktop.bar };
  painter.clear(rect, BLUE);
  painter.hotspot(rect, { kind: 'inside', window: window.name });
  painter.outline(rect, WHITE);
  painter.fill(bar, WHITE);
  painter.hotspot(bar, { kind: 'move', window: window.name, area: bar }, true);
  drawTitle(painter, bar, title, state.active === window.name);
  const gadget = gadgetDrawer(painter, state, window);
  const [close, back, front] = desktop.isText ? [0, width - 48, width - 24] : [4, width - 53, width - 29];
  gadget('close', x + close, y);
  gadget('back', x + back, y);
  gadget('front', x + front, y);
  if (window.name === 'info') return;

  const corner = desktop.isText ? { width: CELL, height: CELL } : GADGETS.size;
  const size = {
    x: x + width - corner.width,
    y: y + height - corner.height,
    width: corner.width,
    height: corner.height,
  };
  if (desktop.isText) painter.characters(size.x, size.y, '╝', ORANGE);
  else painter.picture(size, GADGETS.size);
  // A finger needs more than the gadget's own few pixels.
  const grip = { x: size.x - CELL, y: size.y - 2, width: size.width + CELL, height: size.height + 2 };
  painter.hotspot(grip, { kind: 'size', window: window.name, area: grip }, true);
}

/** The disk's gauge and scroll bars. `first` and `shown` are shares of all its rows of icons. */
export function drawDrawerBorders(painter: Painter, state: State, window: Window, first: number, shown: number): void {
  const { x, y, width, height } = onDesktop(window.rect, painter.desktop);
  const gadget = gadgetDrawer(painter, state, window);
  if (painter.desktop.isText) {
    gadget('up', x + width - CELL, y + CELL);
    return gadget('down', x + width - CELL, y + height - 2 * CELL);
  }
  const right = { x: x + width - 16, y: y + 10, width: 16, height: height - 19 };
  const track = { x: right.x + 2, y: right.y + 7, width: 12, height: right.height - 14 };
  painter.fill(right, WHITE);
  painter.fill(track, BLUE);
  const room = track.height - 2;
  painter.fill(
    { x: track.x + 2, y: track.y + 1 + Math.floor(first * room), width: 8, height: Math.ceil(shown * room) },
    WHITE,
  );
  gadget('up', right.x + 1, right.y);
  gadget('down', right.x + 1, right.y + right.height - 6);
  // The icons wrap to the window's width, so the bar below is always full.
  painter.fill({ x, y: y + height - 9, width: width - 16, height: 9 }, WHITE);
  painter.outline({ x: x + 16, y: y + height - 8, width: width - 34, height: 7 }, BLUE);

  const gauge = { x: x + 4, y: y + 20, width: 8, height: height - 39 };
  painter.fill({ x, y: y + 10, width: 16, height: height - 19 }, WHITE);
  painter.fill(gauge, BLACK);
  painter.fill({ ...gauge, y: gauge.y + (gauge.height >> 1), height: gauge.height - (gauge.height >> 1) }, ORANGE);
  painter.characters(x + 4, y + 11, 'F', BLUE);
  painter.characters(x + 4, y + height - 18, 'E', BLUE);
}

function drawTitle(painter: Painter, { x, y, width }: Rect, title: string, isActive: boolean): void {
  const { isText } = painter.desktop;
  const [left, right] = isText ? [x + 32, x + width - 56] : [x + 30, x + width - 57];
  const shown = title.slice(0, Math.floor((right - left) / CELL));
  const stripes = left + CELL * shown.length + (isText ? CELL : 3);
  painter.print(left, isText ? y : y + 1, shown, BLUE);
  if (isText)
    return painter.characters(stripes, y, (isActive ? '≡' : ' ').repeat(Math.max((right - stripes) / CELL, 0)), BLUE);
  for (const line of [2, 6]) painter.fill({ x: stripes, y: y + line, width: right - stripes, height: 2 }, BLUE);
  if (!isActive) painter.ghost({ x: left, y, width: right - left, height: 10 }, WHITE);
}

function gadgetDrawer(
  painter: Painter,
  { pressed }: State,
  { name }: Window,
): (gadget: FrameGadget, x: number, y: number) => void {
  return (gadget, x, y) => {
    const [{ isText }, isPressed] = [painter.desktop, pressed?.window === name && pressed.gadget === gadget];
    const { width, height } = isText ? { width: CELL * MARKS[gadget].length, height: CELL } : GADGETS[gadget];
    if (isText) {
      painter.fill({ x, y, width, height }, isPressed ? BLACK : WHITE);
      painter.characters(x, y, MARKS[gadget], isPressed ? ORANGE : BLUE);
    } else painter.picture({ x, y, width, height }, GADGETS[gadget], isPressed);
    painter.hotspot({ x, y, width, height: Math.max(height, 10) }, { kind: 'gadget', window: name, gadget });
  };
}
