import { messageOf, pathKey, readMergePath } from '../../../system/index.ts';
import type { CommandLine } from '../command-line.ts';
import { baseName } from '../files/level-set.ts';
import { assistedSolutionFile, defaultSolutionFile, isAssistedFile, solutionFileStem } from '../files/set-names.ts';
import { isReferenceFile, isUnplacedFile, referenceFile } from '../files/set-names.ts';
import { readSolutionFile } from '../files/solution-file.ts';
import { isSolutionData } from '../files/solution-records.ts';
import { SECOND_SET } from '../levels/index.ts';
import type { Marks } from '../state.ts';
import { foldersOf, pathIn, pathsIn, type Folders } from './folders.ts';
import { setsFitting } from './fitting.ts';
import { findSets, isSameSet, readSet, type InstalledSet, type FoundSets, type UnusableSet } from './installed-sets.ts';
import { Progress, type Host } from './progress.ts';
import { SavedSolutions } from './saved-solutions.ts';

export interface SetEntry extends InstalledSet {
  progress: Progress;
}

const isAboutSecond = (path = ''): boolean => /overscan2/i.test(path);

/** The level sets that can be played, each with the player's progress in it. */
export class Library {
  readonly folders: Folders;
  readonly initPath: string;
  entries: readonly SetEntry[] = [];
  unusable: readonly UnusableSet[] = [];
  /** The second built-in set, for as long as it is only listed: its levels have not been fetched, and it has no entry. */
  deferred: typeof SECOND_SET | undefined;
  readonly #system: Host;
  readonly #line: CommandLine;
  readonly #reported = new Set<string>();
  /** A set that the command line gave by its path, which is then the only one. */
  #onlyPath: string | undefined;
  #paths: readonly string[] = [];

  /** A `deferred` set is left out until `load` is asked for it, or finds a file that is named after it. */
  constructor(system: Host, line: CommandLine, deferred?: typeof SECOND_SET) {
    this.deferred = deferred;
    this.#system = system;
    this.#line = line;
    this.folders = foldersOf(line.directories);
    this.initPath = `${this.folders.save}/init`;
  }

  /**
   * Returns the set that the command line names, if any. Throws if there is no such set.
   * `lastPlayed` is not deferred, since a saved game may be in it.
   */
  async open(lastPlayed?: string): Promise<SetEntry | undefined> {
    const { set: word, solutionFile } = this.#line;
    const wordPath = word === undefined ? undefined : pathIn(this.folders.save, word);
    const bytes = wordPath === undefined ? undefined : await this.#system.disk.read(wordPath);
    const solutions = solutionFile === undefined && bytes && isSolutionData(bytes) ? bytes : undefined;
    if (word === wordPath && !solutions) this.#onlyPath = word;
    // Solutions may be for the second set, and with -r the disk would not show that a saved game is in it.
    await this.load(solutions || this.#line.readOnly || this.#onlyPath ? SECOND_SET.name : word, lastPlayed);
    if (word === undefined || wordPath === undefined) return undefined;

    const entry = solutions ? setsFitting(wordPath, solutions, this.entries).at(0) : this.named(baseName(word));
    if (!entry) throw new Error(solutions ? `${wordPath}: fits none of the level sets` : this.#whyNot(word));
    const path = solutions ? wordPath : solutionFile && pathIn(this.folders.save, solutionFile);
    if (path) await (entry.progress = this.progressIn(entry, path)).load();
    return entry;
  }

  /**
   * Reads the disk again. A set that has not changed keeps its entry, and so what has not been saved of it.
   * `wanted` are the names of sets that must be there afterwards, even if they were deferred.
   */
  async load(...wanted: (string | undefined)[]): Promise<void> {
    const { disk } = this.#system;
    const deferred = [...wanted, ...(await disk.list())].some(isAboutSecond) ? undefined : this.deferred;
    const installed: FoundSets = this.#onlyPath
      ? { sets: [await readSet(this.#onlyPath, disk, this.folders)], unusable: [] }
      : await findSets(disk, this.folders, !deferred);
    const entries = (await this.#withStories(installed.sets)).map(
      (set) =>
        this.entries.find((old) => isSameSet(old, set)) ?? {
          ...set,
          progress: this.progressIn(
            set,
            this.entries.find(({ fileName }) => fileName === set.fileName)?.progress.own.path ?? this.#firstPath(set),
          ),
        },
    );
    await Promise.all(entries.map(({ progress }) => progress.load()));
    this.#paths = await disk.list();
    this.entries = entries;
    this.deferred = deferred;
    this.unusable = installed.unusable;
    this.#lend();
    for (const { problem, lacksData } of installed.unusable) if (!lacksData) this.#reportOnce(problem);
  }

  async #withStories(sets: readonly InstalledSet[]): Promise<readonly InstalledSet[]> {
    const { disk } = this.#system;
    const paths = [...(await disk.list()), ...sets.map(({ data }) => data.path)];
    if (!paths.some((path) => /\.ccx$/i.test(path) || path === SECOND_SET.name)) return sets;
    const stories = await import('./stories.ts').catch((error: unknown) =>
      this.#reportOnce(`Could not load the stories: ${messageOf(error)}`),
    );
    return stories ? stories.withStories(sets, disk, this.folders) : sets;
  }

  /** What the player has decided about each set that no file holds. */
  get marks(): Marks[] {
    return this.entries.flatMap((entry) => {
      const { own, marks } = entry.progress;
      const solutionFile = own.path === this.#firstPath(entry) ? undefined : own.path;
      const isMarked = solutionFile !== undefined || Object.values(marks).flat().length > 0;
      return isMarked ? { set: entry.fileName, solutionFile, ...marks } : [];
    });
  }

  set marks(all: readonly Marks[]) {
    for (const entry of this.entries) {
      const {
        solutionFile = this.#firstPath(entry),
        deprecated = [],
        declined = [],
        offered = [],
      } = all.find(({ set }) => set === entry.fileName) ?? {};
      if (solutionFile !== entry.progress.own.path) {
        entry.progress = this.progressIn(entry, solutionFile);
        this.#system.inBackground(entry.progress.load());
      }
      entry.progress.marks = { deprecated, declined, ...(offered.length > 0 && { offered }) };
    }
  }

  named(name: string): SetEntry | undefined {
    const isIt = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    return this.entries.find(({ fileName }) => isIt(fileName)) ?? this.entries.find(({ set }) => isIt(set.name));
  }

  /** Why a set of that name, which is on the disk, cannot be played. */
  problemWith(name: string): string | undefined {
    return this.unusable.find(({ fileName }) => pathKey(fileName) === pathKey(name))?.problem;
  }

  /** Tells the player what is wrong with a set's files, but not again. */
  reportFaults({ set, progress }: SetEntry): void {
    const files = [progress.own, progress.assisted, progress.reference];
    const warnings = [...set.warnings, ...files.flatMap(({ file }) => file.warnings)];
    const more = warnings.length > 1 ? ` (and ${warnings.length - 1} more)` : '';
    if (warnings.length > 0) this.#reportOnce(warnings[0] + more);
    for (const { problem } of files) if (problem) this.#reportOnce(problem);
  }

  /** The solution files whose names start with the set's, the usual one, and the one in use, whose index is `inUse`. */
  solutionFiles(entry: SetEntry): { paths: string[]; inUse: number } {
    const { fileName, progress } = entry;
    const stem = solutionFileStem(fileName);
    const ofOtherRuleset = this.entries.filter(({ set }) => set.ruleset !== progress.set.ruleset);
    const others = new Set(ofOtherRuleset.map((other) => pathKey(this.#usualPath(other))));
    const isForSet = (path: string): boolean =>
      pathKey(baseName(path)).startsWith(stem) &&
      !/\.bak$/i.test(path) &&
      ![isAssistedFile, isReferenceFile, isUnplacedFile, readMergePath].some((isSpecial) => isSpecial(path)) &&
      !others.has(pathKey(path));
    const known = this.#onlyPath ? [] : [this.#usualPath(entry)];
    const found = [...known, ...pathsIn(this.folders.save, this.#paths).filter(isForSet), progress.own.path ?? []];
    const paths = [...new Map(found.flat().map((path) => [pathKey(path), path])).values()].sort();
    return { paths, inUse: paths.findIndex((path) => pathKey(path) === pathKey(progress.own.path ?? '?')) };
  }

  /** A set's progress as one solution file has it, which is yet to be loaded. Each file has its own for assisted wins. */
  progressIn(installed: InstalledSet & Partial<SetEntry>, path: string | undefined): Progress {
    const { set } = installed;
    const usual = this.#usualPath(installed);
    const isUsual = (at: string): boolean => pathKey(at) === pathKey(usual);
    const assistedFor = (at: string): string =>
      `${this.folders.save}/${assistedSolutionFile(baseName(isUsual(at) ? set.name : at.replace(/\.tws$/i, '')))}`;
    // A reference that the command line names as the solution file is still only a reference.
    const [mine, reference] =
      path && isReferenceFile(path) ? [usual, path] : [path, `${this.folders.save}/${referenceFile(set.name)}`];
    const [own, assisted] = mine && isAssistedFile(mine) ? [usual, mine] : [mine, mine && assistedFor(mine)];
    const saved = (at: string | undefined): SavedSolutions =>
      new SavedSolutions(this.#system.disk, set, at, {
        readOnly: this.#line.readOnly,
        mayBeForeign: at !== undefined && !isUsual(at),
      });
    return new Progress(this.#system, set, saved(own), saved(assisted), saved(reference), installed.progress?.lent);
  }

  #usualPath({ fileName }: InstalledSet): string {
    return `${this.folders.save}/${defaultSolutionFile(fileName)}`;
  }

  /** A set that was given by its path has no solution file until the player names one. */
  #firstPath(installed: InstalledSet): string | undefined {
    return this.#onlyPath ? undefined : this.#usualPath(installed);
  }

  /** Solutions that the page supplies show where the player has none, and never replace theirs. */
  #lend(): void {
    for (const { progress } of this.entries) progress.lent = [];
    for (const { path, bytes } of this.#system.disk.supplied) {
      if (!/\.tws$/i.test(path) || isReferenceFile(path) || readMergePath(path)) continue;
      try {
        for (const { set, progress } of setsFitting(path, bytes, this.entries)) {
          progress.lent = [...progress.lent, readSolutionFile(bytes, set, path)];
        }
      } catch (error) {
        this.#reportOnce(messageOf(error));
      }
    }
  }

  #whyNot(word: string): string {
    const names = this.entries
      .map(({ fileName }) => fileName)
      .concat(this.deferred?.name ?? [])
      .join(', ');
    return this.problemWith(word) ?? `${word}: no such level set. There are ${names}.`;
  }

  #reportOnce(message: string): void {
    if (!this.#reported.has(message)) this.#system.report(message);
    this.#reported.add(message);
  }
}
