/** The solutions that a disk has for a set that is being edited. */
import { readMergePath, type GameDisk } from '../../../system/index.ts';
import { baseName, type LevelSet } from '../files/level-set.ts';
import { isOfLongerName, solutionFileStem } from '../files/set-names.ts';
import { newSolutionFile, readSolutionFile, type SolutionFile } from '../files/solution-file.ts';
import { splitRecords } from '../files/solution-records.ts';
import { BUILT_IN_NAME, SECOND_SET } from '../levels/index.ts';
import type { Solution } from '../rules/game.ts';
import type { Level, Ruleset } from '../rules/level.ts';

export type Solutions = Partial<Record<Ruleset, Solution>>;

const BEFORE_EDIT = '.before-edit.tws';

type Levels = Pick<LevelSet, 'name' | 'levels'>;

const asSet = ({ name, levels }: Levels, ruleset: Ruleset): LevelSet => ({
  name,
  levels,
  ruleset,
  usePasswords: true,
  warnings: [],
});

/** Reads a `.tws` file under whichever ruleset it is for. Throws an error that names it if it is not one. */
export function openSolutions(bytes: Uint8Array, set: Levels, path: string): { file: SolutionFile; ruleset: Ruleset } {
  const { ruleset } = splitRecords(bytes, path);
  return { file: readSolutionFile(bytes, asSet(set, ruleset), path), ruleset };
}

/** The solution files whose names start with the set's, unless they are called after another set. */
export async function solutionPaths(disk: GameDisk, setName: string): Promise<string[]> {
  const [paths, stem] = [await disk.list(), solutionFileStem(setName)];
  const isAnothers = isOfLongerName(setName, [BUILT_IN_NAME, SECOND_SET.name, ...paths.map(baseName)]);
  const fits = (path: string): boolean =>
    /^save\/.*\.tws$/i.test(path) && baseName(path).toLowerCase().startsWith(stem) && !isAnothers(baseName(path));
  // Undoing a merge needs its copies as they were.
  return paths.filter((path) => fits(path) && !readMergePath(path) && !path.endsWith(BEFORE_EDIT));
}

export function solutionFileFor(
  set: Levels,
  ruleset: Ruleset,
  solutionOf: (level: Level, place: number) => Solution | undefined,
): Uint8Array {
  const file = newSolutionFile(asSet(set, ruleset));
  set.levels.forEach((level, place) => {
    const solution = solutionOf(level, place);
    if (solution) file.store(level, solution);
  });
  return file.toBytes();
}

/**
 * A solution is found by its level's password, so a new password would orphan it. This gives the file with such
 * solutions stored again for the levels as they now are, or nothing if there are none. The old records stay too.
 */
export function carrySolutions(
  bytes: Uint8Array,
  path: string,
  before: Levels,
  after: Levels,
  earlier: (level: Level) => Level | undefined,
): Uint8Array | undefined {
  const [old, { file }] = [openSolutions(bytes, before, path).file, openSolutions(bytes, after, path)];
  let hasChanged = false;
  for (const level of after.levels) {
    const was = earlier(level);
    if (!was || (was.password === level.password && was.number === level.number) || !old.isUnlocked(was)) continue;
    const solution = old.solution(was);
    if (file.isUnlocked(level) && (!solution || JSON.stringify(solution) === JSON.stringify(file.solution(level))))
      continue;
    if (solution) file.store(level, solution);
    else file.unlock(level);
    hasChanged = true;
  }
  return hasChanged ? file.toBytes() : undefined;
}

/**
 * A win on an edited level would replace the solution to the level as it was. So this copies the solutions of such
 * levels to a file beside theirs, in which each level's first stays. Returns that file's path if it wrote any.
 */
export async function keepBeforeEdit(
  disk: GameDisk,
  path: string,
  before: Levels,
  edited: readonly Level[],
): Promise<string | undefined> {
  const { file, ruleset } = openSolutions((await disk.read(path))!, before, path);
  const copyPath = path.replace(/\.tws$/i, BEFORE_EDIT);
  let added: Level[] = [];
  await disk.update(copyPath, (bytes) => {
    const copy = bytes ? openSolutions(bytes, before, copyPath).file : newSolutionFile(asSet(before, ruleset));
    added = edited.filter((level) => file.ticks(level) !== undefined && copy.ticks(level) === undefined);
    for (const level of added) copy.store(level, file.solution(level)!);
    return added.length > 0 ? copy.toBytes() : undefined;
  });
  return added.length > 0 ? copyPath : undefined;
}
