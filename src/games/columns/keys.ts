import type { Binding } from '../../system/keys.ts';
import type { Move } from './rules/game.ts';

export type Command = Move | 'pause' | 'beep' | 'restart' | 'quit';

export const BINDINGS: readonly Binding<Command>[] = [
  { command: 'left', keys: ['ArrowLeft', 'J', 'S', 'Pad4', '4'], help: 'Left' },
  { command: 'right', keys: ['ArrowRight', 'L', 'F', 'Pad6', '6'], help: 'Right' },
  { command: 'cycle', keys: ['ArrowUp', 'K', 'D', 'Pad5', '5'], help: 'Cycle' },
  { command: 'drop', keys: ['ArrowDown', 'Space', 'Pad2', '2'], help: 'Drop' },
  { command: 'pause', keys: ['P'], help: 'Pause' },
  { command: 'faster', keys: ['+'], help: 'Level up' },
  { command: 'beep', keys: ['B'], help: 'Beep' },
  { command: 'restart', keys: ['R'], help: 'Restart' },
  { command: 'quit', keys: ['Q'], help: 'Quit' },
];
