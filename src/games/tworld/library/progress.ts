import type { System } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import type { SolutionFile } from '../files/solution-file.ts';
import type { Solution } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { scoreOf, type Best } from '../score.ts';
import type { Marks } from '../state.ts';
import { keepForUndo, keepIfForAnother } from './replacing.ts';
import type { SavedSolutions, SolutionChange } from './saved-solutions.ts';

/** What the library needs of the system, which a report on the command line can give too. */
export type Host = Pick<System, 'disk' | 'report' | 'inBackground' | 'yieldToHost'>;

/** How far a player has come in one set: unaided, with assistance, and by solutions that the page has lent. */
export class Progress {
  readonly #system: Host;
  /**
   * The next win replaces a `deprecated` solution, however slow it is. A `declined` level's lent one is deleted.
   * An `offered` level's built-in solution may be watched.
   */
  marks: Omit<Marks, 'set' | 'solutionFile'> = { deprecated: [], declined: [] };

  constructor(
    system: Host,
    readonly set: LevelSet,
    readonly own: SavedSolutions,
    readonly assisted: SavedSolutions,
    /** Someone else's solutions, which count for nothing. */
    readonly reference: SavedSolutions,
    /** The solutions that the page supplies. */
    public lent: readonly SolutionFile[] = [],
  ) {
    this.#system = system;
  }

  get lastVisited(): number {
    return this.own.file.lastLevel;
  }

  get solvedCount(): number {
    return this.set.levels.filter((level) => this.best(level)).length;
  }

  /** A deprecated solution scores nothing in the score list, but still counts after a win. */
  totalScore(countsDeprecated = false): number {
    return this.set.levels.reduce((total, level) => {
      const best = this.best(level);
      return best && (countsDeprecated || !best.deprecated) ? total + scoreOf(level, best.ticks).total : total;
    }, 0);
  }

  async load(): Promise<void> {
    await Promise.all([this.own.load(), this.assisted.load(), this.reference.load()]);
  }

  /** An unaided solution comes first, even if it is slower. */
  best(level: Level): Best | undefined {
    for (const file of this.#filesFor(level)) {
      const ticks = file.ticks(level);
      if (ticks === undefined) continue;
      const assisted = file === this.assisted.file;
      const deprecated = this.#deprecatedTicks(level, assisted) === ticks;
      return { ticks, assisted, deprecated, solution: () => file.solution(level)! };
    }
    return undefined;
  }

  referenceFor(level: Level): Best | undefined {
    const { file } = this.reference;
    const ticks = file.ticks(level);
    if (ticks === undefined) return undefined;
    return { ticks, assisted: false, deprecated: false, solution: () => file.solution(level)! };
  }

  knowsPassword(level: Level): boolean {
    return this.#filesFor(level).some((file) => file.isUnlocked(level));
  }

  unlock(level: Level): void {
    this.#change(this.own, (file) => file.unlock(level));
  }

  visit(level: Level): void {
    this.#change(this.own, (file) => {
      file.unlock(level);
      file.lastLevel = level.number;
    });
  }

  /** Keeps a solution if it is faster than the one in its file, or that is deprecated. Resolves when the disk is done. */
  async store(level: Level, solution: Solution, isAssisted: boolean): Promise<void> {
    const saved = isAssisted ? this.assisted : this.own;
    const deprecated = this.#deprecatedTicks(level, isAssisted);
    const beats = (ticks = Infinity): boolean => solution.ticks < ticks || ticks === deprecated;
    if (beats(saved.file.ticks(level))) {
      if (deprecated !== undefined) this.setDeprecated(level, false);
      this.#system.inBackground(keepIfForAnother(this.#system, this.set, saved, level));
    }
    // The disk has the last word, since another tab may have taken a faster solution away.
    await saved.change((file) => {
      if (beats(file.ticks(level))) file.store(level, solution);
    });
    await keepForUndo(this.#system.disk, this.set, saved, level, solution);
  }

  /** Deletes the solution that counts. */
  remove(level: Level): void {
    const saved = [this.own, this.assisted].find(({ file }) => file.ticks(level) !== undefined) ?? this.own;
    const ticks = saved.file.ticks(level);
    this.setDeprecated(level, false);
    this.marks.declined.push(this.set.levels.indexOf(level));
    this.#change(saved, (file) => {
      file.unlock(level);
      if (file.ticks(level) === ticks) file.remove(level);
    });
  }

  setDeprecated(level: Level, deprecated: boolean): void {
    const [best, place] = [this.best(level), this.set.levels.indexOf(level)];
    const others = this.marks.deprecated.filter((mark) => mark.place !== place);
    this.marks.deprecated =
      best && deprecated ? [...others, { place, ticks: best.ticks, assisted: best.assisted }] : others;
  }

  #deprecatedTicks(level: Level, isAssisted: boolean): number | undefined {
    return this.marks.deprecated.find(
      ({ place, assisted }) => this.set.levels[place] === level && assisted === isAssisted,
    )?.ticks;
  }

  #filesFor(level: Level): SolutionFile[] {
    const isDeclined = this.marks.declined.some((place) => this.set.levels[place] === level);
    return [this.own.file, this.assisted.file, ...(isDeclined ? [] : this.lent)];
  }

  #change(saved: SavedSolutions, change: SolutionChange): void {
    this.#system.inBackground(saved.change(change));
  }
}
