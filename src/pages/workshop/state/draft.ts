/** The open draft, and the ways to change it. */
import { batch, computed, signal } from '@preact/signals';
import type { Solution } from '../../../games/tworld/rules/game.ts';
import type { Level, Ruleset } from '../../../games/tworld/rules/level.ts';
import { Tile } from '../../../games/tworld/rules/tiles.ts';
import {
  advance,
  blankLevel,
  historyFrom,
  unusedPassword,
  withLevel,
  withLevels,
  type EditedLevel,
  type EditedSet,
} from '../../../games/tworld/workshop/edited-set.ts';
import { openSolutions } from '../../../games/tworld/workshop/set-solutions.ts';
import { cellsWith } from '../../../games/tworld/workshop/wiring.ts';
import type { Draft, Source, Study } from '../storage/draft-format.ts';
import { winningClock } from './trials.ts';

export function newDraft(
  name: string,
  levels: readonly Level[] = [blankLevel(unusedPassword([], Math.random))],
): Draft {
  return { set: { name, ruleset: 'ms', place: 0, levels: levels.map((level, id) => ({ ...level, id })) }, studies: {} };
}

export const history = signal(historyFrom(newDraft('My levels.dat').set));
export const studies = signal<Draft['studies']>({});
export const source = signal<Source>();
const draftsShown = signal(0);

export const set = computed(() => history.value.now);
export const level = computed(() => set.value.levels[set.value.place]);
const levelId = computed(() => level.value.id);
/** Changes when another level is opened, but not with an edit. Ids alone would not do, since each draft's start at 0. */
export const levelKey = computed(() => `${draftsShown.value} ${levelId.value}`);
export const study = computed((): Study => studies.value[levelId.value] ?? {});
export const draft = computed((): Draft => ({ set: set.value, studies: studies.value, source: source.value }));

/** What the last edit was of, so that typing in one field is a single step to undo. */
let last: { subject: string | undefined; result: EditedSet } | undefined;

export function show(opened: Draft): void {
  batch(() => {
    history.value = historyFrom(opened.set);
    studies.value = opened.studies;
    source.value = opened.source;
    draftsShown.value++;
  });
}

export function editSet(next: EditedSet, subject?: string): void {
  const goesOn = subject !== undefined && subject === last?.subject && last.result === set.value;
  history.value = goesOn ? { ...history.value, now: next } : advance(history.value, next);
  last = { subject, result: next };
}

/** A level that asks for all of its chips goes on doing so. */
export function editLevel(changes: Partial<Level>, subject?: string): void {
  const [old, edited] = [level.value, { ...level.value, ...changes }];
  const [before, after] = [old, edited].map((one) => cellsWith(one, Tile.ComputerChip).length);
  const follows = before === old.chipsRequired && before === edited.chipsRequired;
  editSet(withLevel(set.value, follows ? { ...edited, chipsRequired: after } : edited), subject);
}

export function goToLevel(place: number): void {
  if (set.value.levels[place]) history.value = { ...history.value, now: { ...set.value, place } };
}

/** Adds a level after the open one, with a password of its own. */
export function addLevel(added: Level, itsStudy?: Study): void {
  const { levels, place } = set.value;
  const isTaken = levels.some(({ password }) => password === added.password);
  const password = isTaken ? unusedPassword(levels, Math.random) : added.password;
  // An id is never used twice, since an undo may bring back the level that had it.
  const fresh: EditedLevel = { ...added, password, id: Math.floor(Math.random() * 2 ** 48) };
  batch(() => {
    editSet(withLevels(set.value, levels.toSpliced(place + 1, 0, fresh), place + 1));
    if (itsStudy) editStudy(itsStudy);
  });
}

export function editStudy(changes: Study, id = levelId.value): void {
  studies.value = { ...studies.value, [id]: { ...studies.value[id], ...changes } };
}

/** Keeps a win as the level's solution, unless the one that it has wins as fast. Says whether it did. */
export function keepSolution(solution: Solution, ruleset: Ruleset, of = level.value): boolean {
  if (!replaces(solution, studies.value[of.id]?.[ruleset], of, ruleset)) return false;
  editStudy({ [ruleset]: solution }, of.id);
  return true;
}

/** A draft's studies with the solutions of a `.tws` file, wherever a level has none that wins as fast. */
export function withSolutions({ set: of, studies: before }: Draft, bytes: Uint8Array, path: string): Draft['studies'] {
  const { file, ruleset } = openSolutions(bytes, of, path);
  const after = { ...before };
  for (const one of of.levels) {
    const solution = file.solution(one);
    if (solution && replaces(solution, before[one.id]?.[ruleset], one, ruleset))
      after[one.id] = { ...before[one.id], [ruleset]: solution };
  }
  return after;
}

/** Both solutions are replayed, since the times that they record may be from before an edit. */
function replaces(solution: Solution, kept: Solution | undefined, of: Level, ruleset: Ruleset): boolean {
  const timeOf = (one: Solution): number => winningClock(of, one, ruleset) ?? Infinity;
  return !kept || timeOf(solution) < timeOf(kept);
}
