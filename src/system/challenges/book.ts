/** What a game with challenges tells the system about them. */
import { messageOf } from '../errors.ts';
import { readReplayOf, resultOf, type ReplayResult } from '../replay/playback.ts';
import { refusal } from '../replay/read-replay.ts';
import type { RecordedGame, TimedRules } from '../replay/recorded-game.ts';
import { challengeIn, nameOfChallenge, type Challenge, type ChallengeOptions } from './challenge.ts';

export interface Scored {
  score: number;
}

export interface RuleBook<Game extends Scored = Scored, Move extends string = string, Happening = unknown> {
  readonly id: string;
  readonly options: ChallengeOptions;
  /** Without a challenge, the ordinary rules. */
  rulesFor(challenge: Challenge | undefined): TimedRules<Game, Move, Happening>;
}

export interface ChallengeBook<
  Game extends Scored = Scored,
  Move extends string = string,
  Happening = unknown,
> extends RuleBook<Game, Move, Happening> {
  readonly recordsFile: string;
  readonly sprintGoal: number;
  readonly puzzleCount: number;
  /** What the game calls its figures. */
  readonly labels: Readonly<Record<'cleared' | 'combo' | 'pace', string>>;
  /** The boxes or lines that have been removed. */
  cleared(game: Game): number;
  /** The size of the cascade, or the number of lines at once, that is under way. */
  combo(game: Game): number;
}

/** The challenge that a recording is of, if any, and its rules. Throws the cause if it has none. */
export function rulesOf<Game extends Scored, Move extends string, Happening>(
  book: RuleBook<Game, Move, Happening>,
  recorded: RecordedGame,
): { challenge: Challenge | undefined; rules: TimedRules<Game, Move, Happening> } {
  try {
    const challenge = challengeIn(recorded, book.options);
    return { challenge, rules: book.rulesFor(challenge) };
  } catch (error) {
    throw refusal(messageOf(error));
  }
}

/** Plays a replay, and returns its true result or throws the cause. */
export function verifyWith<Game extends Scored>(book: RuleBook<Game>, replay: string): ReplayResult {
  const recorded = readReplayOf(book.id, replay);
  const { challenge, rules } = rulesOf(book, recorded);
  const result = resultOf(rules, recorded);
  return challenge ? { ...result, challenge: nameOfChallenge(challenge) } : result;
}
