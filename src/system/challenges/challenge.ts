/**
 * Games that are played apart from the Top Ten. A challenge's replay has two options after its game's own: the kind's
 * code and a number. Replays depend on what is here, so it may be added to, but never changed.
 */
import { randomBelow, seededRandom } from '../random.ts';
import type { RecordedGame } from '../replay/recorded-game.ts';

/** By code, from 1. A `rematch` is an ordinary game on the pieces of someone's replay. */
const KINDS = ['sprint', 'daily', 'rematch', 'puzzle', 'tutorial'] as const;

export type ChallengeKind = (typeof KINDS)[number];

export interface Challenge {
  readonly kind: ChallengeKind;
  /** A puzzle's number from 1, or a daily game's day, counted from 1970. */
  readonly number: number;
}

/** For each kind that a game has, the options of its own that everyone plays it with. */
export type ChallengeOptions = Readonly<Partial<Record<ChallengeKind, readonly number[]>>>;

const DAY_MS = 86_400_000;
/** The last day of the year 9999. */
const LAST_DAY = 2_932_896;

export function dayAt(ms: number): number {
  return Math.floor(ms / DAY_MS);
}

/** As in 2026-12-30. */
export function dateOf(day: number): string {
  // oxlint-disable-next-line no-restricted-globals -- It reads no clock.
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function seedOfDay(day: number): number {
  return randomBelow(seededRandom(day), 2 ** 32);
}

export function optionsFor({ kind, number }: Challenge, own: readonly number[]): number[] {
  return [...own, KINDS.indexOf(kind) + 1, number];
}

/** Nothing, for an ordinary game. Throws the cause unless the game has that challenge, and it was played as it is set. */
export function challengeIn({ seed, options }: RecordedGame, set: ChallengeOptions): Challenge | undefined {
  const ownCount = set.daily!.length;
  const [code, number = 0] = options.slice(ownCount);
  if (code === undefined) return undefined;
  const kind = KINDS[code - 1] as ChallengeKind | undefined;
  if (kind === 'rematch') return { kind, number };
  if (!kind || !set[kind]) throw new Error('it is of a challenge that this version does not have');
  const isAsSet = set[kind].every((option, at) => option === options[at]);
  if (!isAsSet || (kind === 'daily' && (number > LAST_DAY || seed !== seedOfDay(number))))
    throw new Error(`it was not played as the ${kind} game is set`);
  return { kind, number };
}

/** As in `daily 2026-12-30`, `puzzle 7` or `sprint`. Pages and the file of records know a challenge by this. */
export function nameOfChallenge({ kind, number }: Challenge): string {
  return kind === 'daily' ? `daily ${dateOf(number)}` : kind === 'puzzle' ? `puzzle ${number}` : kind;
}
