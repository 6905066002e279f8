import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NO_SEEDS, type SeedSearch, type SeedTally } from '../../../games/tworld/routes/seed-search.ts';
import { withCommas } from '../../../games/tworld/score.ts';
import { placeName } from '../../../games/tworld/workshop/tile-names.ts';
import { Button, Choice, NumberField, Section } from '../controls.tsx';
import { level } from '../state/draft.ts';
import { editRoute, route } from '../state/routes.ts';
import { pointer } from '../state/view.ts';
import { searchInWorkers } from '../workers/searches.ts';

const SEED_COUNT = 2 ** 31;
/** The parts of a route that a search's count depends on. */
const SEARCHED = ['moves', 'ruleset', 'stepping', 'slideDirection'] as const;

const [first, count] = [signal(0), signal(100_000)];
const workers = signal(Math.min(navigator.hardwareConcurrency, 8));
/** The cell that Chip must get to for a seed to count, or -1 if he must win. */
const goal = signal(-1);
const stopper = signal<AbortController>();
const result = signal<{ search: SeedSearch; tally: SeedTally }>();

async function start(): Promise<void> {
  const range = { first: first.value, count: Math.min(count.value, SEED_COUNT - first.value) };
  const search = { level: level.value, route: route.value, ...range, goal: goal.value < 0 ? undefined : goal.value };
  const { signal: stopped } = (stopper.value = new AbortController());
  result.value = { search, tally: NO_SEEDS };
  await searchInWorkers(search, workers.value, stopped, (tally) => (result.value = { search, tally })).finally(
    () => (stopper.value = undefined),
  );
}

export function SeedSearchPanel(): JSX.Element {
  const { search, tally } = result.value ?? {};
  const isCurrent = search?.level === level.value && SEARCHED.every((part) => search.route[part] === route.value[part]);
  const cells = [...new Set([goal.value, pointer.value])].filter((cell) => cell >= 0);
  const goals = [[-1, 'Wins'] as const, ...cells.map((cell) => [cell, `Gets to ${placeName(cell)}`] as const)];
  const example = isCurrent ? tally?.example : undefined;
  return (
    <Section title="Seed search">
      <div class="row">
        <NumberField label="From" max={SEED_COUNT - 1} value={first.value} change={(value) => (first.value = value)} />
        <NumberField
          label="Seeds"
          min={1}
          max={SEED_COUNT}
          value={count.value}
          change={(value) => (count.value = value)}
        />
        <NumberField
          label="Workers"
          min={1}
          max={64}
          value={workers.value}
          change={(value) => (workers.value = value)}
        />
      </div>
      <div class="row">
        <Choice
          label="Count a seed if Chip"
          hidesLabel
          value={goal.value}
          options={goals}
          change={(cell) => (goal.value = cell)}
        />
        {stopper.value ? (
          <Button label="Stop the search" run={() => stopper.value?.abort()} />
        ) : (
          <Button label="Search seeds" run={start} />
        )}
        {example !== undefined && <Button label={`Use seed ${example}`} run={() => editRoute({ seed: example })} />}
      </div>
      {stopper.value && <progress aria-label="Seeds tried" max={search?.count} value={tally?.tried} />}
      <p role="status" aria-busy={stopper.value !== undefined}>
        {isCurrent &&
          tally &&
          `${withCommas(tally.found)} of the ${withCommas(tally.tried)} seeds tried ${search.goal === undefined ? 'win' : `get to ${placeName(search.goal)}`}.`}
      </p>
    </Section>
  );
}
