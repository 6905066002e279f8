/** What the tutorial says. */
import { wrapped, type Keymap } from '../../../system/index.ts';
import type { WelltrixGame } from '../rules/game.ts';
import { LESSON_COUNT } from '../rules/tutorial.ts';
import type { Movement } from '../tooltypes.ts';
import { INK } from './inks.ts';
import type { Content } from './window.ts';

export function lessonContent(
  { number, isRetry }: NonNullable<WelltrixGame['lesson']>,
  keymap: Keymap,
  movement: Movement,
  columns: number,
): Content {
  const [drop, spin] = [keymap.reword('{Space}', 'Drop'), keymap.reword('{K}', 'Spin')];
  const [right, down, up] = ['{→}', '{↓}', '{↑}'].map((key) => keymap.reword(key, key.slice(1, -1)));
  const isClock = movement === 'CLOCK';
  const [title, words] = [
    [
      'The walls',
      `You look down a well. Hold ${right} to go round the corner${isClock ? '' : `, then press ${down}`}.`,
    ],
    ['The floor', `${spin} turns a piece. ${drop} sends it across the floor until it stops.`],
    ['A corner', `A piece on a corner comes apart at the floor. Press ${drop} to see.`],
    ['A line', `Full rows and columns vanish. Aim at the gap with ${isClock ? right : up}, then ${drop}.`],
    ['A lock', `A piece that cannot get off its wall locks it. Press ${drop} to see.`],
    ['Free again', 'Four locks end a game, but each lifts after 3 pieces. Drop them.'],
  ][number];
  return {
    title: `${isRetry ? 'Again' : `${number + 1}/${LESSON_COUNT}`}: ${title}`,
    rows: wrapped(words, columns).map((text) => [{ text, ink: INK.square, align: 'centre' }]),
  };
}
