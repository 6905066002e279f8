import { parseStored, type SavedFormat } from '../../system/index.ts';
import { GAME, STATE } from './schema.ts';
import { playing, type State } from './state.ts';

/** Format 1 held only the rules' game. */
export function readSaved(stored: unknown, format: SavedFormat, present: State): State {
  return format === 1 ? { ...present, scenes: [playing(parseStored(GAME, stored))] } : parseStored(STATE, stored);
}
