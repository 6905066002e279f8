/** What is done with a file from elsewhere: a set is checked, and solutions are merged into the player's own. */
import { pathKey, sameBytes } from '../../../system/index.ts';
import type { GameDisk, ImportAction, IncomingFile, StoredFile } from '../../../system/index.ts';
import { readConfiguration } from '../files/configuration.ts';
import { baseName, readLevelSet, type LevelSet } from '../files/level-set.ts';
import { assistedSolutionFile, defaultSolutionFile, isAssistedFile, solutionFileStem } from '../files/set-names.ts';
import { readSolutionFile, storedSetName, type SolutionFile } from '../files/solution-file.ts';
import { splitRecords } from '../files/solution-records.ts';
import { verifier, type Verifier } from '../play/verify.ts';
import type { Solution } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { startReplay, type Replay } from '../rules/replay.ts';
import { foldersOf } from './folders.ts';
import { findSets, holdsLevels, type InstalledSet } from './installed-sets.ts';
import { SavedSolutions } from './saved-solutions.ts';

/** Throws an error that names the file if it is neither level data nor a configuration file. */
export function checkSetFile(name: string, bytes: Uint8Array): void {
  (holdsLevels(name, bytes) ? readLevelSet : readConfiguration)(bytes, name);
}

/**
 * The sets that a solution file is for, the likeliest first: those of its ruleset that most of its records fit.
 * Throws an error that names the file if it is not a solution file.
 */
export function setsFitting<Set extends InstalledSet>(path: string, bytes: Uint8Array, sets: readonly Set[]): Set[] {
  const { ruleset, records } = splitRecords(bytes, path);
  const names = [storedSetName(bytes, path), baseName(path)].map((name) => name?.toLowerCase());
  const isNamed = ({ set, fileName }: InstalledSet): number =>
    Number([set.name, defaultSolutionFile(fileName)].some((name) => names.includes(name.toLowerCase())));
  const fits = ({ set }: InstalledSet): boolean => {
    const file = readSolutionFile(bytes, set, path);
    return 2 * set.levels.filter((level) => file.isUnlocked(level)).length >= Math.max(records.length - 1, 1);
  };
  return sets
    .filter((installed) => installed.set.ruleset === ruleset && (isNamed(installed) || fits(installed)))
    .sort((one, other) => isNamed(other) - isNamed(one));
}

const yielderOf = (file: IncomingFile) => (): Promise<void> => file.yieldWhileChecking('solutions');

/** Merges a solution file that the player has added. If no set fits it, it is only copied. */
export async function addSolutions(file: IncomingFile): Promise<ImportAction> {
  const { disk, path, folders, bytes } = file;
  const keepsName = /^save$/i.test(folders.at(-1) ?? '');
  const message = await importSolutions(disk, { path, bytes, keepsName }, yielderOf(file));
  const note = 'No level set here fits it: add the set, and then this again.';
  return message ? { type: 'merged', message } : { type: 'copy', path, note };
}

/** Solutions that have changed since a backup are merged with it, if their set is there to judge them by. */
export async function restoreSolutions(file: IncomingFile): Promise<ImportAction> {
  const { disk, path, bytes } = file;
  const old = await disk.read(path);
  if (!old || sameBytes(old, bytes)) return { type: 'copy', path };
  const merging = importSolutions(disk, { path, bytes, keepsName: true, isExact: true }, yielderOf(file));
  const message = await merging.catch(() => undefined);
  return message ? { type: 'merged', message } : { type: 'copy', path };
}

/**
 * For each level the better valid solution is kept. Returns what was done, in words, or undefined if no set on the
 * disk fits the file. Throws an error that names the file if it, or the player's own, cannot be used. A file that
 * `keepsName` comes from a save directory, where a player may keep several for one set. One that `isExact`
 * comes from a backup, and is merged at its own path whatever that is. If `yieldToHost` throws, nothing is merged.
 */
export async function importSolutions(
  disk: GameDisk,
  { path, bytes, keepsName, isExact }: StoredFile & { readonly keepsName: boolean; readonly isExact?: boolean },
  yieldToHost: () => Promise<void>,
): Promise<string | undefined> {
  const folders = foldersOf();
  const installed = setsFitting(path, bytes, (await findSets(disk, folders)).sets).at(0);
  if (!installed) return undefined;
  const { set, fileName } = installed;
  const isAssisted = isAssistedFile(path);
  const usual = `${folders.save}/${isAssisted ? assistedSolutionFile(set.name) : defaultSolutionFile(fileName)}`;
  const staysPut = isExact || (keepsName && pathKey(baseName(path)).startsWith(solutionFileStem(fileName)));
  const target = staysPut ? path : usual;
  if (keepsName && target === path && !(await disk.read(path))) {
    await disk.update(path, (old) => old ?? bytes);
    return `Added ${path}.`;
  }
  const saved = new SavedSolutions(disk, set, target);
  await saved.load();
  if (saved.problem) throw new Error(saved.problem);

  const arriving = readSolutionFile(bytes, set, path);
  const better = new Map<Level, { solution: Solution; replaces?: number }>();
  const verify = verifier(yieldToHost);
  let invalid = 0;
  for (const level of set.levels.filter((each) => arriving.ticks(each) !== undefined)) {
    const solution = await validSolution(arriving, level, set, verify);
    if (!solution) invalid++;
    else if (solution.ticks < ((await validSolution(saved.file, level, set, verify))?.ticks ?? Infinity)) {
      better.set(level, { solution, replaces: saved.file.ticks(level) });
    }
  }
  await saved.change((file) => {
    for (const level of set.levels) if (arriving.isUnlocked(level)) file.unlock(level);
    for (const [level, { solution, replaces }] of better) {
      const ticks = file.ticks(level) ?? Infinity;
      if (ticks === replaces || solution.ticks < ticks) file.store(level, solution);
    }
  });
  const leftOut = invalid > 0 ? ` ${invalid} did not win and ${invalid === 1 ? 'was' : 'were'} left out.` : '';
  const damage = arriving.isDamaged ? ` ${arriving.warnings.at(-1)}.` : '';
  return `Merged ${baseName(path)} into ${target}: ${better.size} new or better.${leftOut}${damage}`;
}

/** A level's solution if it wins, with the time that it really takes. */
export async function validSolution(
  file: SolutionFile,
  level: Level,
  { ruleset }: LevelSet,
  verify: Verifier,
): Promise<Solution | undefined> {
  let solution: Solution | undefined;
  let replay: Replay | undefined;
  try {
    solution = file.solution(level);
    replay = solution && startReplay(level, solution, { ruleset });
  } catch {
    // Its moves cannot be read, or the level cannot be played.
  }
  const ticks = replay && (await verify(replay));
  return solution && ticks !== undefined ? { ...solution, ticks } : undefined;
}
