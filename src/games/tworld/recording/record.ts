/** An attempt as a replay holds it. Replays are kept for ever, so what is here may be added to, but never changed. */
import { movesMade, type RecordedGame } from '../../../system/index.ts';
import { hashOf } from '../files/bytes.ts';
import type { LevelSet } from '../files/level-set.ts';
import type { Attempt } from '../play/attempt.ts';
import type { Level } from '../rules/level.ts';
import { movesFor } from './inputs.ts';

export const LONGEST_LABEL = 32;

const hashes = new WeakMap<object, number>();

function cachedHash(key: object, numbers: () => number[]): number {
  if (!hashes.has(key)) hashes.set(key, hashOf(new TextEncoder().encode(numbers().join())));
  return hashes.get(key)!;
}

/** Of all that the rules read, and so the same under another number, title or password. */
export function levelHash(level: Level): number {
  return cachedHash(level, () => [
    level.timeLimit,
    level.chipsRequired,
    hashOf(level.upper),
    hashOf(level.lower),
    ...[level.trapWires, level.cloneWires].flatMap((wires) => [
      wires.length,
      ...wires.flatMap(({ button, target }) => [button, target]),
    ]),
    ...level.monsterCells,
  ]);
}

/** Of the levels' bytes, and so the same under another file name or ruleset. */
export function setHash({ levels }: LevelSet): number {
  return cachedHash(levels, () => levels.map(({ record }) => hashOf(record)));
}

/** The attempt as far as it has got. `label` is the set's name, for messages. */
export function recordAttempt(attempt: Attempt, set: LevelSet, level: Level, label: string): RecordedGame {
  const { seed, pedantic, assisted, stepping, slideDirection, log } = attempt;
  const flags = [set.ruleset === 'lynx', pedantic, assisted].map(Number);
  const letters = label.slice(0, LONGEST_LABEL).split('');
  const options = [setHash(set), levelHash(level), ...flags, stepping, slideDirection, level.number];
  options.push(...letters.map((letter) => letter.charCodeAt(0)));
  return { game: 'tworld', seed, options, moves: movesFor(movesMade(log), set.ruleset), ticks: log.position };
}
