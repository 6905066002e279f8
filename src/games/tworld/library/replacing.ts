import { keepAside, type System } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import { readSolutionFile } from '../files/solution-file.ts';
import { verifier } from '../play/verify.ts';
import type { Level } from '../rules/level.ts';
import { validSolution } from './importing.ts';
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
  if (
    await validSolution(
      readSolutionFile(before, set),
      level,
      set,
      verifier(() => system.yieldToHost()),
    )
  )
    return;
  const aside = await keepAside(system.disk, path, before);
  system.report(`Your earlier solution was for another level of this name. It is kept in ${aside}.`);
}
