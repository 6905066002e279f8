/** Two sets may share every password, so the set that a solution file is for is found by playing its solutions. */
import type { StoredFile } from '../../../system/index.ts';
import { levelOfRecord } from '../files/solution-file.ts';
import { passwordRecord, solutionRecord, splitRecords } from '../files/solution-records.ts';
import { setsFitting } from '../library/fitting.ts';
import type { InstalledSet } from '../library/installed-sets.ts';
import type { Verifier } from '../play/verify.ts';
import { byLevel, hasSolution, judgeFor, winIn } from './merging.ts';

/** What of a solution file is of use in one set. */
export interface Fit {
  readonly installed: InstalledSet;
  /** A record for each level that the file knows: its solution if that wins, and else its password. */
  readonly records: Uint8Array[];
  readonly wins: number;
  /** The numbers of solutions that do not win their level, and that are for no level of the set. */
  readonly losses: number;
  readonly strays: number;
}

/** The set in which most of the file's solutions win. Of equals it is the likeliest by name. */
export async function bestFit(
  file: StoredFile,
  sets: readonly InstalledSet[],
  verify: Verifier,
): Promise<Fit | undefined> {
  let best: Fit | undefined;
  const tried = new Set<unknown>();
  for (const installed of setsFitting(file.path, file.bytes, sets)) {
    if (tried.has(installed.set.levels)) continue;
    tried.add(installed.set.levels);
    const fit = await fitIn(installed, file, verify);
    if (fit.wins > (best?.wins ?? -1)) best = fit;
    if (fit.losses + fit.strays === 0) break;
  }
  return best;
}

async function fitIn(installed: InstalledSet, { path, bytes }: StoredFile, verify: Verifier): Promise<Fit> {
  const { set } = installed;
  const fit = { installed, records: [] as Uint8Array[], wins: 0, losses: 0, strays: 0 };
  for (const record of byLevel(splitRecords(bytes, path), judgeFor(set, verify)).values()) {
    const [level, win] = [levelOfRecord(set, record), await winIn(record, set, verify)];
    if (level) fit.records.push(win ? solutionRecord(level, win) : passwordRecord(level));
    if (hasSolution(record)) fit[win ? 'wins' : level ? 'losses' : 'strays']++;
  }
  return fit;
}
