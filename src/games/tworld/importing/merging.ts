/** Merges one solution file into another, and undoes that. It works on records, and so needs no set. */
import { copiesBeforeMerges, latin1, readMergePath, recordMerge, sameBytes } from '../../../system/index.ts';
import { writeMergePath, type GameDisk, type MergeRecord } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import { levelOfRecord } from '../files/solution-file.ts';
import { joinRecords, levelIn, setNameIn, solutionIn, splitRecords, ticksIn } from '../files/solution-records.ts';
import type { RecordFile } from '../files/solution-records.ts';
import { validSolution } from '../library/fitting.ts';
import type { Verifier } from '../play/verify.ts';
import type { Solution } from '../rules/game.ts';

/** How the records of a merge are compared. */
export interface Judge {
  /** Is the same for two records of one level. */
  keyOf(record: Uint8Array): string;
  /** The time of a record's solution, or Infinity if it does not win. */
  timeOf(record: Uint8Array): Promise<number>;
}

/** Without the set, a solution's time is taken on trust. */
export const TRUSTING_JUDGE: Judge = {
  keyOf(record) {
    const { number, password } = levelIn(record);
    return `${password}${number}`;
  },
  timeOf: async (record) => claimedTime(record),
};

export function judgeFor(set: LevelSet, verify: Verifier): Judge {
  return {
    keyOf(record) {
      const level = levelOfRecord(set, record);
      return level ? `${level.password}${level.number}` : TRUSTING_JUDGE.keyOf(record);
    },
    timeOf: async (record) =>
      levelOfRecord(set, record) ? ((await winIn(record, set, verify))?.ticks ?? Infinity) : claimedTime(record),
  };
}

/** A record's solution, if it wins its level of the set. */
export async function winIn(record: Uint8Array, set: LevelSet, verify: Verifier): Promise<Solution | undefined> {
  const [level, solution] = [levelOfRecord(set, record), solutionIn(record)];
  return level && typeof solution === 'object' ? validSolution(() => solution, level, set, verify) : undefined;
}

export function hasSolution(record: Uint8Array | undefined): record is Uint8Array {
  return record !== undefined && isForLevel(record) && ticksIn(record) !== undefined;
}

/** The record that counts for each level, which is its last. */
export function byLevel({ records }: RecordFile, judge = TRUSTING_JUDGE): Map<string, Uint8Array> {
  return new Map(records.filter(isForLevel).map((record) => [judge.keyOf(record), record]));
}

/**
 * Adds to the file at `path` the records that it lacks or has a worse one for, so that the merge can be undone.
 * `blank` stands for the file if there is none. Returns the number of solutions taken. Throws an error that names the
 * file if it is not a solution file of the same ruleset.
 */
export async function mergeRecords(
  disk: GameDisk,
  path: string,
  arriving: RecordFile,
  blank: Uint8Array,
  judge: Judge,
): Promise<number> {
  const before = (await disk.read(path)) ?? blank;
  const ownFile = splitRecords(before, path);
  if (ownFile.ruleset !== arriving.ruleset) throw new Error(`${path}: holds solutions for the other ruleset`);
  const own = byLevel(ownFile, judge);
  const taken = await betterRecords(arriving, own, judge);
  if (taken.size === 0) return 0;

  const records = [...ownFile.records.slice(0, 1).filter(isName), ...taken.values()];
  await recordMerge(disk, path, { before, taken: joinRecords({ ...ownFile, records, rest: new Uint8Array(0) }) });
  await disk.update(path, (bytes = blank) => {
    const file = splitRecords(bytes, path);
    const now = byLevel(file, judge);
    // A win that has been saved since the comparison stays.
    const isWonSince = (key: string): boolean => hasSolution(now.get(key)) && !isSame(now.get(key), own.get(key));
    return withRecords(file, new Map([...taken].filter(([key]) => !isWonSince(key))), judge);
  });
  return [...taken.values()].filter(hasSolution).length;
}

/**
 * Adds the player's own records to the copies that earlier merges keep of `path`. A record that is slower than a merged
 * one is not taken into the file, but must show when that merge is undone.
 */
export async function addToCopies(disk: GameDisk, path: string, own: RecordFile, judge: Judge): Promise<void> {
  const copies = copiesBeforeMerges(path, await disk.list());
  const merged = new Set<string>();
  for (const copy of copies) {
    const taken = await disk.read(writeMergePath({ ...readMergePath(copy)!, isBefore: false }));
    for (const record of taken ? splitRecords(taken, copy).records : []) merged.add(latin1(record));
  }
  const earned = { ...own, records: own.records.filter((record) => !merged.has(latin1(record))) };
  for (const copy of copies) {
    const better = await betterRecords(earned, byLevel(splitRecords((await disk.read(copy))!, copy), judge), judge);
    if (better.size > 0)
      await disk.update(copy, (bytes) => bytes && withRecords(splitRecords(bytes, copy), better, judge));
  }
}

/** Where a merged record still stands, the one before comes back. Where it does not, the faster is kept. */
export function undoRecords(bytes: Uint8Array, merge: MergeRecord): Uint8Array {
  const [file, beforeFile, takenFile] = [bytes, merge.before, merge.taken].map((each) =>
    splitRecords(each, 'a file of the merge'),
  );
  const [now, before] = [byLevel(file), byLevel(beforeFile)];
  // The record of a level that has moved had another number before the merge.
  const moved = new Map([...before].filter(([key]) => !now.has(key)).map(([, old]) => [levelIn(old).password, old]));
  const changes = new Map<string, Uint8Array | undefined>();
  for (const [key, taken] of byLevel(takenFile)) {
    const [old, current] = [before.get(key) ?? moved.get(levelIn(taken).password), now.get(key)];
    // An old solution that claims less than the merged one was replaced because it does not win.
    const isOldBetter = claimedTime(taken) < claimedTime(old) && claimedTime(old) < claimedTime(current);
    if (isSame(current, taken) || isOldBetter || (hasSolution(old) && !hasSolution(current))) changes.set(key, old);
  }
  return withRecords(file, changes, TRUSTING_JUDGE);
}

async function betterRecords(
  arriving: RecordFile,
  own: ReadonlyMap<string, Uint8Array>,
  judge: Judge,
): Promise<Map<string, Uint8Array>> {
  const better = new Map<string, Uint8Array>();
  for (const [key, record] of byLevel(arriving, judge)) {
    if (await isBetter(record, own.get(key), judge)) better.set(key, record);
  }
  return better;
}

async function isBetter(record: Uint8Array, own: Uint8Array | undefined, judge: Judge): Promise<boolean> {
  if (!own) return true;
  if (!hasSolution(record) || sameBytes(record, own)) return false;
  return !hasSolution(own) || (await judge.timeOf(record)) < (await judge.timeOf(own));
}

/** The file with each level's record replaced, added, or removed if its change is undefined. */
function withRecords(file: RecordFile, changes: ReadonlyMap<string, Uint8Array | undefined>, judge: Judge): Uint8Array {
  const present = byLevel(file, judge);
  const keys = new Map([...present].map(([key, record]) => [record, key]));
  const kept = file.records.map((record) => {
    const key = keys.get(record);
    return key !== undefined && changes.has(key) ? changes.get(key) : record;
  });
  const added = [...changes].filter(([key]) => !present.has(key)).map(([, record]) => record);
  return joinRecords({ ...file, records: [...kept, ...added].filter((record) => record !== undefined) });
}

function isName(record: Uint8Array): boolean {
  return setNameIn(record) !== undefined;
}

function isForLevel(record: Uint8Array): boolean {
  return record.length > 0 && !isName(record);
}

function isSame(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return one !== undefined && other !== undefined && sameBytes(one, other);
}

function claimedTime(record: Uint8Array | undefined): number {
  return (record && ticksIn(record)) ?? Infinity;
}
