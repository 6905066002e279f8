import { checksumOf, Coder, DIGITS, REPLAY_FORMAT } from './coding.ts';
import type { RecordedGame } from './recorded-game.ts';

/** The replay of a recorded game, if there is one. */
export function writeReplay(recorded: RecordedGame): string;
export function writeReplay(recorded: RecordedGame | undefined): string | undefined;
export function writeReplay(recorded: RecordedGame | undefined): string | undefined {
  if (!recorded) return undefined;
  const { game, seed, options, moves, ticks } = recorded;
  let text = `${REPLAY_FORMAT}.${game}.`;
  const coder = new Coder((digit) => (text += DIGITS[digit]));
  for (const value of [seed, ticks, moves.length / 2, options.length, ...options]) coder.number(0, value);
  for (let at = 0; at < moves.length; at += 2) coder.move(moves[at] - (moves[at - 2] ?? 0), moves[at + 1]);
  text += DIGITS[coder.lastDigit];
  return `${text}.${checksumOf(text)}`;
}
