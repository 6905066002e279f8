import { Playback, readReplayOf, refusal, type ReplayResult } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import type { Ruleset } from '../rules/level.ts';
import { findLevel, headingOf, rulesOf, type Heading } from './rules.ts';

/** `score` is the level's alone, and 0 unless it was won. `ticks` is the game's clock, as in a solution. */
export interface LevelResult extends ReplayResult {
  /** The level's number and title in the set that was given. */
  readonly level: number;
  readonly title: string;
  /** The replay is played by the rules that it names, whatever the set's own are. */
  readonly ruleset: Ruleset;
  readonly pedantic: boolean;
  /** Whether the replay admits to rewind or slow motion. Its moves cannot show that. */
  readonly assisted: boolean;
}

/** Plays a replay on its level in that set, and returns what it truly comes to. Throws the cause if it cannot. */
export function verifyReplay(replay: string, set: LevelSet): LevelResult {
  const recorded = readReplayOf('tworld', replay);
  if (!Array.isArray(set?.levels)) throw new TypeError('verifyReplay needs a level set, as readLevelSet gives it');
  const heading = headingOf(recorded);
  const level = findLevel(heading, [set])?.level;
  if (!level) throw missing(heading, 'this set');
  const { result, timeline } = new Playback(rulesOf(heading, level), recorded);
  const { ruleset, pedantic, assisted } = heading;
  const ticks = Math.max(timeline.state.game.game.clock, 0);
  return { ...result, ticks, level: level.number, title: level.title, ruleset, pedantic, assisted };
}

/** The set that a replay was played in, or else the first that has its level. Throws the cause if none has. */
export function findReplaySet(replay: string, sets: readonly LevelSet[]): LevelSet {
  const heading = headingOf(readReplayOf('tworld', replay));
  const found = findLevel(heading, sets);
  if (!found) throw missing(heading, sets.length === 1 ? sets[0].name : 'any of these sets');
  return found.set;
}

function missing({ number, label }: Heading, where: string): Error {
  return refusal(`level ${number} of ${label} is not in ${where}`);
}
