/** After each edit, the checks run, and a worker replays the kept solutions and the monsters. */
import { computed, effect, signal } from '@preact/signals';
import type { Solution } from '../../../games/tworld/rules/game.ts';
import type { Level } from '../../../games/tworld/rules/level.ts';
import { checkLevel } from '../../../games/tworld/workshop/checks.ts';
import { failingCell, type Trial } from '../../../games/tworld/workshop/previews.ts';
import { JobRunner } from '../workers/job-runner.ts';
import type { Analysis, Task } from '../workers/jobs.ts';
import { level, levelKey, set, study } from './draft.ts';
import { RULESETS } from './trials.ts';
import { complain, ruleset } from './view.ts';

export interface Verdict {
  readonly trial: Trial;
  /** Whether the solution is the other ruleset's. */
  readonly isBorrowed: boolean;
  readonly failsAt?: number;
}

const latest = signal<{ key: string; level: Level; analysis: Analysis }>();
const analysis = computed(() => (latest.value?.key === levelKey.value ? latest.value.analysis : undefined));

/** The way by which each solution last won. */
const winningTrails = new WeakMap<Solution, readonly number[]>();

export const isReplaying = computed(() => latest.value?.level !== level.value);
export const findings = computed(() => checkLevel(level.value, set.value));
export const monsterPaths = computed(() => analysis.value?.steps ?? []);

export const verdicts = computed(() => {
  const [ms, lynx] = RULESETS.map((rules): Verdict | undefined => {
    const [trial, own] = [analysis.value?.trials[rules], study.value[rules]];
    if (!trial) return undefined;
    const failsAt = own && trial.outcome !== 'won' ? failingCell(trial, winningTrails.get(own)) : undefined;
    return { trial, isBorrowed: !own, failsAt };
  });
  return { ms, lynx };
});

export function followEdits(): void {
  const runner = new JobRunner();
  let waiting: (Task<'analyse'> & { key: string }) | undefined;
  let isBusy = false;

  /** Edits that come while the worker is busy are all answered by one more run. */
  async function work(): Promise<void> {
    isBusy = true;
    while (waiting) {
      const task = waiting;
      waiting = undefined;
      await runner
        .run('analyse', task, (result) => {
          for (const rules of RULESETS) {
            const [solution, trial] = [task.solutions[rules], result.trials[rules]];
            if (solution && trial?.outcome === 'won') winningTrails.set(solution, trial.trail);
          }
          latest.value = { ...task, analysis: result };
        })
        .catch(complain);
    }
    isBusy = false;
  }

  const [ms, lynx] = RULESETS.map((rules) => computed(() => study.value[rules]));
  effect(() => {
    waiting = {
      key: levelKey.value,
      level: level.value,
      solutions: { ms: ms.value, lynx: lynx.value },
      ruleset: ruleset.value,
    };
    if (!isBusy) void work();
  });
}
