/** Opening, closing, moving and ordering windows. */
import type { Rect } from '../../system/index.ts';
import { FIRST_RECTS, onDesktop, type Desktop } from './desktop.ts';
import type { State, Window, WindowName } from './state.ts';

export const windowNamed = ({ windows }: State, name: WindowName | undefined): Window | undefined =>
  windows.find((window) => window.name === name);

/** Opens a window if it is not open, and puts it in front with the keys. */
export function raise(state: State, name: WindowName): void {
  const window = windowNamed(state, name) ?? { name, rect: FIRST_RECTS[name] };
  state.windows = [...state.windows.filter((other) => other !== window), window];
  state.active = name;
}

export function lower(state: State, name: WindowName): void {
  state.windows = state.windows.toSorted((one, other) => Number(other.name === name) - Number(one.name === name));
}

export function close(state: State, name: WindowName | undefined): void {
  state.windows = state.windows.filter((window) => window.name !== name);
  state.active = state.windows.at(-1)?.name;
  if (name === 'info') state.info = undefined;
}

/** Where a window would be after its bar, or its size gadget, has been dragged that far. */
export function dragged({ rect }: Window, kind: 'move' | 'size', across: number, down: number, desktop: Desktop): Rect {
  const { x, y, width, height } = onDesktop(rect, desktop);
  if (kind === 'move') return onDesktop({ x: x + across, y: y + down, width, height }, desktop);
  const size = {
    width: Math.min(width + across, desktop.width - x),
    height: Math.min(height + down, desktop.height - y),
  };
  return onDesktop({ x, y, ...size }, desktop);
}
