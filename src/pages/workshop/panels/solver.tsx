/** The solver's controls, and an honest account of what it came to. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Problem, Progress } from '../../../games/tworld/routes/solver.ts';
import { Direction } from '../../../games/tworld/rules/geometry.ts';
import { RULESET_NAMES } from '../../../games/tworld/rules/level.ts';
import { exactTime, withCommas } from '../../../games/tworld/score.ts';
import { Button, Choice } from '../controls.tsx';
import { keepSolution, level, study } from '../state/draft.ts';
import { addSolutionAsRoute } from '../state/routes.ts';
import { winningClock } from '../state/trials.ts';
import { ruleset } from '../state/view.ts';
import { solveInWorker } from '../workers/searches.ts';

const BUDGETS = [
  [10, '10 seconds'],
  [60, '1 minute'],
  [600, '10 minutes'],
] as const;

const budget = signal<number>(BUDGETS[0][0]);
const stopper = signal<AbortController>();
const search = signal<{ problem: Problem; progress: Progress }>();

async function start(): Promise<void> {
  const [kept, rules] = [study.value[ruleset.value], ruleset.value];
  const { seed = 0, stepping = 0, slideDirection = Direction.North } = kept ?? {};
  const problem = {
    level: level.value,
    ruleset: rules,
    seed,
    stepping,
    slideDirection,
    toBeat: kept && winningClock(level.value, kept, rules),
  };
  const controller = (stopper.value = new AbortController());
  const timer = setTimeout(() => controller.abort(), budget.value * 1000);
  search.value = { problem, progress: { positions: 0, status: 'searching' } };
  await solveInWorker(problem, controller.signal, (progress) => (search.value = { problem, progress })).finally(() => {
    clearTimeout(timer);
    stopper.value = undefined;
  });
}

function account(
  { level: solved, ruleset: rules, toBeat, seed, stepping }: Problem,
  { positions, best, status }: Progress,
): string {
  const found = best
    ? `Found a${toBeat === undefined ? '' : ' faster'} win, with the clock at ${exactTime(solved, best.ticks)}. `
    : '';
  const wanted = best || toBeat !== undefined ? 'faster win' : 'win';
  const tried = `${withCommas(positions)} positions`;
  if (stopper.value) return `${found}Looking for a ${wanted}: ${tried} so far.`;
  if (status === 'complete')
    return `${found}Proved in ${tried} that there is no ${wanted} by keys under ${RULESET_NAMES[rules]}, with seed ${seed} and stepping ${stepping}.`;
  return `${found}Gave up${status === 'out of memory' ? ' for want of memory' : ''} after ${tried}, so there may still be a ${wanted}.`;
}

export function Solver(): JSX.Element {
  // A search says nothing of a level that has been edited since.
  const shown = search.value?.problem.level === level.value ? search.value : undefined;
  const best = shown?.progress.best;
  return (
    <div class="solver">
      <div class="row">
        {stopper.value ? (
          <Button label="Stop the solver" run={() => stopper.value?.abort()} />
        ) : (
          <Button label={`Solve under ${RULESET_NAMES[ruleset.value]}`} run={start} />
        )}
        <Choice
          label="Budget"
          hidesLabel
          value={budget.value}
          change={(seconds) => (budget.value = seconds)}
          options={BUDGETS}
        />
        {best && (
          <Button
            label="Keep"
            run={() => keepSolution(best, shown.problem.ruleset)}
            disabled={study.value[shown.problem.ruleset] === best}
          />
        )}
        {best && <Button label="Study" run={() => addSolutionAsRoute(best, shown.problem.ruleset, "Solver's win")} />}
      </div>
      <p role="status" aria-busy={stopper.value !== undefined}>
        {shown && account(shown.problem, shown.progress)}
      </p>
    </div>
  );
}
