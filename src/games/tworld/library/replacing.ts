/** Keeps what would otherwise be lost when a win meets a solution that is already there. */
import { copiesBeforeMerges, keepAside, type GameDisk, type System } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import { readSolutionFile } from '../files/solution-file.ts';
import { verifier } from '../play/verify.ts';
import type { Solution } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { validSolution } from './fitting.ts';
import type { SavedSolutions } from './saved-solutions.ts';

/**
 * Call just before a solution is replaced. A page can supply an easier level under a known name and password, and
 * winning that must not cost the solution to the real one.
 */
export async function keepIfForAnother(
  system: Pick<System, 'disk' | 'report' | 'yieldToHost'>,
  set: LevelSet,
  saved: SavedSolutions,
  level: Level,
): Promise<void> {
  const { file, path, isSaving } = saved;
  if (!path || !isSaving || system.disk.supplied.length === 0 || file.ticks(level) === undefined) return;
  const before = file.toBytes();
  const verify = verifier(() => system.yieldToHost());
  if (await validSolution(() => readSolutionFile(before, set).solution(level), level, set, verify)) return;
  const aside = await keepAside(system.disk, path, before);
  system.report(`Your earlier solution was for another level of this name. It is kept in ${aside}.`);
}

/** A win that is slower than a merged solution may still be the player's own best, which undoing the merge must show. */
export async function keepForUndo(
  disk: GameDisk,
  set: LevelSet,
  { path, isSaving }: SavedSolutions,
  level: Level,
  solution: Solution,
): Promise<void> {
  for (const copy of path && isSaving ? copiesBeforeMerges(path, await disk.list()) : []) {
    await disk.update(copy, (bytes) => {
      const file = bytes && readSolutionFile(bytes, set, copy);
      if (!file || solution.ticks >= (file.ticks(level) ?? Infinity)) return undefined;
      file.store(level, solution);
      return file.toBytes();
    });
  }
}
