/** What the mouse, or a finger, does on the desktop. */
import { pointInMenus, type MenuTarget, type Pointing } from '../../system/index.ts';
import type { Desktop } from './desktop.ts';
import { DISK_ICON } from './icons.ts';
import type { Gadget, State, Target, WindowName } from './state.ts';
import { dragged, windowNamed } from './windows.ts';

export const TICK_MS = 20;
const DOUBLE_CLICK_TICKS = 1500 / TICK_MS;
/** A click that wanders less than this far is no drag. */
const SLACK = 6;

export interface Pointed {
  readonly state: State;
  readonly desktop: Desktop;
  pickMenuItem(): void;
  openSelected(): void;
  useGadget(window: WindowName, gadget: Gadget): void;
}

export function point(host: Pointed, pointing: Pointing<Target>): void {
  const [{ state }, { target, left, right }] = [host, pointing];
  if (state.menus) {
    if (pointInMenus(state.menus, pointing as Pointing<MenuTarget>, () => host.pickMenuItem())) state.menus = undefined;
  } else if (right === 'pressed') state.menus = { name: 'menus', whileHeld: true };
  else if (left === 'pressed' && target) press(host, target, pointing);
  else if (left === 'down' && target && state.drag) drag(host, target, pointing);
  else if (left === 'released') release(host, target);
}

function press(host: Pointed, target: Target, { x, y }: Pointing): void {
  const { state } = host;
  state.message = undefined;
  // A finger has no right button.
  if (target.kind === 'bar') state.menus = { name: 'menus', menu: 0, whileHeld: false };
  const window =
    target.kind === 'icon'
      ? target.icon === DISK_ICON.name
        ? undefined
        : 'disk'
      : 'window' in target
        ? target.window
        : undefined;
  // Workbench waits for Info to close.
  if (target.kind === 'bar' || (state.info && window !== 'info')) return;
  state.active = window;
  if ('area' in target) state.drag = { grip: [x, y] };
  if (target.kind === 'gadget') state.pressed = { window: target.window, gadget: target.gadget };
  if (target.kind === 'inside' && window !== 'cli' && window !== 'info') state.selected = undefined;
  if (target.kind !== 'icon') return;
  const isSecond =
    state.lastClick?.icon === target.icon &&
    state.selected === target.icon &&
    state.ticks - state.lastClick.tick <= DOUBLE_CLICK_TICKS;
  [state.selected, state.lastClick] = [target.icon, isSecond ? undefined : { icon: target.icon, tick: state.ticks }];
  if (!isSecond) return;
  state.drag = undefined;
  host.openSelected();
}

function drag({ state, desktop }: Pointed, target: Target, { x, y }: Pointing): void {
  if (!('area' in target)) return;
  const { grip } = state.drag!;
  const [across, down] = [
    Math.round((x - grip[0]) * target.area.width),
    Math.round((y - grip[1]) * target.area.height),
  ];
  if (target.kind !== 'icon') {
    const window = windowNamed(state, target.window);
    state.drag!.outline = window && { ...window, rect: dragged(window, target.kind, across, down, desktop) };
  } else if (!state.lastClick || Math.hypot(across, 2 * down) > SLACK) {
    state.lastClick = undefined;
    state.moved = { ...state.moved, [target.icon]: [target.from[0] + across, target.from[1] + down] };
  }
}

function release(host: Pointed, target: Target | undefined): void {
  const { state } = host;
  const [{ pressed }, outline] = [state, state.drag?.outline];
  state.pressed = state.drag = undefined;
  state.windows = state.windows.map((window) => (window.name === outline?.name ? outline : window));
  if (target?.kind === 'gadget' && target.window === pressed?.window && target.gadget === pressed.gadget)
    host.useGadget(target.window, target.gadget);
}
