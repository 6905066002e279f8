/** The long searches, spread over workers. Each ends early if its signal is aborted. */
import { addTallies, NO_SEEDS, type SeedSearch, type SeedTally } from '../../../games/tworld/routes/seed-search.ts';
import type { Problem, Progress } from '../../../games/tworld/routes/solver.ts';
import { JobRunner } from './job-runner.ts';

/** About a twentieth of a second's work, counted in characters of the route. Starting a game is like a hundred. */
const [BATCH_CHARACTERS, START_CHARACTERS] = [150_000, 100];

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
  const [size, end] = [
    Math.ceil(BATCH_CHARACTERS / (search.route.moves.length + START_CHARACTERS)),
    search.first + search.count,
  ];
  let [next, total] = [search.first, NO_SEEDS];
  async function work(runner: JobRunner): Promise<void> {
    while (next < end && !signal.aborted) {
      const batch = { ...search, first: next, count: Math.min(size, end - next) };
      next += size;
      await runner.run('seeds', batch, (tally) => (total = addTallies(total, tally)));
    }
  }
  const timer = setInterval(() => hear(total), REPORT_MS);
  await Promise.all(Array.from({ length: workers }, () => withRunner(signal, work))).finally(() =>
    clearInterval(timer),
  );
  hear(total);
}

export function solveInWorker(
  problem: Problem,
  signal: AbortSignal,
  hear: (progress: Progress) => void,
): Promise<void> {
  return withRunner(signal, (runner) => runner.run('solve', problem, hear));
}
