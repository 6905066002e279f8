/** The parts of a program's state that its challenges use. */
import type { Random } from '../random.ts';
import type { RecordedGame } from '../replay/recorded-game.ts';

/** What marks a game in play as a challenge. Its recording says which. */
export interface ChallengeMark {
  /** A rival's score, or in a sprint the rival's time, which is 0 if the rival did not finish. */
  toBeat?: number;
}

export interface ChallengeInPlay<Game> {
  game: Game;
  recorded?: RecordedGame;
  challenge?: ChallengeMark;
}

export const PAGE_NAMES = ['menu', 'history', 'puzzles', 'result'] as const;

/** A scene that shows a card, of whose choices one is chosen. */
export interface ChallengePage<Game> {
  name: 'challenges';
  page: (typeof PAGE_NAMES)[number];
  chosen: number;
  /** The game that a result is of, and the ticks since it ended. */
  ended?: { game: Game; recorded: RecordedGame; challenge: ChallengeMark; ticks: number };
}

export interface ChallengeState {
  scenes: object[];
  seeds: Random;
  /** The replay of the latest ordinary game, until the next begins. */
  lastGame?: string;
  /** A replay whose pieces the player has asked to play. */
  rival?: string;
}
