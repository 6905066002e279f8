/** Reads a defined game's saved state. The game itself is played again from its recording, so it needs no schema. */
import * as v from 'valibot';
import type { SaveReader } from '../game.ts';
import { Playback, replayRules } from '../replay/playback.ts';
import { readReplay } from '../replay/read-replay.ts';
import type { RecordedGame } from '../replay/recorded-game.ts';
import { writeReplay } from '../replay/write-replay.ts';
import { parseStored } from '../schema.ts';
import { LAST_NAME, LINE, RANDOM, RECORDED_GAME } from '../state-schemas.ts';
import { nothingHeld } from './controls.ts';
import type { Play } from './definition.ts';
import type { Parts } from './parts.ts';
import { SCREENS, type State } from './state.ts';

const SAVED = v.object({
  screen: v.picklist(SCREENS),
  game: v.object({ score: v.number() }),
  recorded: RECORDED_GAME,
  overMs: v.number(),
  line: LINE,
  ...LAST_NAME,
  seeds: RANDOM,
});

export function saveReaderOf(parts: Parts): SaveReader<State> {
  return {
    readSaved(stored) {
      const saved = parseStored(SAVED, stored);
      const game = playedAgain(parts, saved.recorded);
      const isInStep = game?.score === saved.game.score && !(saved.screen === 'play' && parts.rules.outcome(game));
      if (!isInStep) throw new Error('it is damaged, or the rules have changed since it was saved');
      return { ...saved, game, paused: false, held: nothingHeld() };
    },
  };
}

function playedAgain({ definition, rules }: Parts, stored: RecordedGame): Play | undefined {
  try {
    // As a replay, it meets all of a replay's checks and limits.
    const recorded = readReplay(writeReplay(stored));
    const isWhole = recorded.game === definition.id && recorded.moves.length === stored.moves.length;
    return isWhole ? new Playback(replayRules(rules, recorded), recorded).timeline.state.game : undefined;
  } catch {
    return undefined;
  }
}
