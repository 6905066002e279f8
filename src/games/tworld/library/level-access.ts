import type { Level } from '../rules/level.ts';
import type { Progress } from './progress.ts';

/** Which levels of a set the player may go to, and where each way of moving about leads. Places count from 0. */
export class LevelAccess {
  readonly levels: readonly Level[];
  readonly usesPasswords: boolean;

  constructor(
    readonly progress: Progress,
    noPasswords: boolean,
  ) {
    this.levels = progress.set.levels;
    this.usesPasswords = progress.set.usePasswords && !noPasswords;
  }

  isReachable(place: number): boolean {
    const { levels, progress } = this;
    if (place < 0 || place >= levels.length) return false;
    if (!this.usesPasswords || place === 0) return true;
    return progress.knowsPassword(levels[place]) || progress.best(levels[place - 1]) !== undefined;
  }

  isLast(place: number): boolean {
    return place === this.levels.length - 1 || this.levels[place].number === this.progress.set.lastLevel;
  }

  /** The first reachable level from that many places away on, or else the farthest one short of there. */
  move(from: number, places: number): number {
    const step = Math.sign(places);
    const aim = Math.min(Math.max(from + places, 0), this.levels.length - 1);
    for (let place = aim; place >= 0 && place < this.levels.length; place += step) {
      if (this.isReachable(place)) return place;
    }
    for (let place = aim; place !== from; place -= step) if (this.isReachable(place)) return place;
    return from;
  }

  /** A search that fits more than one level finds none. */
  find(fits: (level: Level) => boolean): number | undefined {
    const first = this.levels.findIndex(fits);
    return first >= 0 && first === this.levels.findLastIndex(fits) ? first : undefined;
  }

  /** The level asked for, or else the one remembered, or else the first unsolved; failing that, the nearest before. */
  opening(number: number | undefined): number {
    const { progress } = this;
    const numbered = (wanted = 0): number | undefined => (wanted ? this.find((l) => l.number === wanted) : undefined);
    const unsolved = this.levels.findIndex((level) => !progress.best(level));
    let place = numbered(number) ?? numbered(progress.lastVisited) ?? Math.max(unsolved, 0);
    while (!this.isReachable(place)) place--;
    return place;
  }

  /** Whether a player who keeps losing here has anything to gain from skipping. */
  maySkip(place: number): boolean {
    const { levels, progress } = this;
    const isStuck = this.usesPasswords && !progress.best(levels[place]) && !this.isLast(place);
    return isStuck && !progress.knowsPassword(levels[place + 1]);
  }
}
