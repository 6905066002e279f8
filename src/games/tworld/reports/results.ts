/** How a player has done in each level of a set, as stored or as replayed. */
import type { LevelSet } from '../files/level-set.ts';
import type { SolutionFile } from '../files/solution-file.ts';
import type { Level } from '../rules/level.ts';
import { type Replay, startReplay } from '../rules/replay.ts';
import { UnplayableLevelError } from '../rules/unplayable-level-error.ts';
import { type Score, scoreOf } from '../score.ts';
import { messageOf } from '../../../system/index.ts';

/** A level's status. `solved` means a solution that was not replayed, or could not be. */
export type Status = 'locked' | 'unsolved' | 'solved' | 'valid' | 'invalid';

export interface Result {
  readonly level: Level;
  readonly status: Status;
  /** The time of a solution that counts. */
  readonly ticks?: number;
}

/** How many ticks are replayed between reports, so that even one very long solution shows progress. */
const TICKS_BETWEEN_REPORTS = 20_000;

export function storedResults(set: LevelSet, solutions: SolutionFile, noPasswords: boolean): Result[] {
  return set.levels.map((level) => {
    const ticks = solutions.ticks(level);
    if (ticks !== undefined) return { level, status: 'solved', ticks };
    return { level, status: noPasswords || solutions.isUnlocked(level) ? 'unsolved' : 'locked' };
  });
}

export interface Verification {
  readonly set: LevelSet;
  readonly solutions: SolutionFile;
  /** What messages call the solution file. */
  readonly solutionPath: string;
  readonly pedantic: boolean;
  readonly warn: (message: string) => void;
}

/** Yields how far it has got, so that its caller can show that or let other work in. */
export function* verifyResults(stored: readonly Result[], job: Verification): Generator<string, Result[]> {
  const results = [...stored];
  for (const [index, { level, ticks: claimed }] of stored.entries()) {
    const replay = replayOf(level, job);
    if (!replay) continue;
    let outcome;
    do {
      yield `Verifying level ${index + 1} of ${stored.length}, tick ${replay.game.clock + 1}`;
      outcome = replay.run(TICKS_BETWEEN_REPORTS);
    } while (outcome === 'playing');
    const ticks = replay.game.clock;
    results[index] = outcome === 'lost' ? { level, status: 'invalid' } : { level, status: 'valid', ticks };
    if (outcome !== 'lost' && ticks !== claimed)
      job.warn(`${job.solutionPath}: level ${level.number} is solved in ${ticks} ticks, not ${claimed} as stored`);
  }
  return results;
}

/** A replay of a level's solution, or undefined if there is no solution or it cannot be tried. */
function replayOf(level: Level, { set, solutions, pedantic, warn }: Verification): Replay | undefined {
  try {
    const solution = solutions.solution(level);
    return solution && startReplay(level, solution, { ruleset: set.ruleset, pedantic });
  } catch (error) {
    warn(error instanceof UnplayableLevelError ? `${set.name}: ${error.message}` : messageOf(error));
    return undefined;
  }
}

export function countOf(results: readonly Result[], status: Status): number {
  return results.filter((result) => result.status === status).length;
}

export function scoreIn({ level, ticks }: Result): Score | undefined {
  return ticks === undefined ? undefined : scoreOf(level, ticks);
}

export function totalScore(results: readonly Result[]): number {
  return results.reduce((total, result) => total + (scoreIn(result)?.total ?? 0), 0);
}
