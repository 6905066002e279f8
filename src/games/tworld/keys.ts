import type { Binding, Keymap, Pad, PadButton, Press } from '../../system/index.ts';
import { Direction } from './rules/geometry.ts';

const EVERYWHERE = [
  { command: 'back', keys: ['Q'], help: 'Give up, or go back', buttons: [2] },
  { command: 'help', keys: ['?', 'F1'], help: 'Help' },
  { command: 'softer', keys: ['V'], help: 'Softer' },
  { command: 'louder', keys: ['Shift-V'], help: 'Louder' },
  { command: 'exit', keys: ['Shift-Q', 'Ctrl-C', 'Ctrl-F4'], help: 'Leave the program' },
] as const;

const IN_PLAY = [
  { command: 'north', keys: ['ArrowUp', 'Pad8'], help: 'Up' },
  { command: 'west', keys: ['ArrowLeft', 'Pad4'], help: 'Left' },
  { command: 'south', keys: ['ArrowDown', 'Pad2'], help: 'Down' },
  { command: 'east', keys: ['ArrowRight', 'Pad6'], help: 'Right' },
  { command: 'rewind', keys: ['Z'], help: 'Rewind, while held', buttons: [1] },
  { command: 'map', keys: ['M'], help: 'Whole map', buttons: [3] },
  { command: 'mapNotes', keys: ['Shift-M', 'Ctrl-K'], help: 'Notes on the map' },
  { command: 'slower', keys: ['['], help: 'Slower' },
  { command: 'faster', keys: [']'], help: 'Faster' },
  { command: 'pause', keys: ['Backspace', 'Ctrl-H'], help: 'Pause', buttons: [7] },
  { command: 'restart', keys: ['Ctrl-R'], help: 'Start again', buttons: [6] },
  { command: 'leaveForNext', keys: ['Ctrl-N'], help: 'Stop, next level' },
  { command: 'leaveForPrevious', keys: ['Ctrl-P'], help: 'Stop, level before' },
] as const;

const BETWEEN_GAMES = [
  { command: 'proceed', keys: ['Space', 'Enter'], help: 'Start, or go on', buttons: [0] },
  { command: 'next', keys: ['N', 'WheelDown'], help: 'Next level', buttons: [5] },
  { command: 'previous', keys: ['P', 'WheelUp'], help: 'Level before', buttons: [4] },
  { command: 'tenOn', keys: ['PageUp'], help: 'Ten levels on' },
  { command: 'tenBack', keys: ['PageDown'], help: 'Ten levels back' },
  { command: 'again', keys: ['R'], help: 'Same level again' },
  { command: 'password', keys: ['G'], help: 'Go by password' },
  { command: 'scores', keys: ['S'], help: 'Scores' },
  { command: 'story', keys: ['I', 'Ctrl-Y'], help: 'Story again' },
  { command: 'stories', keys: ['Shift-I', 'Shift-Ctrl-Y'], help: 'Stories on or off' },
  { command: 'oddStep', keys: ['O'], help: 'Odd or even step' },
  { command: 'stepping', keys: ['Shift-O'], help: 'Stepping + 1 (Lynx)' },
  { command: 'slide', keys: ['F'], help: 'Random floors (Lynx)' },
] as const;

const FOR_SOLUTIONS = [
  { command: 'playback', keys: ['Tab', 'Ctrl-I'], help: 'Play back' },
  { command: 'reference', keys: ['Shift-P'], help: 'Play the reference' },
  { command: 'tickBack', keys: [','], help: 'One tick back' },
  { command: 'tickOn', keys: ['.'], help: 'One tick on' },
  { command: 'takeOver', keys: ['T', 'Ctrl-O'], help: 'Take over a playback' },
  { command: 'verify', keys: ['Shift-Tab', 'Shift-Ctrl-I'], help: 'Verify' },
  { command: 'deprecate', keys: ['Ctrl-X'], help: 'Deprecate' },
  { command: 'delete', keys: ['Shift-Ctrl-X'], help: 'Delete' },
  { command: 'solutionFiles', keys: ['Ctrl-S'], help: 'Solution files' },
] as const;

const GROUPS = {
  'In play': IN_PLAY,
  'Between games': BETWEEN_GAMES,
  Solutions: FOR_SOLUTIONS,
  Everywhere: EVERYWHERE,
};

export type Group = keyof typeof GROUPS;

export type Command = (typeof GROUPS)[Group][number]['command'];

export const BINDINGS: readonly Binding<Command>[] = Object.entries(GROUPS).flatMap(([group, bindings]) =>
  bindings.map((binding) => ({ ...binding, group })),
);

/** What a kiosk's visitor may not do. As `meanings`, it also takes these commands off the host's lists. */
export const BARRED_IN_KIOSK = { exit: '', deprecate: '', delete: '', solutionFiles: '' };

/** The commands whose keys repeat while they are held. */
export const REPEATING = 'north west south east next previous tenOn tenBack tickOn tickBack rewind softer louder'.split(
  ' ',
) as Command[];

/** A command that applies now, what to call it, and its key if that is not its first: in braces if it can be rebound. */
export type KeyHint = readonly [command: Command, label: string, legend?: string];

export function padFor(hints: readonly KeyHint[], takesSwipes: boolean): Pad<Command> {
  const labels: Partial<Record<Command, string>> = Object.fromEntries(hints);
  const ways = { up: 'north', right: 'east', down: 'south', left: 'west' } as const;
  const proceed: PadButton<Command> = { command: 'proceed', label: labels.proceed ?? 'Enter', icon: 'enter' };
  const back: PadButton<Command> = { command: 'back', label: labels.back ?? 'Back', icon: 'back' };
  // Only lists and pages have hints for these, and there a diagonal would be a slip.
  if (labels.south ?? labels.west)
    return { ways, shape: 'cross', takesSwipes, buttons: labels.back ? [proceed, back] : [proceed], extras: [] };
  return {
    ways,
    shape: 'compass',
    takesSwipes,
    buttons: [proceed, { command: 'rewind', label: 'Rewind', icon: 'rewind' }],
    extras: [
      back,
      { command: 'restart', label: 'Restart', icon: 'restart' },
      { command: 'map', label: 'Map', icon: 'map' },
      { command: 'pause', label: labels.pause ?? 'Pause', icon: 'pause' },
    ],
  };
}

/** For "Press ... to start". */
export function anyDirection(keymap: Keymap): string {
  const keys = keymap.reword('{↑} {←} {↓} or {→}', 'an arrow');
  return keys === '↑ ← ↓ or →' ? 'an arrow key' : keys;
}

const DIRECTIONS: Readonly<Partial<Record<Command, Direction>>> = {
  north: Direction.North,
  west: Direction.West,
  south: Direction.South,
  east: Direction.East,
};

/** As in Tile World, an arrow with Shift does not move Chip. */
export function directionOf({ command, shift }: Press<Command>): Direction | undefined {
  return command && !shift ? DIRECTIONS[command] : undefined;
}
