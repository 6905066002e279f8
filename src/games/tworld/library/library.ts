import { pathKey } from '../../../system/disk.ts';
import { messageOf } from '../../../system/errors.ts';
import type { System } from '../../../system/game.ts';
import type { CommandLine } from '../command-line.ts';
import { baseName } from '../files/level-set.ts';
import { assistedSolutionFile, defaultSolutionFile, solutionFileStem } from '../files/set-names.ts';
import { readSolutionFile } from '../files/solution-file.ts';
import { isSolutionData } from '../files/solution-records.ts';
import { foldersOf, pathIn, pathsIn, type Folders } from './folders.ts';
import { setsFitting } from './importing.ts';
import { findSets, isSameSet, readSet, type InstalledSet, type Shelf, type UnusableSet } from './installed-sets.ts';
import { Progress } from './progress.ts';
import { SavedSolutions } from './saved-solutions.ts';

type Host = Pick<System, 'disk' | 'report' | 'inBackground'>;

export interface Entry extends InstalledSet {
  progress: Progress;
}

/** The level sets that can be played, each with the player's progress in it. */
export class Library {
  readonly folders: Folders;
  readonly settingsPath: string;
  entries: readonly Entry[] = [];
  unusable: readonly UnusableSet[] = [];
  readonly #system: Host;
  readonly #line: CommandLine;
  readonly #reported = new Set<string>();
  /** A set that the command line gave by its path, which is then the only one. */
  #onlyPath: string | undefined;
  #paths: readonly string[] = [];

  constructor(system: Host, line: CommandLine) {
    this.#system = system;
    this.#line = line;
    this.folders = foldersOf(line.directories);
    this.settingsPath = `${this.folders.save}/init`;
  }

  /** Returns the set that the command line names, if any. Throws if there is no such set. */
  async open(): Promise<Entry | undefined> {
    const { set: word, solutionFile } = this.#line;
    const wordPath = word === undefined ? undefined : pathIn(this.folders.save, word);
    const bytes = wordPath === undefined ? undefined : await this.#system.disk.read(wordPath);
    const solutions = solutionFile === undefined && bytes && isSolutionData(bytes) ? bytes : undefined;
    if (word === wordPath && !solutions) this.#onlyPath = word;
    await this.load();
    if (word === undefined || wordPath === undefined) return undefined;

    const entry = solutions ? setsFitting(wordPath, solutions, this.entries).at(0) : this.named(baseName(word));
    if (!entry) throw new Error(solutions ? `${wordPath}: fits none of the level sets` : this.#whyNot(word));
    if (solutions) await this.useSolutionFile(entry, wordPath);
    if (solutionFile) await this.useSolutionFile(entry, pathIn(this.folders.save, solutionFile));
    return entry;
  }

  /** Reads the disk again. A set that has not changed keeps its entry, and so what has not been saved of it. */
  async load(): Promise<void> {
    const { disk } = this.#system;
    const shelf: Shelf = this.#onlyPath
      ? { sets: [await readSet(this.#onlyPath, disk, this.folders)], unusable: [] }
      : await findSets(disk, this.folders);
    const entries = shelf.sets.map((set) => this.entries.find((old) => isSameSet(old, set)) ?? this.#newEntry(set));
    await Promise.all(entries.map(({ progress }) => progress.load()));
    this.#paths = await disk.list();
    this.entries = entries;
    this.unusable = shelf.unusable;
    this.#lend();
    for (const { problem, lacksData } of shelf.unusable) if (!lacksData) this.#reportOnce(problem);
  }

  named(name: string): Entry | undefined {
    const isIt = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    return this.entries.find(({ fileName }) => isIt(fileName)) ?? this.entries.find(({ set }) => isIt(set.name));
  }

  /** Tells the player what is wrong with a set's files, but not again. */
  reportFaults({ set, progress }: Entry): void {
    const files = [progress.own, progress.assisted];
    const warnings = [...set.warnings, ...files.flatMap(({ file }) => file.warnings)];
    const more = warnings.length > 1 ? ` (and ${warnings.length - 1} more)` : '';
    if (warnings.length > 0) this.#reportOnce(warnings[0] + more);
    for (const { problem } of files) if (problem) this.#reportOnce(problem);
  }

  /** The solution files whose names start with the set's, and the one in use. */
  solutionFiles({ fileName, progress }: Entry): string[] {
    const stem = solutionFileStem(fileName);
    const isForSet = (path: string): boolean => pathKey(baseName(path)).startsWith(stem) && !/\.bak$/i.test(path);
    // An assisted file would count as unaided if it were chosen.
    const isOthers = (path: string): boolean =>
      /-assisted\.tws$/i.test(path) ||
      this.entries.some(
        (other) =>
          other.set.ruleset !== progress.set.ruleset &&
          pathKey(defaultSolutionFile(other.fileName)) === pathKey(baseName(path)),
      );
    const found = pathsIn(this.folders.save, this.#paths).filter((path) => isForSet(path) && !isOthers(path));
    const paths = [...(progress.own.path === undefined ? [] : [progress.own.path]), ...found];
    return [...new Map(paths.map((path) => [pathKey(path), path])).values()].sort();
  }

  async useSolutionFile(entry: Entry, path: string): Promise<void> {
    const progress = this.#newProgress(entry, path);
    await progress.load();
    entry.progress = progress;
  }

  #newEntry(installed: InstalledSet): Entry {
    const path = this.#onlyPath ? undefined : `${this.folders.save}/${defaultSolutionFile(installed.fileName)}`;
    return { ...installed, progress: this.#newProgress(installed, path) };
  }

  #newProgress({ set }: InstalledSet, path: string | undefined): Progress {
    const saved = (at?: string): SavedSolutions => new SavedSolutions(this.#system.disk, set, at, this.#line.readOnly);
    const assistedPath = path && `${this.folders.save}/${assistedSolutionFile(baseName(set.name))}`;
    return new Progress(this.#system, set, saved(path), saved(assistedPath));
  }

  /** Solutions that the page supplies show where the player has none, and never replace theirs. */
  #lend(): void {
    for (const { progress } of this.entries) progress.lent = [];
    for (const { path, bytes } of this.#system.disk.supplied.filter((file) => /\.tws$/i.test(file.path))) {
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
    const unusable = this.unusable.find(({ fileName }) => pathKey(fileName) === pathKey(word));
    const names = this.entries.map(({ fileName }) => fileName).join(', ');
    return unusable?.problem ?? `${word}: no such level set. There are ${names}.`;
  }

  #reportOnce(message: string): void {
    if (!this.#reported.has(message)) this.#system.report(message);
    this.#reported.add(message);
  }
}
