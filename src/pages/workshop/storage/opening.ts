/** Opening sets, levels, solutions and routes, from files, links and the game's disk. */
import { hashOf } from '../../../games/tworld/files/bytes.ts';
import { readLevelSet } from '../../../games/tworld/files/level-set.ts';
import { isReferenceFile } from '../../../games/tworld/files/set-names.ts';
import { readLevelText } from '../../../games/tworld/levels/text-files.ts';
import { parseRoute } from '../../../games/tworld/routes/route-file.ts';
import { solutionPaths } from '../../../games/tworld/workshop/set-solutions.ts';
import { checkSize, LIMITS } from '../../../system/limits.ts';
import { addLevel, draft, newDraft, studies, withSolutions } from '../state/draft.ts';
import { addRoute } from '../state/routes.ts';
import { attempt, complain, message, say } from '../state/view.ts';
import type { Draft } from './draft-format.ts';
import { beginDraft, keepDrafts, listDrafts, openDraft } from './drafts.ts';
import { EDITS_REAL_FILE, gameDisk, realFilePath } from './game-disk.ts';
import { readLevelLink } from './level-link.ts';

export function draftOf(bytes: Uint8Array, path: string): Draft {
  const { name, levels, ruleset: rules, unread, warnings } = readLevelSet(bytes, path);
  const { set } = newDraft(name, levels);
  if (warnings.length > 0) complain(`${warnings.slice(0, 3).join('. ')}. What cannot be read is saved as it is.`);
  else say(`Opened ${name}.`);
  return { set: { ...set, ruleset: rules, unread }, studies: {} };
}

/** A set on the game's disk, with the solutions that are there for it. A real file need not exist yet. */
async function draftFromDisk(path: string): Promise<Draft> {
  const disk = await gameDisk();
  const bytes = await disk.read(path);
  let opened = bytes ? draftOf(bytes, path) : newDraft(path.replace(/.*\//, ''));
  for (const solutions of await solutionPaths(disk, opened.set.name)) {
    // Someone else's solutions would give away levels that the player has yet to solve.
    if (isReferenceFile(solutions)) continue;
    await attempt(
      async () => (opened = { ...opened, studies: withSolutions(opened, (await disk.read(solutions))!, solutions) }),
    );
  }
  const ids = opened.set.levels.map(({ id }) => id);
  return { ...opened, source: { path, hash: bytes ? hashOf(bytes) : 0, ids, isOriginal: !EDITS_REAL_FILE } };
}

export async function openFromDisk(path: string): Promise<void> {
  await beginDraft(await draftFromDisk(path));
}

export function addLink(link: string): void {
  const { level, solutions } = readLevelLink(link);
  addLevel(level, solutions);
  say(`Added ${level.title} to the set.`);
}

const isSet = ({ name }: File): boolean => !/\.(txt|tws|json|route)$/i.test(name);

/** A set opens as a draft of its own, and anything else is added to the open one. So sets come first. */
export async function openFiles(files: Iterable<File>): Promise<void> {
  const faults: string[] = [];
  for (const file of [...files].toSorted((one, other) => Number(isSet(other)) - Number(isSet(one)))) {
    await attempt(() => openFile(file));
    if (message.value?.isError) faults.push(message.value.text.replace(/\.?$/, '.'));
  }
  if (faults.length > 0)
    complain(faults.slice(0, 3).join(' ') + (faults.length > 3 ? ` And ${faults.length - 3} more.` : ''));
}

async function openFile(file: File): Promise<void> {
  const { name } = file;
  checkSize(file.size, LIMITS.file, name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isSet(file)) await beginDraft(draftOf(bytes, name));
  else if (/\.tws$/i.test(name)) {
    const [before, after] = [studies.value, withSolutions(draft.value, bytes, name)];
    const count = draft.value.set.levels.filter(({ id }) => before[id] !== after[id]).length;
    studies.value = after;
    say(`${name} had ${count === 1 ? '1 solution' : `${count} solutions`} to add to this set.`);
  } else {
    if (/\.txt$/i.test(name)) addLevel(readLevelText(new TextDecoder().decode(bytes), name));
    else addRoute(parseRoute(bytes, name), name.replace(/\.\w+$/, ''));
    say(`Added ${name}.`);
  }
}

/** The draft that the address names, or else the command's file, or else the latest draft. */
export async function openFirstDraft(): Promise<void> {
  keepDrafts();
  try {
    const drafts = await listDrafts();
    const named = drafts.find(({ key }) => `#${key}` === location.hash);
    const first = named ?? (EDITS_REAL_FILE ? undefined : drafts.at(0));
    if (first) await openDraft(first);
    else if (EDITS_REAL_FILE) await openFromDisk(await realFilePath());
    else await beginDraft(draft.value);
  } catch (error) {
    await beginDraft(draft.value);
    complain(error);
  }
}
