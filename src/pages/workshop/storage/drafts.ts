/** Keeps the open draft in the browser after every change. Two tabs never write over each other's work. */
import { effect, signal } from '@preact/signals';
import { openStorage } from '../../../browser/runner/storage.ts';
import { sameBytes } from '../../../system/bytes.ts';
import type { FileStore } from '../../../system/disk.ts';
import { messageOf } from '../../../system/errors.ts';
import { draft, show } from '../state/draft.ts';
import { complain, say } from '../state/view.ts';
import { readDraft, writeDraft, type Draft } from './draft-format.ts';

export interface DraftEntry {
  readonly key: string;
  readonly name: string;
  readonly changed: Date;
}

/** The open draft's place in the store, with the draft and the bytes that were last there. */
interface Slot {
  key: string;
  kept: Draft;
  stored?: Uint8Array;
}

const store = (): Promise<FileStore> => openStorage('workshop drafts');
const newKey = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const isSame = (one?: Uint8Array, other?: Uint8Array): boolean =>
  one && other ? sameBytes(one, other) : one === other;
/** Going to another level is no change worth a write, nor a quarrel between tabs. */
const isKept = ({ set, studies, source }: Draft, { kept }: Slot): boolean =>
  studies === kept.studies &&
  source === kept.source &&
  (['name', 'ruleset', 'levels'] as const).every((part) => set[part] === kept.set[part]);

export const isKeeping = signal(false);
let slot: Slot | undefined;
let turn: Promise<void> = Promise.resolve();

/** Newest first. A stored path is the time of the last change, the key and the name. */
export async function listDrafts(): Promise<DraftEntry[]> {
  const parts = (await (await store()).paths())
    .toSorted()
    .toReversed()
    .map((path) => /^(\d+) (\w+) (.*)$/s.exec(path));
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
  await turn;
  const stored = (await (await store()).get(key))?.bytes;
  if (!stored) throw new Error(`The draft ${name} is no longer there.`);
  enter({ key, stored, kept: readDraft(stored, name) });
}

function enter(opened: Slot): void {
  slot = opened;
  show(opened.kept);
  history.replaceState(null, '', `${location.pathname}#${opened.key}`);
}

async function keep(into: Slot, now: Draft): Promise<void> {
  const bytes = writeDraft(now);
  let isOutdated = false;
  await (
    await store()
  ).update(into.key, (file) => {
    isOutdated = file !== undefined && !isSame(file.bytes, into.stored);
    return isOutdated ? undefined : { path: `${Date.now()} ${into.key} ${now.set.name}`, bytes };
  });
  if (!isOutdated) return void Object.assign(into, { kept: now, stored: bytes });
  await keep(Object.assign(into, { key: newKey(), stored: undefined }), now);
  history.replaceState(null, '', `#${into.key}`);
  say('Another tab changed this draft too, so this tab now has a draft of its own. Open lists both.');
}

/** A tab that has nothing unsaved takes up what another has done meanwhile. */
async function catchUp(): Promise<void> {
  await turn;
  const [mine, stored] = [slot, slot && (await (await store()).get(slot.key))?.bytes];
  if (!mine || mine !== slot || !stored || isSame(stored, mine.stored) || !isKept(draft.value, mine)) return;
  enter({ ...mine, stored, kept: readDraft(stored, mine.kept.set.name) });
}

export function keepDrafts(): void {
  effect(() => {
    const [now, into] = [draft.value, slot];
    if (!into || (isKept(now, into) && !isKeeping.peek())) return;
    isKeeping.value = true;
    // The wait lets the edit be drawn first, and of a quick run of edits only the last is written.
    turn = turn.then(async () => {
      await new Promise((later) => setTimeout(later));
      if (draft.peek() !== now) return;
      await keep(into, now).then(
        () => (isKeeping.value = draft.peek() !== now),
        (error: unknown) => complain(`The draft could not be kept, so download the set: ${messageOf(error)}`),
      );
    });
  });
  addEventListener('focus', () => void catchUp().catch(complain));
  addEventListener('beforeunload', (event) => isKeeping.value && event.preventDefault());
}
