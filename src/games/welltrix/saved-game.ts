import * as v from 'valibot';
import { checkChallenge, COUNT, newLine, parseStored, type SavedFormat } from '../../system/index.ts';
import * as challenges from './challenges.ts';
import { CHALLENGES } from './program.ts';
import { BOOK } from './rules/challenges.ts';
import { GAME, STATE } from './schema.ts';
import { playing, type State } from './state.ts';

/** Format 1 held the rules' game, or else the score of a finished game that still wanted its name. */
export function readSaved(stored: unknown, format: SavedFormat, present: State): State {
  if (format === 2) {
    const state = parseStored(STATE, stored);
    checkChallenge(BOOK, state.scenes[0]);
    // The game may be a challenge, which cannot wait for its code.
    CHALLENGES.loaded = challenges;
    return state;
  }
  const { game } = parseStored(v.object({ game: v.optional(GAME) }), stored);
  if (game) return { ...present, scenes: [playing(game)] };
  const { score } = parseStored(v.object({ score: COUNT }), stored);
  return { ...present, scenes: [{ name: 'title' }, { name: 'name', score, line: newLine() }] };
}
