/** The dialogs that open things and list the keys. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { builtInSet, loadBuiltIn, SECOND_SET } from '../../games/tworld/levels/index.ts';
import { KEY_GROUPS } from './commands.ts';
import { Button, Dialog, Section, TextField } from './controls.tsx';
import { newDraft } from './state/draft.ts';
import { attempt, dialog } from './state/view.ts';
import { beginDraft, deleteDraft, listDrafts, openDraft, openKey, type DraftEntry } from './storage/drafts.ts';
import { gameDisk, EDITS_REAL_FILE } from './storage/game-disk.ts';
import { addLink, draftOf, openFiles, openFromDisk } from './storage/opening.ts';

const close = (): void => (dialog.value = undefined);

/** The dialog goes first, so that whatever is said can be seen. */
const closing = (action: () => unknown) => (): Promise<void> => {
  close();
  return attempt(action);
};

export function OpenDialog(): JSX.Element {
  const [drafts, sets, link] = [useSignal<DraftEntry[]>([]), useSignal<string[]>([]), useSignal('')];
  async function list(): Promise<void> {
    drafts.value = await listDrafts();
    if (!EDITS_REAL_FILE) sets.value = (await (await gameDisk()).list()).filter((path) => /\.(dat|ccl)$/i.test(path));
  }
  async function remove({ key, name }: DraftEntry): Promise<void> {
    if (confirm(`Delete the draft ${name} for good, with its solutions and routes?`)) await deleteDraft(key).then(list);
  }
  useLayoutEffect(() => void attempt(list), []);
  return (
    <Dialog title="Open" kind="open" close={close}>
      <div class="row">
        <Button label="A new set" run={closing(() => beginDraft(newDraft('My levels.dat')))} />
        <Button
          label="A copy of the built-in levels"
          run={closing(() => beginDraft(draftOf(builtInSet(), 'My Overscan.dat')))}
        />
        <Button
          label="A copy of the second set"
          run={closing(async () =>
            beginDraft(draftOf((await loadBuiltIn([SECOND_SET.name]))!.bytes, 'My Overscan2.dat')),
          )}
        />
        {sets.value.map((path) => (
          <Button label={path} run={closing(() => openFromDisk(path))} />
        ))}
      </div>
      <label class="field">
        <span>
          Files, which can also be dropped on the page: a set (.dat), solutions (.tws), a level (.txt) or a route
          (.json)
        </span>
        <input
          type="file"
          multiple
          onChange={({ currentTarget: { files } }) => void closing(() => openFiles(files!))()}
        />
      </label>
      <div class="row">
        <TextField label="A level's link or embed" value={link.value} change={(value) => (link.value = value)} />
        <Button label="Add the level" disabled={!link.value} run={closing(() => addLink(link.value))} />
      </div>
      <Section title="Drafts in this browser">
        <ul class="entries">
          {drafts.value.map((entry) => (
            <li key={entry.key}>
              <Button
                label={entry.name || 'No name'}
                pressed={entry.key === openKey()}
                run={closing(() => openDraft(entry))}
              />
              <small class="gap">{entry.changed.toLocaleString()}</small>
              <Button label={`Delete ${entry.name}`} disabled={entry.key === openKey()} run={() => remove(entry)}>
                Delete
              </Button>
            </li>
          ))}
        </ul>
        {drafts.value.length === 0 && <p>A set is kept here from its first change on.</p>}
      </Section>
    </Dialog>
  );
}

export function KeysDialog(): JSX.Element {
  return (
    <Dialog title="Keys" kind="keys" close={close}>
      <p>
        On the map the arrow keys move the pointer, and with Ctrl the selection. Enter is the left button and Backspace
        the right, and Space starts and ends a drag. Shift shows and draws on the lower layer, and Ctrl draws on the
        upper alone.
      </p>
      <div>
        {Object.entries(KEY_GROUPS).map(([group, commands]) => (
          <Section title={group}>
            <dl>
              {commands.map(({ label, keys }) => (
                <>
                  <dt>
                    <kbd>{keys.replace('Arrow', '')}</kbd>
                  </dt>
                  <dd>{label}</dd>
                </>
              ))}
            </dl>
          </Section>
        ))}
      </div>
    </Dialog>
  );
}
