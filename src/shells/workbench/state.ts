import type { Call, ConsoleState, Field, MenuTarget, OpenMenus, Rect } from '../../system/index.ts';

/** Workbench has one of each, and Info's is modal. */
export type WindowName = 'disk' | 'cli' | 'info';

export interface Window {
  readonly name: WindowName;
  /** Where the player put it. A screen that is too small for that shows it elsewhere. */
  rect: Rect;
}

export const INFO_GADGETS = ['field', 'add', 'delete', 'save', 'quit'] as const;
export type InfoGadget = (typeof INFO_GADGETS)[number] | 'previous' | 'next';
export type Gadget = 'close' | 'back' | 'front' | 'up' | 'down' | InfoGadget;

export interface InfoState {
  readonly icon: string;
  /** The tool types as they were read. It is missing if they cannot be changed here. */
  saved?: string[];
  /** The tool types with the player's changes. */
  entries: string[];
  /** The index of the entry that the window shows. */
  shown: number;
  /** The shown entry, while it is being typed in. */
  field?: Field;
  focus: (typeof INFO_GADGETS)[number];
  /** Why the icon could not be read or saved. */
  problem?: string;
}

/** A window or an icon on its way. `grip` is where the pointer took hold, in shares of the hotspot. */
export interface Drag {
  readonly grip: readonly [x: number, y: number];
  /** The place that a window will have, which an outline shows meanwhile. */
  outline?: Window;
}

export interface State {
  ticks: number;
  /** From back to front. */
  windows: Window[];
  /** With none, the keys go to the desktop. */
  active?: WindowName;
  selected?: string;
  /** How far each icon has been dragged from its place. */
  moved: Record<string, [x: number, y: number]>;
  /** The first row of icons that the disk's window shows. */
  topRow: number;
  lastClick?: { icon: string; tick: number };
  drag?: Drag;
  pressed?: { window: WindowName; gadget: Gadget };
  menus?: OpenMenus;
  /** The words that take the screen bar's place until the next click or command. */
  message?: string;
  /** The message that the menus' Last Error brings back. */
  lastError?: string;
  flashTicks: number;
  console: ConsoleState;
  info?: InfoState;
  /** A game that was started by its icon. */
  call?: Call;
}

/** What the hotspots stand for. One that drags has its own size, since the pointer's place comes in shares of it. */
export type Target =
  | MenuTarget
  | { readonly kind: 'inside'; readonly window?: WindowName }
  | { readonly kind: 'gadget'; readonly window: WindowName; readonly gadget: Gadget }
  | { readonly kind: 'move' | 'size'; readonly window: WindowName; readonly area: Rect }
  | { readonly kind: 'icon'; readonly icon: string; readonly area: Rect; readonly from: readonly [number, number] };
