/** A level's settings, how its solutions fare, and the checks. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { FIELD_LIMITS, WORD_LIMIT } from '../../../games/tworld/files/format-limits.ts';
import { RULESET_NAMES, type Ruleset } from '../../../games/tworld/rules/level.ts';
import { Tile } from '../../../games/tworld/rules/tiles.ts';
import { exactTime } from '../../../games/tworld/score.ts';
import type { Concern } from '../../../games/tworld/workshop/checks.ts';
import { unusedPassword } from '../../../games/tworld/workshop/edited-set.ts';
import { placeName, tileName } from '../../../games/tworld/workshop/tile-names.ts';
import { cellsWith } from '../../../games/tworld/workshop/wiring.ts';
import { EDITING, TURNING } from '../commands.ts';
import { Button, Buttons, NumberField, Section, TextField, Tick } from '../controls.tsx';
import { findings, isReplaying, verdicts } from '../state/analysis.ts';
import { editLevel, keepSolution, level, set, study } from '../state/draft.ts';
import { addSolutionAsRoute } from '../state/routes.ts';
import { RULESETS } from '../state/trials.ts';
import { highlights, selection } from '../state/view.ts';
import { Solver } from './solver.tsx';

const CONCERNS: Record<Concern, string> = {
  format: '.dat',
  all: '',
  ms: 'MS',
  lynx: 'Lynx',
  pedantic: 'Pedantic Lynx',
  mscc: 'MSCC',
};

/** Few designers aim at the original games, so their checks are there when asked for. */
const isStrict = signal(false);
export const isWanted = (concern: Concern): boolean => isStrict.value || (concern !== 'pedantic' && concern !== 'mscc');

function Settings(): JSX.Element {
  const now = level.value;
  const chips = cellsWith(now, Tile.ComputerChip).length;
  const text = (name: 'title' | 'author' | 'hint', label: string, rows?: number): JSX.Element => {
    const count = now[name].length > FIELD_LIMITS[name] / 2 ? ` (${now[name].length} of ${FIELD_LIMITS[name]})` : '';
    return (
      <TextField
        label={label + count}
        rows={rows}
        value={now[name]}
        change={(value) => editLevel({ [name]: value }, name)}
      />
    );
  };
  return (
    <section class="settings" aria-label="Settings">
      <div class="row">
        {text('title', 'Title')}
        {text('author', 'Author')}
      </div>
      <div class="row">
        <NumberField
          label="Time"
          max={WORD_LIMIT}
          value={now.timeLimit}
          change={(timeLimit) => editLevel({ timeLimit })}
        />
        <NumberField
          label="Chips"
          max={WORD_LIMIT}
          value={now.chipsRequired}
          change={(chipsRequired) => editLevel({ chipsRequired })}
        />
        <Button
          label={`Ask for all ${chips} chips`}
          disabled={chips === now.chipsRequired}
          run={() => editLevel({ chipsRequired: chips })}
        >
          All {chips}
        </Button>
        <TextField
          label="Password"
          value={now.password}
          change={(value) => editLevel({ password: value.toUpperCase() }, 'password')}
        />
        <Button
          label="Draw a password at random"
          run={() => editLevel({ password: unusedPassword(set.value.levels, Math.random) })}
        >
          Draw
        </Button>
      </div>
      {text('hint', 'Hint', 2)}
    </section>
  );
}

function verdictText(rules: Ruleset): string {
  const [verdict, { ms, lynx }] = [verdicts.value[rules], study.value];
  if (!ms && !lynx) return 'No solution yet. Play the level to make one.';
  if (!verdict) return isReplaying.value ? 'Replaying.' : 'These rules cannot play the level.';
  const { trial, isBorrowed, failsAt } = verdict;
  if (trial.outcome === 'won')
    return `${isBorrowed ? 'The same moves win' : 'Wins'}, with the clock at ${exactTime(level.value, trial.clock)}.`;
  if (failsAt === undefined) return "No solution yet, and the other rules' moves do not win.";
  const end = trial.killer ? `dies by ${tileName(trial.killer).replace(/ north$/, '')}` : 'ends';
  return `Fails at ${placeName(failsAt)}. Chip ${end} at ${placeName(trial.trail.at(-1)!)}.`;
}

function Solutions(): JSX.Element {
  return (
    <Section title="Solutions">
      <ul class="verdicts" aria-live="polite" aria-busy={isReplaying.value}>
        {RULESETS.map((rules) => {
          const [verdict, own, name] = [verdicts.value[rules], study.value[rules], RULESET_NAMES[rules]];
          const [wins, other] = [verdict?.trial.outcome === 'won', study.value[rules === 'ms' ? 'lynx' : 'ms']];
          return (
            <li class={wins ? 'good' : verdict?.failsAt === undefined ? undefined : 'bad'}>
              <b>{name}</b>
              <span>{verdictText(rules)}</span>
              {own && (
                <Button
                  label={`Study the ${name} solution`}
                  run={() => addSolutionAsRoute(own, rules, `${name} solution`)}
                >
                  Study
                </Button>
              )}
              {!own && verdict && wins && (
                <Button
                  label={`Keep them as the ${name} solution`}
                  run={() => keepSolution({ ...other!, ticks: verdict.trial.clock }, rules)}
                >
                  Keep
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <Solver />
    </Section>
  );
}

function Checks(): JSX.Element {
  const shown = findings.value.filter(({ concern }) => isWanted(concern));
  return (
    <Section title="Checks">
      <ul class="checks">
        {shown.map(({ concern, text, cells }) => (
          <li
            class={concern === 'format' ? 'bad' : undefined}
            onPointerEnter={() => (highlights.value = cells)}
            onPointerLeave={() => (highlights.value = [])}
          >
            {CONCERNS[concern] && <b>{CONCERNS[concern]} </b>}
            {text} {cells.slice(0, 3).map(placeName).join(' ')}
            {cells.length > 3 && ` and ${cells.length - 3} more`}
          </li>
        ))}
        {shown.length === 0 && <li class="good">Nothing to report.</li>}
      </ul>
      <Tick
        label="Check for the original games too"
        value={isStrict.value}
        change={(isOn) => (isStrict.value = isOn)}
      />
    </Section>
  );
}

function Selection(): JSX.Element {
  const { length } = selection.value;
  return (
    <Section title={length > 0 ? `The selection, of ${length}` : 'The whole map'}>
      <Buttons of={{ ...TURNING, ...EDITING }} />
    </Section>
  );
}

export function LevelPanel(): JSX.Element {
  return (
    <>
      <Settings />
      <Solutions />
      <Checks />
      <Selection />
    </>
  );
}
