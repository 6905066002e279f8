import type { CommonState } from './common-state.ts';
import type { Engine } from './engine.ts';
import type { Game, GameOptions, GameView, Outcome, Solution, StartingConditions } from './game.ts';
import { Direction } from './geometry.ts';
import type { Level } from './level.ts';
import { LYNX_ENGINE } from './lynx/engine.ts';
import { isInput, type Move } from './moves.ts';
import { MS_ENGINE } from './ms/engine.ts';
import { soundNames } from './sounds.ts';
import { UnplayableLevelError } from './unplayable-level-error.ts';

/** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
export function startLevel(level: Level, options: GameOptions): Game {
  const { ruleset, pedantic = false } = options;
  const conditions = startingConditions(options);
  if (level.damage !== undefined) throw new UnplayableLevelError(level, level.damage);
  if (ruleset === 'ms') return new RunningGame(MS_ENGINE, MS_ENGINE.setUp(level, conditions, pedantic));
  if (ruleset === 'lynx') return new RunningGame(LYNX_ENGINE, LYNX_ENGINE.setUp(level, conditions, pedantic));
  throw new RangeError(`the ruleset must be 'ms' or 'lynx', not ${JSON.stringify(ruleset)}`);
}

function startingConditions(options: GameOptions): StartingConditions {
  const { seed = 0, stepping = 0, slideDirection = Direction.North } = options;
  if (seed !== seed >>> 0) throw new RangeError(`the seed must be a whole number from 0 to 2^32 - 1, not ${seed}`);
  if (stepping !== (stepping & 7)) throw new RangeError(`the stepping must be from 0 to 7, not ${stepping}`);
  if (![Direction.North, Direction.West, Direction.South, Direction.East].includes(slideDirection)) {
    throw new RangeError(`the slide direction must be 1, 2, 4 or 8, not ${slideDirection}`);
  }
  return { seed, stepping, slideDirection };
}

class RunningGame<State extends CommonState> implements Game {
  private readonly engine: Engine<State>;
  private readonly state: State;

  constructor(engine: Engine<State>, state: State) {
    this.engine = engine;
    this.state = state;
  }

  get clock(): number {
    return this.state.tick + this.state.clockOffset;
  }

  get lastMove(): Move | undefined {
    const move = this.state.lastMove;
    return move && { tick: move.tick, code: move.code };
  }

  tick(code?: number): Outcome {
    const { state } = this;
    if (state.outcome !== 'playing') return state.outcome;
    if (code !== undefined) {
      if (!isInput(code)) throw new RangeError(`${code} is not a move code`);
      state.pendingInput = code;
    }
    state.tick++;
    this.engine.runTick(state);
    return state.outcome;
  }

  inspect(): GameView {
    const { inventory, hintShows, sounds, killer } = this.state;
    return {
      chipsLeft: inventory.chipsLeft,
      clock: this.clock,
      keys: [...inventory.keys],
      boots: inventory.bootsHeld(),
      hint: hintShows,
      sounds: soundNames(sounds),
      killer,
      // V8 builds an object faster when the spread comes last.
      ...this.engine.view(this.state),
    };
  }

  copy(): Game {
    return new RunningGame(this.engine, this.engine.copy(this.state));
  }

  recording(): Solution {
    return { ...this.state.conditions, ticks: this.clock, moves: this.state.recordedMoves() };
  }
}
