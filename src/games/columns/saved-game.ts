import { checkChallenge, parseStored, type SavedFormat } from '../../system/index.ts';
import * as challenges from './challenges.ts';
import { CHALLENGES } from './program.ts';
import { BOOK } from './rules/challenges.ts';
import { GAME, STATE } from './schema.ts';
import { playing, type State } from './state.ts';

/** Format 1 held only the rules' game. */
export function readSaved(stored: unknown, format: SavedFormat, present: State): State {
  if (format === 1) return { ...present, scenes: [playing(parseStored(GAME, stored))] };
  const state = parseStored(STATE, stored);
  checkChallenge(BOOK, state.scenes[0]);
  // The game may be a challenge, which cannot wait for its code.
  CHALLENGES.loaded = challenges;
  return state;
}
