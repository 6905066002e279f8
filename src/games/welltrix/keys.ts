import type { Binding, Pad, PadButton } from '../../system/index.ts';
import type { Move } from './rules/game.ts';
import { wallOf } from './rules/well.ts';
import type { SceneState } from './state.ts';
import type { Movement } from './tooltypes.ts';

export type Arrow = 'left' | 'right' | 'up' | 'down';

export type Command =
  | Arrow
  | 'spin'
  | 'drop'
  | 'faster'
  | 'clear-walls'
  | 'end'
  | 'help'
  | 'dump'
  | 'next'
  | 'pause'
  | 'menus'
  | 'challenges'
  | 'tutorial';

export const BINDINGS: readonly Binding<Command>[] = [
  { command: 'left', keys: ['ArrowLeft', 'J', 'Pad4'], help: 'Left' },
  { command: 'right', keys: ['ArrowRight', 'L', 'Pad6'], help: 'Right' },
  { command: 'up', keys: ['ArrowUp', 'I', 'Pad8'], help: 'Up' },
  { command: 'down', keys: ['ArrowDown', 'M', 'Pad2'], help: 'Down' },
  { command: 'spin', keys: ['K', 'Pad5'], help: 'Spin', buttons: [1, 2] },
  { command: 'drop', keys: ['Space', 'Enter'], help: 'Drop', buttons: [0] },
  { command: 'help', keys: ['H', '?', 'Insert', 'Help'], help: 'Help' },
  { command: 'pause', keys: ['P'], help: 'Pause' },
  { command: 'menus', keys: ['Tab'], help: 'Menus', buttons: [3] },
  { command: 'next', keys: ['N'], help: 'Show next' },
  { command: 'faster', keys: ['F10'], help: 'Speed up' },
  { command: 'dump', keys: ['F1'], help: 'Dump well' },
  { command: 'end', keys: ['Escape'], help: 'End game' },
  { command: 'clear-walls', keys: ['Shift-Delete'], help: 'Clear walls' },
  { command: 'challenges', keys: ['C', 'Ctrl-G'], help: 'Challenges' },
  { command: 'tutorial', keys: ['T', 'Ctrl-U'], help: 'Tutorial' },
];

/** What the help calls the arrows, where that is not their direction. */
export const MEANINGS: Readonly<Record<Movement, Partial<Record<string, string>>>> = {
  NORMAL: {},
  CLOCK: { left: 'Anticlockwise', right: 'Clockwise', up: 'Spin', down: 'Drop' },
};

/** `top` names the scene that has the keys. */
export function padFor(top: SceneState['name'], movement: Movement): Pad<Command> {
  const [isPlaying, menus] = [top === 'play', top === 'menus' || top === 'challenges'];
  const label = isPlaying ? 'Drop' : menus ? 'Choose' : top === 'title' || top === 'quit' ? 'Start' : 'Go on';
  const drop: PadButton<Command> = { command: 'drop', label, icon: isPlaying ? 'drop' : menus ? 'enter' : 'play' };
  return {
    ways: { up: 'up', right: 'right', down: 'down', left: 'left' },
    shape: movement === 'CLOCK' && !menus ? 'rocker' : 'cross',
    takesSwipes: isPlaying || top === 'menus',
    tap: isPlaying ? 'spin' : undefined,
    buttons: [
      drop,
      menus
        ? { command: 'end', label: 'Close', icon: 'back' }
        : top === 'title'
          ? { command: 'challenges', label: 'Games', icon: 'menus' }
          : { command: 'spin', label: 'Spin', icon: 'turn' },
    ],
    extras: [
      { command: 'menus', label: 'Menus', icon: 'menus' },
      { command: 'pause', label: 'Pause', icon: 'pause' },
    ],
  };
}

/** The arrow that points clockwise along the top, right, bottom and left walls. */
const CLOCKWISE: readonly Arrow[] = ['right', 'down', 'left', 'up'];

/** The manual's table has left and right the other way round. This follows its prose. */
const CLOCK_MOVES: Readonly<Record<Arrow, Move>> = {
  right: 'clockwise',
  left: 'anticlockwise',
  up: 'spin',
  down: 'drop',
};

export function isArrow(command: string): command is Arrow {
  return command in CLOCK_MOVES;
}

/** What an arrow does to a piece whose pivot is in a lane. */
export function moveFor(arrow: Arrow, movement: Movement, lane: number): Move | undefined {
  if (movement === 'CLOCK') return CLOCK_MOVES[arrow];
  if (arrow === CLOCKWISE[wallOf(lane)]) return 'clockwise';
  return arrow === CLOCKWISE[(wallOf(lane) + 2) % 4] ? 'anticlockwise' : undefined;
}
