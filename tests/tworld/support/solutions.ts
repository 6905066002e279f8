import { newSolutionFile, readLevelSet } from '../../../src/games/tworld/index.ts';
import { EAST, SOUTH } from './files.ts';
import { plainLevels, setOf } from './player.ts';

/** Wins the level that is up after standing still for a while, and comes back to its start. */
export function winAfter(game, ticks) {
  game.press('Space');
  game.ticks(ticks);
  game.walk();
  game.press('R');
}

/** A solution file for `plainLevels`. Each level's moves start at the tick given, and go nowhere if it is negative. */
export function solutions(starts, name = 'Test.dat') {
  const set = readLevelSet(setOf(plainLevels(starts.length)), name);
  const file = newSolutionFile(set);
  starts.forEach((start, at) => {
    if (start === undefined) return;
    const moves = [0, 4].map((tick) => ({ tick: Math.abs(start) + tick, code: start < 0 ? SOUTH : EAST }));
    file.store(set.levels[at], { seed: 0, stepping: 0, slideDirection: 1, ticks: Math.abs(start) + 4, moves });
  });
  return file.toBytes();
}
