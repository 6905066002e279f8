import type { Binding, Pad } from '../../system/index.ts';
import type { Move } from './rules/game.ts';

export type Command = Move | 'pause' | 'beep' | 'restart' | 'quit' | 'challenges';

export const BINDINGS: readonly Binding<Command>[] = [
  { command: 'left', keys: ['ArrowLeft', 'J', 'S', 'Pad4', '4'], help: 'Left' },
  { command: 'right', keys: ['ArrowRight', 'L', 'F', 'Pad6', '6'], help: 'Right' },
  { command: 'cycle', keys: ['ArrowUp', 'K', 'D', 'Pad5', '5'], help: 'Cycle', buttons: [1, 2] },
  { command: 'drop', keys: ['ArrowDown', 'Space', 'Pad2', '2'], help: 'Drop', buttons: [0] },
  { command: 'pause', keys: ['P'], help: 'Pause', buttons: [3] },
  { command: 'faster', keys: ['+'], help: 'Level up' },
  { command: 'beep', keys: ['B'], help: 'Beep' },
  { command: 'restart', keys: ['R'], help: 'Restart' },
  { command: 'quit', keys: ['Q'], help: 'Quit' },
  { command: 'challenges', keys: ['C', 'Ctrl-G'], help: 'Challenges (at the Top Ten)' },
];

export function padFor(isPlaying: boolean): Pad<Command> {
  return {
    ways: { up: 'cycle', right: 'right', down: 'drop', left: 'left' },
    shape: 'rocker',
    takesSwipes: isPlaying,
    tap: isPlaying ? 'cycle' : 'drop',
    buttons: [
      isPlaying ? { command: 'drop', label: 'Drop', icon: 'drop' } : { command: 'drop', label: 'Start', icon: 'play' },
      isPlaying
        ? { command: 'cycle', label: 'Cycle', icon: 'turn' }
        : { command: 'challenges', label: 'Games', icon: 'menus' },
    ],
    extras: [{ command: 'pause', label: 'Pause', icon: 'pause' }],
  };
}
