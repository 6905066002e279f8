/** Which sets a solution file is for, and whether its solutions win there. */
import { baseName, type LevelSet } from '../files/level-set.ts';
import { defaultSolutionFile } from '../files/set-names.ts';
import { readSolutionFile, storedSetName } from '../files/solution-file.ts';
import { splitRecords } from '../files/solution-records.ts';
import type { Verifier } from '../play/verify.ts';
import type { Solution } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { startReplay, type Replay } from '../rules/replay.ts';
import type { InstalledSet } from './installed-sets.ts';

/** Returns a test of whether a solution file names a set, by its own name or by the one that it holds. */
export function namedBy(path: string, bytes: Uint8Array): (installed: InstalledSet) => boolean {
  const names = [storedSetName(bytes, path), baseName(path)].map((name) => name?.toLowerCase());
  return ({ set, fileName }) =>
    [set.name, defaultSolutionFile(fileName)].some((name) => names.includes(name.toLowerCase()));
}

/**
 * The sets that a solution file is for, the likeliest first: those of its ruleset that most of its records fit.
 * Throws an error that names the file if it is not a solution file.
 */
export function setsFitting<Set extends InstalledSet>(path: string, bytes: Uint8Array, sets: readonly Set[]): Set[] {
  const { ruleset, records } = splitRecords(bytes, path);
  const isNamed = namedBy(path, bytes);
  const fits = ({ set }: InstalledSet): boolean => {
    const file = readSolutionFile(bytes, set, path);
    return 2 * set.levels.filter((level) => file.isUnlocked(level)).length >= Math.max(records.length - 1, 1);
  };
  // Two sets may share their passwords, and then a file that is called after one's data is more likely for that one.
  const names = `${baseName(path)} ${storedSetName(bytes, path) ?? ''}`.toLowerCase();
  const isCalledAfter = ({ data }: InstalledSet): boolean =>
    names.includes(baseName(data.path.toLowerCase()).replace(/\.\w+$/, ''));
  const likelihood = (installed: InstalledSet): number => (isNamed(installed) ? 2 : Number(isCalledAfter(installed)));
  return sets
    .filter((installed) => installed.set.ruleset === ruleset && (isNamed(installed) || fits(installed)))
    .sort((one, other) => likelihood(other) - likelihood(one));
}

/** The solution that `read` gives, if it wins, with the time that it really takes. */
export async function validSolution(
  read: () => Solution | undefined,
  level: Level,
  { ruleset }: LevelSet,
  verify: Verifier,
): Promise<Solution | undefined> {
  let solution: Solution | undefined;
  let replay: Replay | undefined;
  try {
    solution = read();
    replay = solution && startReplay(level, solution, { ruleset });
  } catch {
    // Its moves cannot be read, or the level cannot be played.
  }
  const ticks = replay && (await verify(replay));
  return solution && ticks !== undefined ? { ...solution, ticks } : undefined;
}
