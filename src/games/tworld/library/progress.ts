import type { System } from '../../../system/game.ts';
import type { LevelSet } from '../files/level-set.ts';
import type { SolutionFile } from '../files/solution-file.ts';
import type { Solution } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { scoreOf } from '../score.ts';
import type { SavedSolutions, SolutionChange } from './saved-solutions.ts';

/** The solution that counts for a level. */
export interface Best {
  readonly ticks: number;
  readonly assisted: boolean;
  readonly deprecated: boolean;
  /** Throws an error that names the file if its moves cannot be read. */
  solution(): Solution;
}

/** How far a player has come in one set: unaided, with assistance, and by solutions that the page has lent. */
export class Progress {
  lent: readonly SolutionFile[] = [];
  readonly #system: Pick<System, 'inBackground'>;
  /** The times of solutions that the next win replaces, however slow it is. This is never saved. */
  readonly #deprecated = new Map<Level, number>();

  /** Levels whose lent solutions the player has deleted, for as long as the program runs. */
  readonly #declined = new Set<Level>();

  constructor(
    system: Pick<System, 'inBackground'>,
    readonly set: LevelSet,
    readonly own: SavedSolutions,
    readonly assisted: SavedSolutions,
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
    await Promise.all([this.own.load(), this.assisted.load()]);
  }

  /** An unaided solution comes first, even if it is slower. */
  best(level: Level): Best | undefined {
    for (const file of this.#filesFor(level)) {
      const ticks = file.ticks(level);
      if (ticks === undefined) continue;
      const deprecated = this.#deprecated.get(level) === ticks;
      return { ticks, assisted: file === this.assisted.file, deprecated, solution: () => file.solution(level)! };
    }
    return undefined;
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
    const deprecated = this.#deprecated.get(level);
    const beats = (ticks = Infinity): boolean => solution.ticks < ticks || ticks === deprecated;
    if (!beats(saved.file.ticks(level))) return;
    if (saved.file.ticks(level) === deprecated) this.#deprecated.delete(level);
    await saved.change((file) => {
      if (beats(file.ticks(level))) file.store(level, solution);
    });
  }

  /** Deletes the solution that counts. */
  remove(level: Level): void {
    const saved = [this.own, this.assisted].find(({ file }) => file.ticks(level) !== undefined) ?? this.own;
    const ticks = saved.file.ticks(level);
    this.#deprecated.delete(level);
    this.#declined.add(level);
    this.#change(saved, (file) => {
      file.unlock(level);
      if (file.ticks(level) === ticks) file.remove(level);
    });
  }

  setDeprecated(level: Level, deprecated: boolean): void {
    const best = this.best(level);
    if (best && deprecated) this.#deprecated.set(level, best.ticks);
    else this.#deprecated.delete(level);
  }

  #filesFor(level: Level): SolutionFile[] {
    return [this.own.file, this.assisted.file, ...(this.#declined.has(level) ? [] : this.lent)];
  }

  #change(saved: SavedSolutions, change: SolutionChange): void {
    this.#system.inBackground(saved.change(change));
  }
}
