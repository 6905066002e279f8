import * as v from 'valibot';
import { COUNT, newLine, parseStored, type SavedFormat } from '../../system/index.ts';
import { GAME, STATE } from './schema.ts';
import { playing, type State } from './state.ts';

/** Format 1 held the rules' game, or else the score of a finished game that still wanted its name. */
export function readSaved(stored: unknown, format: SavedFormat, present: State): State {
  if (format === 2) return parseStored(STATE, stored);
  const { game } = parseStored(v.object({ game: v.optional(GAME) }), stored);
  if (game) return { ...present, scenes: [playing(game)] };
  const { score } = parseStored(v.object({ score: COUNT }), stored);
  return { ...present, scenes: [{ name: 'title' }, { name: 'name', score, line: newLine() }] };
}
