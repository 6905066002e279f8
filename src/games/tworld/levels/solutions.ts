/** A solution to each built-in level under each ruleset. Nothing loads them until one is to be shown. */
import type { MoveLog } from '../../../system/index.ts';
import { attemptTimeline, KEEP_PENDING, type Attempt, type LevelTimeline } from '../play/attempt.ts';
import { Direction } from '../rules/geometry.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND, type Level, type Ruleset } from '../rules/level.ts';

export const SOLUTIONS = import.meta.glob<string>('./solutions/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  U: Direction.North,
  L: Direction.West,
  D: Direction.South,
  R: Direction.East,
  '.': Direction.None,
};

/** Plays a built-in level's solution to its end. `texts` has those of its set, by path. docs/tile-world-levels.md has the notation. */
export function solve(
  level: Level,
  ruleset: Ruleset,
  pedantic = false,
  texts = SOLUTIONS,
): { attempt: Attempt; timeline: LevelTimeline } {
  const text = texts[Object.keys(texts).toSorted()[level.number - 1]];
  const runs = new RegExp(`^${ruleset}:([\\dULDR.\\s]+)`, 'm').exec(text)![1];
  const beats = runs.replace(/(\d*)(\S)\s*/g, (_, count: string, letter: string) => letter.repeat(Number(count || 1)));
  const moves = Array.from(beats.trim()).flatMap((letter): MoveLog<number>['moves'] => [
    [DIRECTIONS[letter], 1],
    [KEEP_PENDING, TICKS_PER_MOVE - 1],
  ]);
  // Lynx declares a win only after its ending has played.
  moves.push([KEEP_PENDING, TICKS_PER_SECOND]);
  const log = { moves, position: TICKS_PER_MOVE * beats.trim().length + TICKS_PER_SECOND };
  const attempt = { hash: 0, seed: 0, stepping: 0, slideDirection: Direction.North, pedantic, assisted: false, log };
  return { attempt, timeline: attemptTimeline(level, ruleset, attempt) };
}
