import type { Menu, MenuItem } from '../../system/index.ts';
import { TOP_SPEED } from './rules/numbers.ts';
import type { State } from './state.ts';
import type { Options } from './tooltypes.ts';

/** What an item does: an action, or a change of options. */
type Effect = 'start' | 'scores' | 'help' | 'about' | 'quit' | 'figures' | 'challenges' | 'tutorial' | State['choices'];

export type Strip = readonly Menu<Effect>[];

/** A game keeps the level and starting speed that it began with. */
export function menuStrip(options: Options, playing: boolean, isKiosk = false, hasFigures = false): Strip {
  const choice = (label: string, name: keyof Options, value: unknown, disabled = false): MenuItem<Effect> => ({
    label,
    effect: { [name]: value },
    checked: options[name] === value,
    disabled,
  });
  const toggle = (label: string, name: 'NEXT' | 'SOUND'): MenuItem<Effect> => ({
    ...choice(label, name, !options[name]),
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
        { label: 'Quit', effect: 'quit', disabled: isKiosk },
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
    {
      title: 'More',
      items: [
        { label: 'Challenges', effect: 'challenges', disabled: playing },
        { label: 'Tutorial', effect: 'tutorial', disabled: playing },
        { label: 'Last game', effect: 'figures', disabled: !hasFigures },
      ],
    },
  ];
}
