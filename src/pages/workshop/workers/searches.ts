/** The long searches, spread over workers. Each ends early if its signal is aborted. */
import { addTallies, NO_SEEDS, type SeedSearch, type SeedTally } from '../../../games/tworld/routes/seed-search.ts';
import type { Problem, Progress } from '../../../games/tworld/routes/solver.ts';
import { JobRunner } from './job-runner.ts';

/** Drawing the progress takes time from the workers. */
const REPORT_MS = 500;

async function withRunner(signal: AbortSignal, use: (runner: JobRunner) => Promise<void>): Promise<void> {
  const runner = new JobRunner();
  signal.addEventListener('abort', () => runner.stop());
  await use(runner).finally(() => runner.stop());
}

export async function searchInWorkers(
  search: SeedSearch,
  workers: number,
  signal: AbortSignal,
  hear: (tally: SeedTally) => void,
): Promise<void> {
  const startOf = (share: number): number => search.first + Math.floor((share * search.count) / workers);
  let total = NO_SEEDS;
  function work(share: number): Promise<void> {
    const part = { ...search, first: startOf(share), count: startOf(share + 1) - startOf(share) };
    return withRunner(signal, (runner) => runner.run('seeds', part, (tally) => (total = addTallies(total, tally))));
  }
  const timer = setInterval(() => hear(total), REPORT_MS);
  await Promise.all(Array.from({ length: workers }, (_, share) => work(share))).finally(() => clearInterval(timer));
  hear(total);
}

export function solveInWorker(
  problem: Problem,
  signal: AbortSignal,
  hear: (progress: Progress) => void,
): Promise<void> {
  return withRunner(signal, (runner) => runner.run('solve', problem, hear));
}
