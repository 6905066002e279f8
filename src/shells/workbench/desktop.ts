/** The screen's measures. They are the Amiga's high-resolution pixels, whatever the mode. */
import type { DisplayMode, Rect } from '../../system/index.ts';
import type { Window, WindowName } from './state.ts';

export interface Desktop {
  readonly width: number;
  readonly height: number;
  /** In a text mode everything lies on cells, of 8 by 8. */
  readonly isText: boolean;
  /** The height of the screen's bar, and of a window's. */
  readonly bar: number;
}

export const CELL = 8;

export const FIRST_RECTS: Readonly<Record<WindowName, Rect>> = {
  disk: { x: 24, y: 24, width: 488, height: 72 },
  cli: { x: 0, y: 100, width: 640, height: 100 },
  info: { x: 0, y: 10, width: 604, height: 190 },
};

const [LEAST_WIDTH, LEAST_HEIGHT] = [176, 64];

/** A mode of many lines draws each of the Amiga's twice. */
export const linesPerLine = ({ height }: DisplayMode): number => (height > 300 ? 2 : 1);

export function desktopOf(mode: DisplayMode): Desktop {
  if (mode.kind === 'text') return { width: CELL * mode.columns, height: CELL * mode.rows, isText: true, bar: CELL };
  const width = mode.artifacts ? mode.width / 2 : mode.width;
  return { width, height: mode.height / linesPerLine(mode), isText: false, bar: 10 };
}

export const within = (value: number, least: number, most: number): number => Math.max(Math.min(value, most), least);

/** The nearest place to a rectangle that a window can have. The screen's bar stays clear, for the menus' sake. */
export function onDesktop(rect: Rect, desktop: Desktop): Rect {
  const snap = (value: number): number => (desktop.isText ? CELL * Math.round(value / CELL) : Math.round(value));
  const width = snap(within(rect.width, LEAST_WIDTH, desktop.width));
  const height = snap(within(rect.height, LEAST_HEIGHT, desktop.height - desktop.bar));
  return {
    x: snap(within(rect.x, 0, desktop.width - width)),
    y: snap(within(rect.y, desktop.bar, desktop.height - height)),
    width,
    height,
  };
}

/** What a window's borders leave. The size gadget widens the right one, and the disk has a gauge and scroll bars. */
export function interiorOf({ name, rect }: Window, desktop: Desktop): Rect {
  const { x, y, width, height } = onDesktop(rect, desktop);
  const borders = { disk: [16, 11, 18, 9], cli: [4, 11, 18, 2], info: [4, 11, 4, 2] }[name];
  const [left, top, right, bottom] = desktop.isText ? [CELL, CELL, CELL, CELL] : borders;
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}
