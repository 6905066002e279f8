/** Playing a level that is being edited, which a ruleset may refuse at any time. */
import type { Solution } from '../../../games/tworld/rules/game.ts';
import type { Level, Ruleset } from '../../../games/tworld/rules/level.ts';
import { startReplay } from '../../../games/tworld/rules/replay.ts';
import { UnplayableLevelError } from '../../../games/tworld/rules/unplayable-level-error.ts';

export const RULESETS: readonly Ruleset[] = ['ms', 'lynx'];

export function ifPlayable<Result>(play: () => Result): Result | undefined {
  try {
    return play();
  } catch (error) {
    if (error instanceof UnplayableLevelError) return undefined;
    throw error;
  }
}

/** The clock at which a solution wins the level as it now is, if it does. */
export function winningClock(level: Level, solution: Solution, ruleset: Ruleset): number | undefined {
  const replay = ifPlayable(() => startReplay(level, solution, { ruleset }));
  return replay?.run() === 'won' ? replay.game.clock : undefined;
}
