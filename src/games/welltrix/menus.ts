/** Intuition's menu strip: what is in it, and how the mouse and the keys work it. */
import type { Command } from './keys.ts';
import { TOP_SPEED } from './rules/numbers.ts';
import type { OpenMenus, Target } from './session.ts';
import type { Options } from './tooltypes.ts';

export type Action = 'start' | 'scores' | 'help' | 'about' | 'quit';

export interface MenuItem {
  readonly label: string;
  /** Something to do, or options to set. */
  readonly effect: Action | Partial<Options>;
  /** Only items that can have a checkmark say. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
}

export interface Menu {
  readonly title: string;
  readonly items: readonly MenuItem[];
}

/** A game keeps the level and starting speed that it began with. */
export function menuStrip(options: Options, playing: boolean): Menu[] {
  const choice = <Name extends keyof Options>(
    label: string,
    name: Name,
    value: Options[Name],
    disabled = false,
  ): MenuItem => ({
    label,
    effect: { [name]: value },
    checked: options[name] === value,
    disabled,
  });
  const toggle = (label: string, name: 'NEXT' | 'SOUND'): MenuItem => ({
    label,
    effect: { [name]: !options[name] },
    checked: options[name],
  });
  return [
    {
      title: 'Game',
      items: [
        { label: 'Start', effect: 'start' },
        { label: 'High scores', effect: 'scores' },
        { label: 'Help', effect: 'help' },
        { label: 'About', effect: 'about' },
        { label: 'Quit', effect: 'quit' },
      ],
    },
    {
      title: 'Level',
      items: ['2 to 4', '4', '2 to 5'].map((sizes, at) =>
        choice(`Level ${at + 1}: ${sizes} squares`, 'LEVEL', at + 1, playing),
      ),
    },
    {
      title: 'Speed',
      items: Array.from({ length: TOP_SPEED }, (_, at) => choice(`Speed ${at + 1}`, 'SPEED', at + 1, playing)),
    },
    { title: 'Movement', items: [choice('Normal', 'MOVE', 'NORMAL'), choice('Clock', 'MOVE', 'CLOCK')] },
    { title: 'Options', items: [toggle('Next piece', 'NEXT'), toggle('Sound', 'SOUND')] },
  ];
}

/** The lit item, if it can be picked. */
export function litItem(strip: readonly Menu[], { menu, item }: OpenMenus): MenuItem | undefined {
  const lit = menu === undefined || item === undefined ? undefined : strip[menu].items[item];
  return lit?.disabled ? undefined : lit;
}

export function followPointer(open: OpenMenus, target: Target | undefined): void {
  if (target?.kind === 'menu') open.menu = target.menu;
  const item = target?.kind === 'item' ? target.item : undefined;
  open.picked &&= item === open.item;
  open.item = item;
}

export function followKey(strip: readonly Menu[], open: OpenMenus, command: Command): void {
  const round = (at: number, count: number): number => (at + count) % count;
  const menu = open.menu ?? 0;
  if (command === 'left' || command === 'right' || command === 'menus') {
    open.menu = round(menu + (command === 'left' ? -1 : 1), strip.length);
    open.item = 0;
  } else if (command === 'up' || command === 'down') {
    open.menu = menu;
    open.item = round(command === 'up' ? (open.item ?? 0) - 1 : (open.item ?? -1) + 1, strip[menu].items.length);
  }
}
