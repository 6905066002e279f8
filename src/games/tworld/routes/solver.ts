/**
 * Looks for a win by trying every key on every tick, most promising position first, and then for faster ones.
 * It never clicks, and it keeps to one seed and stepping, so that is all that its proofs cover.
 */
import FlatQueue from 'flatqueue';
import type { Engine } from '../rules/engine.ts';
import type { Solution, StartingConditions } from '../rules/game.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { LYNX_ENGINE } from '../rules/lynx/engine.ts';
import type { LynxState } from '../rules/lynx/state.ts';
import { NO_INPUT } from '../rules/moves.ts';
import { MS_ENGINE } from '../rules/ms/engine.ts';
import type { MsState } from '../rules/ms/state.ts';
import { estimator, situationOf } from './estimate.ts';
import { fingerprint } from './fingerprint.ts';

export interface Problem extends StartingConditions {
  readonly level: Level;
  readonly ruleset: Ruleset;
  /** Only a win with a lower clock counts. */
  readonly toBeat?: number;
}

export interface Progress {
  readonly positions: number;
  readonly best?: Solution;
  /** `complete` means that nothing is left to try: there is no win, or none faster than `best` or `toBeat`. */
  readonly status: 'searching' | 'complete' | 'out of memory';
}

type State = MsState | LynxState;

const KEYS = { ms: [1, 2, 4, 8], lynx: [1, 2, 4, 8, 3, 6, 9, 12] };
/** How many ticks a step of the estimate counts for. More than the true four finds a first win sooner. */
const GREED = 12;
/** How many ticks are added for each position already seen that differs only in its monsters and its timing. */
const BOREDOM = 100;
/** A position takes about 6 kB while it waits, and a few dozen bytes once it has been seen. */
const [MOST_WAITING, MOST_SEEN] = [30_000, 6_000_000];
/** Lynx reports a win this many ticks after the clock has stopped, and MS may take a tick off it. */
const ENDING_TICKS = 14;
const POSITIONS_PER_REPORT = 500;

/** Reports as it goes, so that the caller can stop it. Throws if the ruleset cannot play the level. */
export function* solve(problem: Problem): Generator<Progress, void> {
  const { level, ruleset, seed, stepping, slideDirection } = problem;
  const engine = (ruleset === 'ms' ? MS_ENGINE : LYNX_ENGINE) as Engine<State>;
  const estimate = estimator(level);
  /** The earliest tick on which each position was reached. */
  const seen = new Map<number, number>();
  const situations = new Map<number, number>();
  const waiting = new FlatQueue<State>();
  let [toBeat, positions, hasDropped] = [problem.toBeat ?? Infinity, 0, false];
  let best: Solution | undefined;

  function reach(state: State): void {
    const clock = state.tick + state.clockOffset;
    if (state.outcome === 'won' && clock < toBeat)
      [toBeat, best] = [clock, { ...state.conditions, ticks: clock, moves: state.recordedMoves() }];
    if (state.outcome !== 'playing' || state.tick > toBeat + ENDING_TICKS) return;
    const key = fingerprint(state);
    if ((seen.get(key) ?? Infinity) <= state.tick) return;
    seen.set(key, state.tick);
    const view = engine.view(state);
    const [steps, situation] = [estimate(view, state.inventory.chipsLeft), situationOf(view, state.inventory)];
    const repeats = situations.get(situation) ?? 0;
    situations.set(situation, repeats + 1);
    waiting.push(state, state.tick + GREED * steps + BOREDOM * repeats);
  }

  function step(state: State, code: number): State {
    state.pendingInput = code;
    state.tick++;
    engine.runTick(state);
    return state;
  }

  /** Where the rules do not take one key they take none, and once a Lynx game is ending no key can help. */
  function hasChoice(state: State): boolean {
    if ('endingTicks' in state && (state.completed || state.endingTicks > 0)) return false;
    return step(engine.copy(state), KEYS.ms[0]).pendingInput === NO_INPUT;
  }

  function expand(from: State): void {
    for (const code of [NO_INPUT, ...KEYS[ruleset]]) {
      const state = step(engine.copy(from), code);
      // A key that the rules drop is not recorded, and so can be part of no solution.
      if (code !== NO_INPUT && state.lastMove === from.lastMove) continue;
      for (let ticks = 0; ticks < ENDING_TICKS && state.outcome === 'playing' && !hasChoice(state); ticks++)
        step(state, NO_INPUT);
      reach(state);
    }
  }

  function dropWorseHalf(): void {
    const kept = Array.from({ length: MOST_WAITING / 2 }, () => [waiting.peekValue()!, waiting.pop()!] as const);
    waiting.clear();
    waiting.shrink();
    for (const [priority, state] of kept) waiting.push(state, priority);
    hasDropped = true;
  }

  reach(engine.setUp(level, { seed, stepping, slideDirection }, false));
  while (waiting.length > 0 && seen.size < MOST_SEEN) {
    expand(waiting.pop()!);
    if (waiting.length > MOST_WAITING) dropWorseHalf();
    if (++positions % POSITIONS_PER_REPORT === 0) yield { positions, best, status: 'searching' };
  }
  yield { positions, best, status: hasDropped || waiting.length > 0 ? 'out of memory' : 'complete' };
}
