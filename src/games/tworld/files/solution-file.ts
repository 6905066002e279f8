/** A player's progress in one level set: a `.tws` file whose records are matched to the set's levels. */
import type { Solution } from '../rules/game.ts';
import { type Level, RULESET_NAMES } from '../rules/level.ts';
import type { LevelSet } from './level-set.ts';
import {
  joinRecords,
  levelIn,
  passwordRecord,
  type RecordFile,
  setNameIn,
  setNameRecord,
  solutionIn,
  solutionRecord,
  splitRecords,
  ticksIn,
} from './solution-records.ts';

export interface SolutionFile {
  /** What was odd about the file. Each warning names the file and the cause. */
  readonly warnings: readonly string[];
  /** Whether damage stopped the reading early. The unread part is still written back. */
  readonly isDamaged: boolean;
  /** The number of the level last visited, or 0. */
  lastLevel: number;
  /** Whether the level's password is known, as it is for any that is solved. */
  isUnlocked(level: Level): boolean;
  /** The time of the level's solution, if it has one. */
  ticks(level: Level): number | undefined;
  /** The level's solution, if it has one. Throws an error that names the file if the moves cannot be read. */
  solution(level: Level): Solution | undefined;
  unlock(level: Level): void;
  /**
   * Replaces any solution that the level has, faster or not. A solution with no moves cannot be stored, and only
   * unlocks the level.
   */
  store(level: Level, solution: Solution): void;
  /** Deletes the level's solution and keeps its password. */
  remove(level: Level): void;
  /** The file to save. Records that were not changed, matched or understood are in it as they were. */
  toBytes(): Uint8Array;
}

export function newSolutionFile(set: LevelSet): SolutionFile {
  const none = new Uint8Array(0);
  const file = {
    ruleset: set.ruleset,
    lastLevel: 0,
    extraHeader: none,
    records: [setNameRecord(set.name)],
    rest: none,
  };
  return new MatchedFile(file, set, set.name);
}

/** Throws an error that names the file if it is no solution file for the set's ruleset. Never save over such a file. */
export function readSolutionFile(bytes: Uint8Array, set: LevelSet, fileName = 'solution file'): SolutionFile {
  const file = splitRecords(bytes, fileName);
  if (file.ruleset !== set.ruleset) {
    const [held, needed] = [RULESET_NAMES[file.ruleset], RULESET_NAMES[set.ruleset]];
    throw new Error(`${fileName}: holds ${held} solutions, but ${set.name} is played under the ${needed} rules`);
  }
  return new MatchedFile(file, set, fileName);
}

/** The name of the set that a solution file says it is for. Only the file's first record can say so. */
export function storedSetName(bytes: Uint8Array, fileName: string): string | undefined {
  const first = splitRecords(bytes, fileName).records.at(0);
  return first && setNameIn(first);
}

/** The level of a set that a record is for, if it fits just one. */
export function levelOfRecord({ levels }: LevelSet, record: Uint8Array): Level | undefined {
  const { number, password } = levelIn(record);
  return indexOf(levels).find(number, password);
}

class MatchedFile implements SolutionFile {
  readonly warnings: string[] = [];
  private readonly file: RecordFile;
  private readonly levels: readonly Level[];
  private readonly fileName: string;
  /** The record that counts for each level: the last that matches it. */
  private readonly recordOf = new Map<Level, Uint8Array>();
  /** The record that counted for each level when the file was read. */
  private readonly readRecordOf: ReadonlyMap<Level, Uint8Array>;

  constructor(file: RecordFile, set: LevelSet, fileName: string) {
    this.file = file;
    this.levels = set.levels;
    this.fileName = fileName;
    for (const record of file.records) {
      const name = setNameIn(record);
      if (name === undefined && record.length > 0) this.match(record);
      else if (name && name !== set.name) this.warn(`was saved for the set ${name}, and is used for ${set.name}`);
    }
    this.readRecordOf = new Map(this.recordOf);
    if (file.damage) this.warn(`${file.damage}, so nothing from there on was read`);
  }

  get isDamaged(): boolean {
    return this.file.damage !== undefined;
  }

  get lastLevel(): number {
    return this.file.lastLevel;
  }

  set lastLevel(number: number) {
    this.file.lastLevel = number;
  }

  isUnlocked(level: Level): boolean {
    return this.recordOf.has(level);
  }

  ticks(level: Level): number | undefined {
    const record = this.recordOf.get(level);
    return record && ticksIn(record);
  }

  solution(level: Level): Solution | undefined {
    const record = this.recordOf.get(level);
    const solution = record && solutionIn(record);
    if (typeof solution !== 'string') return solution;
    throw new Error(`${this.fileName}: the solution for level ${level.number} cannot be played: ${solution}`);
  }

  unlock(level: Level): void {
    if (!this.isUnlocked(level)) this.put(level, passwordRecord(level));
  }

  store(level: Level, solution: Solution): void {
    if (solution.moves.length === 0) this.unlock(level);
    else this.put(level, solutionRecord(level, solution));
  }

  remove(level: Level): void {
    if (this.ticks(level) !== undefined) this.put(level, passwordRecord(level));
  }

  /**
   * The file to save. A level's record goes in place of its old one, or else before that of the next level to have had
   * one.
   */
  toBytes(): Uint8Array {
    const replacements = new Map<Uint8Array, Uint8Array[]>();
    const waiting: Uint8Array[] = [];
    for (const level of this.levels) {
      const [record, old] = [this.recordOf.get(level), this.readRecordOf.get(level)];
      if (record) waiting.push(record);
      if (old) replacements.set(old, waiting.splice(0));
    }
    const records = this.file.records.flatMap((record) => replacements.get(record) ?? [record]);
    return joinRecords({ ...this.file, records: records.concat(waiting) });
  }

  private match(record: Uint8Array): void {
    const { number, password } = levelIn(record);
    const level = indexOf(this.levels).find(number, password);
    if (!level)
      this.warn(`the record for level ${number} (${password}) fits no one level of the set, and is passed over`);
    else if (level.number !== number)
      this.warn(`level ${number} (${password}) has moved, and is now level ${level.number}`);
    if (level) this.recordOf.set(level, record);
  }

  private warn(oddity: string): void {
    this.warnings.push(`${this.fileName}: ${oddity}`);
  }

  private put(level: Level, record: Uint8Array): void {
    if (!indexOf(this.levels).members.has(level)) {
      throw new RangeError(`level ${level.number} is not from the set that ${this.fileName} is for`);
    }
    this.recordOf.set(level, record);
  }
}

interface LevelIndex {
  readonly members: ReadonlySet<Level>;
  /** The one level with a number and password, or failing that the one with the password. */
  find(number: number, password: string): Level | undefined;
}

/** Each set's index is cached, since every save reads the file again and a set may have 65,535 levels. */
const INDEXES = new WeakMap<readonly Level[], LevelIndex>();

function indexOf(levels: readonly Level[]): LevelIndex {
  const known = INDEXES.get(levels);
  if (known) return known;
  const byKey = new Map<string, Level | undefined>();
  for (const level of levels) {
    for (const key of [`${level.password}${level.number}`, level.password])
      byKey.set(key, byKey.has(key) ? undefined : level);
  }
  const index: LevelIndex = {
    members: new Set(levels),
    find: (number, password) => byKey.get(`${password}${number}`) ?? byKey.get(password),
  };
  INDEXES.set(levels, index);
  return index;
}
