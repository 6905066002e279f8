import type { Level } from '../rules/level.ts';
import { RouteRun, type Route } from './move-string.ts';

export interface SeedSearch {
  readonly level: Level;
  readonly route: Route;
  readonly first: number;
  readonly count: number;
  /** With a cell, a seed counts if Chip gets there, whether or not he wins. */
  readonly goal?: number;
}

export interface SeedTally {
  readonly tried: number;
  readonly found: number;
  /** The lowest seed that counted. */
  readonly example?: number;
}

export const NO_SEEDS: SeedTally = { tried: 0, found: 0 };

/** Plays the route under each seed of a range. */
export function searchSeeds({ level, route, first, count, goal }: SeedSearch): SeedTally {
  const succeeds = (run: RouteRun): boolean =>
    goal === undefined
      ? run.play(route.moves).runOut().outcome === 'won'
      : route.moves.split('').some((letter) => run.play(letter).game.inspect().player.cell === goal);
  let found = 0;
  let example: number | undefined;
  for (let seed = first; seed < first + count; seed++) {
    if (!succeeds(RouteRun.start(level, { ...route, seed }))) continue;
    found++;
    example ??= seed;
  }
  return { tried: count, found, example };
}

export function addTallies(one: SeedTally, other: SeedTally): SeedTally {
  const examples = [one.example, other.example].filter((seed) => seed !== undefined);
  const example = examples.length > 0 ? Math.min(...examples) : undefined;
  return { tried: one.tried + other.tried, found: one.found + other.found, example };
}
