import * as v from 'valibot';
import { COUNT, movesMade, parseStored, type SavedFormat } from '../../system/index.ts';
import { newLevelState, TICKS_AT_ONCE } from './level/level-session.ts';
import { ATTEMPT, STATE } from './schema.ts';
import type { State } from './state.ts';

/** Format 1 held one attempt, with its set, its level's place and the solution file in use. */
const FORMAT_1 = v.object({
  set: v.string(),
  place: COUNT,
  solutions: v.optional(v.string()),
  ...v.omit(ATTEMPT, ['log']).entries,
  inputs: v.array(v.tuple([v.number(), COUNT])),
});

export function readSaved(stored: unknown, format: SavedFormat, present: State): State {
  if (format === 1) return upgrade(parseStored(FORMAT_1, stored), present);
  const state = parseStored(STATE, stored);
  const attempt = state.set?.level.attempts.at(-1);
  const [scene] = state.scenes;
  const { name } = scene;
  const showsAttempt = name === 'play' || name === 'catching-up' || (name === 'result' && !scene.playback);
  if (!attempt || attempt.log.position <= TICKS_AT_ONCE || !showsAttempt) return state;
  // Playing so long a game again at once would hold the page up.
  attempt.log = { moves: name === 'catching-up' ? attempt.log.moves : movesMade(attempt.log), position: 0 };
  return { ...state, scenes: [{ name: 'catching-up' }] };
}

function upgrade({ set, place, solutions, inputs, ...start }: v.InferOutput<typeof FORMAT_1>, present: State): State {
  const attempt = parseStored(ATTEMPT, { ...start, log: { moves: inputs, position: 0 } });
  return {
    ...present,
    scenes: [{ name: 'catching-up' }],
    setName: set,
    set: {
      place,
      hash: start.hash,
      losses: 0,
      level: { ...newLevelState(), stepping: start.stepping, attempts: [attempt] },
    },
    marks: [{ set, solutionFile: solutions, deprecated: [], declined: [] }],
  };
}
