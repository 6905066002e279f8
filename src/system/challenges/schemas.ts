/** Schemas for the challenges' parts of a program's state. */
import * as v from 'valibot';
import { COUNT } from '../schema.ts';
import { RECORDED_GAME } from '../state-schemas.ts';
import { rulesOf, type RuleBook, type Scored } from './book.ts';
import { PAGE_NAMES, type ChallengeInPlay, type ChallengePage } from './state.ts';

export const CHALLENGE_MARK = v.object({ toBeat: v.optional(COUNT) });

export const CHALLENGE_STATE = { lastGame: v.optional(v.string()), rival: v.optional(v.string()) };

export const CHALLENGE_PAGE = { name: v.literal('challenges'), page: v.picklist(PAGE_NAMES), chosen: COUNT };

/** With the rules' game, these are a page's `ended`. */
export const CHALLENGE_END = { recorded: RECORDED_GAME, challenge: CHALLENGE_MARK, ticks: COUNT };

/** Throws if a saved game is marked as a challenge, and its recording is of none that the game has. */
export function checkChallenge<Game extends Scored>(book: RuleBook<Game>, scene: object): void {
  const { recorded, challenge } = ((scene as ChallengePage<Game>).ended ?? scene) as ChallengeInPlay<Game>;
  if (challenge && !(recorded && rulesOf(book, recorded).challenge)) throw new Error('its challenge is damaged');
}
