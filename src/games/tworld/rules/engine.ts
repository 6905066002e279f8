import type { CommonState } from './common-state.ts';
import type { GameView, StartingConditions } from './game.ts';
import type { Level } from './level.ts';

/** What a ruleset supplies. `start-level.ts` wraps an engine in a `Game`. */
export interface Engine<State extends CommonState> {
  /** Throws if the ruleset cannot play the level. */
  setUp(level: Level, conditions: StartingConditions, pedantic: boolean): State;
  /** Runs the tick that `state.tick` numbers, and sets `state.outcome` if the game ends. */
  runTick(state: State): void;
  copy(state: State): State;
  view(
    state: State,
  ): Pick<GameView, 'upper' | 'lower' | 'pushing' | 'actors' | 'sliding' | 'player' | 'slideDirection'>;
}
