/** Reads what `record.ts` wrote: which level a replay is of, and the rules that play it. */
import { refusal, type RecordedGame, type ReplayRules } from '../../../system/index.ts';
import type { LevelSet } from '../files/level-set.ts';
import { KEEP_PENDING } from '../play/attempt.ts';
import { TICK_MS } from '../play/pace.ts';
import type { Game, GameOptions, Outcome } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { isInput } from '../rules/moves.ts';
import { startLevel } from '../rules/start-level.ts';
import { scoreOf } from '../score.ts';
import { inputOf, KEEP_CODE, nothingHeld, takeMove, type Held } from './inputs.ts';
import { levelHash, LONGEST_LABEL, setHash } from './record.ts';

export interface Heading extends Required<GameOptions> {
  readonly setHash: number;
  readonly levelHash: number;
  readonly assisted: boolean;
  /** The level's number and its set's name, which are only what the replay claims. */
  readonly number: number;
  readonly label: string;
}

/** A game on its way through a replay. */
export interface Run extends Held {
  readonly game: Game;
  outcome: Outcome;
  /** How many ticks have run. */
  position: number;
}

/** Throws the cause unless the options are Tile World's. */
export function headingOf({ seed, options }: RecordedGame): Heading {
  const [set, level, lynx, pedantic, assisted, stepping, slideDirection, number, ...letters] = options;
  if (number === undefined || Math.max(lynx, pedantic, assisted) > 1 || letters.length > LONGEST_LABEL)
    throw refusal("its options are not Tile World's");
  return {
    setHash: set,
    levelHash: level,
    ruleset: lynx ? 'lynx' : 'ms',
    pedantic: pedantic === 1,
    assisted: assisted === 1,
    seed,
    stepping,
    slideDirection,
    number,
    // The label may be printed in a terminal, so it must hold no control character.
    label: String.fromCharCode(...letters).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?') || 'an unnamed set',
  };
}

/** The very set comes first, then any with the level, and within a set the level of the same number. */
export function findLevel(heading: Heading, sets: readonly LevelSet[]): { set: LevelSet; level: Level } | undefined {
  const isIt = (level: Level): boolean => levelHash(level) === heading.levelHash;
  for (const set of [...sets.filter((each) => setHash(each) === heading.setHash), ...sets]) {
    const level = set.levels.find((each) => each.number === heading.number && isIt(each)) ?? set.levels.find(isIt);
    if (level) return { set, level };
  }
  return undefined;
}

export function rulesOf(heading: Heading, level: Level): ReplayRules<Run, never> {
  const nothing: never[] = [];
  return {
    tickMs: TICK_MS[heading.ruleset],
    start: () => ({ game: startLevel(level, heading), outcome: 'playing', position: 0, ...nothingHeld() }),
    copy: (run) => ({ ...run, game: run.game.copy() }),
    move(run, code) {
      if (code !== KEEP_CODE && !isInput(code)) throw new Error(`it holds the unknown move ${code}`);
      takeMove(run, code);
      return nothing;
    },
    tick(run) {
      const input = inputOf(run, heading.ruleset);
      run.outcome = run.game.tick(input === KEEP_PENDING ? undefined : input);
      run.age++;
      run.position++;
      return nothing;
    },
    score: ({ game, outcome }) => (outcome === 'won' ? scoreOf(level, game.clock).total : 0),
    outcome: ({ outcome }) => (outcome === 'playing' ? undefined : outcome),
  };
}
