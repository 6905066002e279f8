/** A strip of pull-down menus, and how the mouse and the keys work it, as under Intuition. */
import type { Pointing } from '../input.ts';
import type { Way } from '../pad.ts';
import { stepRound } from './steps.ts';

export interface MenuItem<Effect = unknown> {
  readonly label: string;
  readonly effect: Effect;
  /** Undefined for an item that never has a checkmark. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
}

export interface Menu<Effect = unknown> {
  readonly title: string;
  readonly items: readonly MenuItem<Effect>[];
}

export interface OpenMenus {
  name: 'menus';
  /** The menu that is down, and the item that is lit. */
  menu?: number;
  item?: number;
  /** A left click has picked the lit item already. */
  picked?: boolean;
  /** The right button called the menus up, and they go when it is let go. */
  whileHeld: boolean;
}

/** The targets of the hotspots that a strip must be drawn with. `nothing` is a part that does not respond. */
export type MenuTarget =
  | { readonly kind: 'bar' | 'nothing' }
  | { readonly kind: 'menu'; readonly menu: number }
  | { readonly kind: 'item'; readonly item: number };

/** The lit item, if it can be picked. */
export function litItem<Effect>(strip: readonly Menu<Effect>[], open: OpenMenus): MenuItem<Effect> | undefined {
  const lit = open.menu === undefined || open.item === undefined ? undefined : strip[open.menu].items[open.item];
  return lit?.disabled ? undefined : lit;
}

export function moveInMenus(strip: readonly Menu[], open: OpenMenus, way: Way): void {
  const menu = open.menu ?? 0;
  const step = way === 'left' || way === 'up' ? -1 : 1;
  if (way === 'left' || way === 'right') {
    [open.menu, open.item] = [stepRound(menu, step, strip.length), 0];
  } else {
    [open.menu, open.item] = [menu, stepRound(open.item ?? (way === 'up' ? 0 : -1), step, strip[menu].items.length)];
  }
}

/** Calls `pick` for each pick of the lit item. Returns whether the menus have been let go, and should close. */
export function pointInMenus(
  open: OpenMenus,
  { target, left, right }: Pointing<MenuTarget | { readonly kind: 'button' }>,
  pick: () => void,
): boolean {
  if (target?.kind === 'menu') open.menu = target.menu;
  const item = target?.kind === 'item' ? target.item : undefined;
  open.picked &&= item === open.item;
  open.item = item;
  // Left clicks while the right button is held pick several items.
  if (open.whileHeld && left === 'pressed') {
    open.picked = true;
    pick();
  }
  const isOnBar = target?.kind === 'menu' || target?.kind === 'bar';
  const isLetGo = open.whileHeld ? right === 'released' : left === 'released' && !isOnBar;
  if (isLetGo && !open.picked) pick();
  return isLetGo;
}
