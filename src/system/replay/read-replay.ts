import { excerpt } from '../errors.ts';
import { checksumOf, Coder, DIGITS, REPLAY_FORMAT } from './coding.ts';
import type { RecordedGame } from './recorded-game.ts';

/** docs/limits.md lists these. */
export const REPLAY_LIMITS = { characters: 500_000, moves: 250_000, options: 256, hours: 12 } as const;

/** Why a replay cannot be played. Its message is a whole sentence. */
export function refusal(cause: string): Error {
  return new Error(`The replay cannot be played: ${cause}.`);
}

/** Throws the cause unless the text is a whole replay. It does not play the game, and so gives no score. */
export function readReplay(replay: string): RecordedGame {
  if (typeof replay !== 'string') throw refusal('it is not a string');
  if (replay.length > REPLAY_LIMITS.characters) throw refusal('it is over the limit of 500,000 characters');
  const text = replay.trim();
  const version = /^[1-9]\d{0,2}(?=\.[a-z])/.exec(text)?.[0];
  if (!version) throw refusal(text ? `"${excerpt(text)}" is not a replay` : 'it is empty');
  if (version !== REPLAY_FORMAT) throw refusal(`it is of format ${version}, from a later version of Overscan`);
  const [, game, digits, checksum] = /^\d+\.([\w-]+)\.([\w-]+)\.(\w{7})$/.exec(text) ?? [];
  if (!checksum) throw refusal(/^[\w-]+(\.[\w-]*){1,2}(\.\w{0,6})?$/.test(text) ? 'it is cut short' : ALTERED);
  if (checksum !== checksumOf(text.slice(0, -8))) throw refusal(ALTERED);
  return decode(game, digits);
}

const ALTERED = 'it has been altered or damaged';

function decode(game: string, digits: string): RecordedGame {
  let [open, taken] = [0, 0];
  const takeDigit = (): void => {
    // The writer's last digit is followed by four zeros that it does not write.
    if (taken === digits.length + 4) throw refusal(ALTERED);
    open = ((open & 0xffffff) << 6) | DIGITS.indexOf(digits[taken++] ?? DIGITS[0]);
  };
  for (let digit = 0; digit < 5; digit++) takeDigit();
  const coder = new Coder(takeDigit, (middle) => open <= middle);
  const numbers = (length: number): number[] => Array.from({ length }, () => coder.number(0));

  const [seed, ticks, moveCount, optionCount] = numbers(4);
  if (optionCount > REPLAY_LIMITS.options) throw refusal(ALTERED);
  const options = numbers(optionCount);
  if (moveCount > REPLAY_LIMITS.moves) throw refusal('it is over the limit of 250,000 moves');
  const moves: number[] = [];
  for (let tick = 0; moves.length < 2 * moveCount;) {
    const [gap, code] = coder.move();
    if ((tick += gap) > ticks || code > 0xffff) throw refusal(ALTERED);
    moves.push(tick, code);
  }
  // Only the writer's own spelling is taken, so that the same moves are always the same text.
  const isExact = taken === digits.length + 4 && digits.endsWith(DIGITS[coder.lastDigit]);
  if (!isExact || [seed, ...options].some((value) => value >= 2 ** 32)) throw refusal(ALTERED);
  return { game, seed, options, moves, ticks };
}
