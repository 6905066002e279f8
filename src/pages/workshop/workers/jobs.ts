/** What a worker can be asked to do. Each job reports as it goes, and its last report is its result. */
import { searchSeeds, type SeedSearch, type SeedTally } from '../../../games/tworld/routes/seed-search.ts';
import { solve } from '../../../games/tworld/routes/solver.ts';
import type { Level, Ruleset } from '../../../games/tworld/rules/level.ts';
import { monsterSteps, trySolution, type Trial } from '../../../games/tworld/workshop/previews.ts';
import type { Solutions } from '../../../games/tworld/workshop/set-solutions.ts';
import { ifPlayable, RULESETS } from '../state/trials.ts';

export interface Analysis {
  /** A ruleset without a solution of its own is tried with the other's. */
  readonly trials: Partial<Record<Ruleset, Trial>>;
  readonly steps: readonly number[][];
}

/** The same moves may take a little longer under the other rules. */
const SLACK_TICKS = 40;

/** How much a seed search does between reports, in characters of the route. Each game's set-up costs as much as 700. */
const [BATCH_CHARACTERS, START_CHARACTERS] = [500_000, 700];

export const JOBS = {
  *analyse({
    level,
    solutions,
    ruleset,
  }: {
    level: Level;
    solutions: Solutions;
    ruleset: Ruleset;
  }): Generator<Analysis> {
    const [ms, lynx] = RULESETS.map((rules) => {
      const other = solutions.ms ?? solutions.lynx;
      const solution = solutions[rules] ?? (other && { ...other, ticks: other.ticks + SLACK_TICKS });
      return solution && ifPlayable(() => trySolution(level, solution, rules));
    });
    yield { trials: { ms, lynx }, steps: ifPlayable(() => monsterSteps(level, ruleset)) ?? [] };
  },
  *seeds(search: SeedSearch): Generator<SeedTally> {
    const size = Math.ceil(BATCH_CHARACTERS / (search.route.moves.length + START_CHARACTERS));
    for (let done = 0; done < search.count; done += size)
      yield searchSeeds({ ...search, first: search.first + done, count: Math.min(size, search.count - done) });
  },
  solve,
};

export type JobName = keyof typeof JOBS;
export type Task<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Report<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Value> ? Value : never;
