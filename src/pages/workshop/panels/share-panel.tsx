/** A level as a link, an embed, text or a picture, and the set as files. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { defaultSolutionFile } from '../../../games/tworld/files/set-names.ts';
import { writeLevelSet } from '../../../games/tworld/files/set-writer.ts';
import { writeLevelText } from '../../../games/tworld/levels/text-files.ts';
import { RULESET_NAMES, type Ruleset } from '../../../games/tworld/rules/level.ts';
import { solutionFileFor } from '../../../games/tworld/workshop/set-solutions.ts';
import { ALL_CELLS, boundsOf } from '../../../games/tworld/workshop/shapes.ts';
import { copyText } from '../../../browser/clipboard.ts';
import { download, downloadFile } from '../../../browser/download.ts';
import { messageOf } from '../../../system/errors.ts';
import { Button, Section, Tick } from '../controls.tsx';
import { MapPicture } from '../map/map-picture.ts';
import { verdicts } from '../state/analysis.ts';
import { level, set, studies, study } from '../state/draft.ts';
import { RULESETS, winningClock } from '../state/trials.ts';
import { overlays, ruleset, say, selection } from '../state/view.ts';
import { EDITS_REAL_FILE } from '../storage/game-disk.ts';
import { fileNameOf, nameUnder } from '../storage/saving.ts';
import { reportOn } from '../storage/report.ts';
import { levelAttributes, levelLink } from '../storage/level-link.ts';

const PICTURE_TILE = 32;
/** Many servers refuse a longer address. */
const LONGEST_SAFE_LINK = 8000;

const levelFileName = (extension: string): string =>
  fileNameOf(`${level.value.number} ${level.value.title}`).replace(/\w+$/, extension);

/** Only solutions that still win are written, each with the time that it now has. */
function downloadSolutions(rules: Ruleset): void {
  const now = set.value;
  const setName = nameUnder(now, rules);
  const winners = now.levels.map((one) => {
    const solution = studies.value[one.id]?.[rules];
    const ticks = solution && winningClock(one, solution, rules);
    return ticks === undefined ? undefined : { ...solution!, ticks };
  });
  downloadFile(
    defaultSolutionFile(setName),
    solutionFileFor({ ...now, name: setName }, rules, (_, place) => winners[place]),
  );
  say(`The file has a winning solution for ${winners.filter(Boolean).length} of the ${winners.length} levels.`);
}

/** The selection's part of the map, or all of it. */
function picture(): Promise<Blob> {
  const map = new MapPicture(document.createElement('canvas'));
  map.draw(level.value, PICTURE_TILE, overlays.value.secrets);
  const { left, top, right, bottom } = boundsOf(selection.value.length > 0 ? selection.value : ALL_CELLS);
  const part = new OffscreenCanvas((right - left + 1) * PICTURE_TILE, (bottom - top + 1) * PICTURE_TILE);
  part.getContext('2d')!.drawImage(map.canvas, -left * PICTURE_TILE, -top * PICTURE_TILE);
  return part.convertToBlob();
}

function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="row">
      <label class="field">
        <span>{label}</span>
        <input readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button
        label={`Copy the ${label.toLowerCase()}`}
        run={() => copyText(text).then(() => say(`Copied the ${label.toLowerCase()}.`))}
      >
        Copy
      </Button>
    </div>
  );
}

function Links(): JSX.Element {
  const rules = ruleset.value;
  const withSolution = useSignal(false);
  const solution = verdicts.value[rules]?.trial.outcome === 'won' ? study.value[rules] : undefined;
  try {
    const attributes = levelAttributes(level.value, rules, withSolution.value ? solution : undefined);
    const link = levelLink(new URL('..', location.href).href, attributes);
    const embed = `<overscan-game ${Object.entries(attributes)
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ')} controls></overscan-game>`;
    return (
      <>
        <p>These hold the level itself, to be played under {RULESET_NAMES[rules]} rules.</p>
        {solution && (
          <Tick
            label="Include the solution, for players to watch"
            value={withSolution.value}
            change={(isOn) => (withSolution.value = isOn)}
          />
        )}
        {!EDITS_REAL_FILE && <Copyable label="Link" text={link} />}
        {link.length > LONGEST_SAFE_LINK && (
          <p class="bad">The link has {link.length} characters, and many servers take only 8,000.</p>
        )}
        <Copyable label="Embed" text={embed} />
      </>
    );
  } catch (error) {
    return <p class="bad">It cannot be shared yet: {messageOf(error)}.</p>;
  }
}

export function SharePanel(): JSX.Element {
  return (
    <>
      <Section title="This level">
        <Links />
        <div class="row">
          <Button
            label="Download as text"
            run={() => downloadFile(levelFileName('txt'), new TextEncoder().encode(writeLevelText(level.value)))}
          />
          <Button label="Download a picture" run={async () => download(await picture(), levelFileName('png'))} />
          <Button
            label="Copy a picture"
            run={() =>
              navigator.clipboard
                .write([new ClipboardItem({ 'image/png': picture() })])
                .then(() => say('Copied the picture.'))
            }
          />
        </div>
      </Section>
      <Section title="The set">
        <div class="row">
          <Button
            label="Download the set"
            run={() => downloadFile(fileNameOf(set.value.name), writeLevelSet(set.value))}
          />
          <Button
            label="Download a report with maps"
            run={async () => download(await reportOn(set.value), `${fileNameOf(set.value.name)}.html`)}
          />
          {RULESETS.map((rules) => (
            <Button label={`Download ${RULESET_NAMES[rules]} solutions`} run={() => downloadSolutions(rules)} />
          ))}
        </div>
      </Section>
    </>
  );
}
