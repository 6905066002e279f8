/** Keeps the open draft in the browser after every change. Two tabs never write over each other's work. */
import { effect, signal } from '@preact/signals';
import { openStorage } from '../../../browser/runner/storage.ts';
import type { FileStore } from '../../../system/disk.ts';
import { messageOf } from '../../../system/errors.ts';
import { draft, show } from '../state/draft.ts';
import { complain, ruleset, say } from '../state/view.ts';
import { readDraft, writeDraft, type Draft } from './draft-format.ts';

export interface DraftEntry {
  readonly key: string;
  readonly name: string;
  readonly changed: Date;
}

/** The open draft's place in the store, with the draft that was last there, and the path that it had. */
interface Slot {
  key: string;
  kept: Draft;
  stored?: string;
}

const WAIT_MS = 50;

const store = (): Promise<FileStore> => openStorage('workshop drafts');
const newKey = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
/** Going to another level is no change worth a write, nor a quarrel between tabs. */
const isKept = ({ set, studies, source }: Draft, { kept }: Slot): boolean =>
  studies === kept.studies &&
  source === kept.source &&
  (['name', 'ruleset', 'levels'] as const).every((part) => set[part] === kept.set[part]);

export const isKeeping = signal(false);
let slot: Slot | undefined;
let turn: Promise<void> = Promise.resolve();

/** Newest first. A stored path has the time of the last change, a mark that is new with each, the key and the name. */
export async function listDrafts(): Promise<DraftEntry[]> {
  const parts = (await (await store()).paths())
    .toSorted()
    .toReversed()
    .map((path) => /^(\d+) \w+ (\w+) (.*)$/s.exec(path));
  return parts.flatMap((found) =>
    found ? { key: found[2], name: found[3], changed: new Date(Number(found[1])) } : [],
  );
}

export async function deleteDraft(key: string): Promise<void> {
  await (await store()).delete(key);
}

export const openKey = (): string | undefined => slot?.key;

/** Shows a draft that is not stored yet. It is stored once it has been changed. */
export async function beginDraft(fresh: Draft): Promise<void> {
  await turn;
  enter({ key: newKey(), kept: fresh });
}

export async function openDraft({ key, name }: Pick<DraftEntry, 'key' | 'name'>): Promise<void> {
  // Reading the open draft again would cost it its undo.
  if (key === slot?.key) return catchUp();
  await turn;
  const file = await (await store()).get(key);
  if (!file) throw new Error(`The draft ${name} is no longer there.`);
  enter({ key, stored: file.path, kept: readDraft(file.bytes, name) });
}

function enter(opened: Slot): void {
  if (opened.key !== slot?.key) ruleset.value = opened.kept.set.ruleset;
  slot = opened;
  show(opened.kept);
  history.replaceState(null, '', `${location.pathname}#${opened.key}`);
}

async function keep(into: Slot, now: Draft): Promise<void> {
  const [bytes, path] = [writeDraft(now), `${Date.now()} ${newKey()} ${into.key} ${now.set.name}`];
  let isOutdated = false;
  await (
    await store()
  ).update(into.key, (file) => {
    isOutdated = file !== undefined && file.path !== into.stored;
    return isOutdated ? undefined : { path, bytes };
  });
  if (!isOutdated) return void Object.assign(into, { kept: now, stored: path });
  await keep(Object.assign(into, { key: newKey(), stored: undefined }), now);
  history.replaceState(null, '', `#${into.key}`);
  say('Another tab changed this draft too, so this tab now has a draft of its own. Open lists both.');
}

/** A tab that has nothing unsaved takes up what another has done meanwhile. */
async function catchUp(): Promise<void> {
  await turn;
  const [mine, file] = [slot, slot && (await (await store()).get(slot.key))];
  if (!mine || mine !== slot || !file || file.path === mine.stored || !isKept(draft.value, mine)) return;
  enter({ ...mine, stored: file.path, kept: readDraft(file.bytes, mine.kept.set.name) });
}

/** Writes the draft after each edit, until the function that it returns is called. */
export function keepDrafts(): () => void {
  addEventListener('focus', () => void catchUp().catch(complain));
  addEventListener('beforeunload', (event) => isKeeping.value && event.preventDefault());
  return effect(() => {
    const [now, into] = [draft.value, slot];
    if (!into || (isKept(now, into) && !isKeeping.peek())) return;
    isKeeping.value = true;
    // The wait lets the edit be drawn first, and of a quick run of edits only the last is written.
    turn = turn.then(async () => {
      if (draft.peek() === now) await new Promise((later) => setTimeout(later, WAIT_MS));
      if (draft.peek() !== now) return;
      await keep(into, now).then(
        () => (isKeeping.value = draft.peek() !== now),
        (error: unknown) => complain(`The draft could not be kept, so download the set: ${messageOf(error)}`),
      );
    });
  });
}
