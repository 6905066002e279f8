/** A set as the Workshop holds it, with unlimited undo. */
import type { LevelSet } from '../files/level-set.ts';
import { CELL_COUNT } from '../rules/geometry.ts';
import type { Level } from '../rules/level.ts';
import { Tile } from '../rules/tiles.ts';
import { cellAt } from './shapes.ts';

/** A level keeps its `id` under any number and password, so its solutions and routes stay with it. */
export interface EditedLevel extends Level {
  readonly id: number;
}

export interface EditedSet extends Pick<LevelSet, 'name' | 'ruleset' | 'unread'> {
  readonly levels: readonly EditedLevel[];
  /** The place of the level that is open. */
  readonly place: number;
}

/** Each step shares all that it did not change with the one before. */
export interface History {
  readonly past: readonly EditedSet[];
  readonly now: EditedSet;
  readonly future: readonly EditedSet[];
}

export const historyFrom = (now: EditedSet): History => ({ past: [], now, future: [] });

export const advance = ({ past, now }: History, next: EditedSet): History => ({
  past: [...past, now],
  now: next,
  future: [],
});

export function undo(history: History): History {
  const { past, now, future } = history;
  return past.length > 0 ? { past: past.slice(0, -1), now: past.at(-1)!, future: [now, ...future] } : history;
}

export function redo(history: History): History {
  const { past, now, future } = history;
  return future.length > 0 ? { past: [...past, now], now: future[0], future: future.slice(1) } : history;
}

export function withLevel(set: EditedSet, level: Level): EditedSet {
  return { ...set, levels: set.levels.with(set.place, { ...level, id: set.levels[set.place].id }) };
}

/** The set with another list of levels. Those that have changed place are numbered by their new one. */
export function withLevels(set: EditedSet, levels: readonly EditedLevel[], place: number): EditedSet {
  const numbered = levels.map((level, at) => (level === set.levels[at] ? level : { ...level, number: at + 1 }));
  return { ...set, levels: numbered, place: Math.min(Math.max(place, 0), levels.length - 1) };
}

export function unusedPassword(levels: readonly Level[], random: () => number): string {
  const password = String.fromCharCode(...Array.from({ length: 4 }, () => 65 + Math.floor(random() * 26)));
  return levels.some((level) => level.password === password) ? unusedPassword(levels, random) : password;
}

/** Bare floor, with Chip on it. */
export function blankLevel(password: string, author = ''): Level {
  const upper = new Uint8Array(CELL_COUNT);
  upper[cellAt(15, 15)] = Tile.Chip + 2;
  const texts = { title: 'Untitled', author, hint: '', password };
  const lists = { trapWires: [], cloneWires: [], monsterCells: [] };
  const lower = new Uint8Array(CELL_COUNT);
  return { number: 1, ...texts, timeLimit: 0, chipsRequired: 0, upper, lower, ...lists, record: new Uint8Array() };
}
