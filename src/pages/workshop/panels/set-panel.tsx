/** The set's settings and its levels. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { RULESET_NAMES } from '../../../games/tworld/rules/level.ts';
import { checkLevel } from '../../../games/tworld/workshop/checks.ts';
import { LEVELS } from '../commands.ts';
import { Button, Buttons, Choice, NumberField, Section, TextField } from '../controls.tsx';
import { moveLevel } from '../edits.ts';
import { editSet, goToLevel, set, studies } from '../state/draft.ts';
import { RULESETS } from '../state/trials.ts';
import { isWanted } from './level-panel.tsx';

export const RULESET_OPTIONS = RULESETS.map((rules) => [rules, RULESET_NAMES[rules]] as const);

export function SetPanel(): JSX.Element {
  const now = set.value;
  const checked = useSignal<{ levels: typeof now.levels; notes: string[][] }>();
  const notes = checked.value?.levels === now.levels ? checked.value.notes : undefined;
  function checkAll(): void {
    const notesOn = now.levels.map((level) =>
      checkLevel(level, now).flatMap(({ concern, text }) => (isWanted(concern) ? text : [])),
    );
    checked.value = { levels: now.levels, notes: notesOn };
  }
  return (
    <>
      <section class="row" aria-label="Settings">
        <TextField label="File name" value={now.name} change={(name) => editSet({ ...now, name }, 'name')} />
        <Choice
          label="Marked for"
          value={now.ruleset}
          options={RULESET_OPTIONS}
          change={(ruleset) => editSet({ ...now, ruleset })}
        />
        <NumberField
          label="This level's place"
          min={1}
          max={now.levels.length}
          value={now.place + 1}
          change={(to) => moveLevel(to - 1)}
        />
      </section>
      <Section title={`levels: ${now.levels.length}`}>
        <Buttons of={{ ...LEVELS, check: { label: 'Check them all', run: checkAll } }} />
        <p role="status">{notes && `Levels with advice: ${notes.filter((texts) => texts.length > 0).length}.`}</p>
        <ol class="levels">
          {now.levels.map(({ id, number, title }, place) => (
            <li key={id}>
              <Button label={`${number} ${title}`} pressed={place === now.place} run={() => goToLevel(place)} />
              <small>
                {RULESETS.flatMap((rules) => (studies.value[id]?.[rules] ? RULESET_NAMES[rules] : [])).join(' ')}
              </small>
              {notes?.[place].map((text) => (
                <p>{text}</p>
              ))}
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}
