import { CONSOLE_KEYS, type Binding, type Pad } from '../../system/index.ts';

const WAYS = { left: 'Left', right: 'Right', up: 'Up', down: 'Down' };

const forEachWay = (prefix: string, modifier: string, verb: string, group: string): Binding[] =>
  Object.entries(WAYS).map(([way, name]) => ({
    command: prefix + way,
    keys: [`${modifier}Arrow${name}`],
    help: `${verb} ${way}`,
    group,
  }));

export const BINDINGS: readonly Binding[] = [
  ...forEachWay('', '', 'Select', 'Icons'),
  { command: 'open', keys: ['Enter', 'Space'], help: 'Open', group: 'Icons' },
  { command: 'info', keys: ['I'], help: 'Info', buttons: [2], group: 'Icons' },
  { command: 'menus', keys: ['F10', 'M'], help: 'The menus', buttons: [3], group: 'Icons' },
  { command: 'close', keys: ['Escape'], help: 'Close', group: 'Windows' },
  { command: 'next-window', keys: ['Tab'], help: 'The next window', buttons: [5], group: 'Windows' },
  { command: 'back', keys: ['Ctrl-B'], help: 'To the back', buttons: [4], group: 'Windows' },
  ...forEachWay('move-', 'Shift-', 'Move', 'Windows'),
  ...forEachWay('size-', 'Ctrl-', 'Size', 'Windows'),
  ...CONSOLE_KEYS.map((binding) => ({ ...binding, group: 'CLI' })),
];

export const PAD: Pad = {
  ways: { up: 'up', right: 'right', down: 'down', left: 'left' },
  shape: 'cross',
  takesSwipes: false,
  buttons: [
    { command: 'open', label: 'Open', icon: 'enter' },
    { command: 'close', label: 'Close', icon: 'back' },
  ],
  extras: [{ command: 'menus', label: 'Menus', icon: 'menus' }],
};
