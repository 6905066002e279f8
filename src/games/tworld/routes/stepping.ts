/** Moving through a route by whole moves, and what is seen on the way. */
import type { GameView, Outcome } from '../rules/game.ts';
import { TICKS_PER_MOVE, type Level } from '../rules/level.ts';
import { RouteRun, TICKS_PER_UNIT, WAIT, type Route } from './move-string.ts';

/** A slide may never end. */
const LONGEST_WAIT = 200;

/** A letter, with the waits that pass until Chip can be steered again. The run is left as it is. */
export function wholeMove(before: RouteRun, letter: string): string {
  if (letter === WAIT) return WAIT.repeat(TICKS_PER_MOVE / TICKS_PER_UNIT[before.ruleset]);
  const run = before.copy().play(letter);
  let move = letter;
  for (; run.outcome === 'playing' && move.length < LONGEST_WAIT && !takesInput(run); move += WAIT) run.play(WAIT);
  return move;
}

/** On a force floor only some directions count. */
function takesInput(run: RouteRun): boolean {
  const last = run.game.lastMove?.tick;
  return ['u', 'l'].some((letter) => run.copy().play(letter).game.lastMove?.tick !== last);
}

/** Where the move before a place in the string starts. */
export function moveBefore(moves: string, place: number): number {
  let start = Math.max(place - 1, 0);
  while (start > 0 && moves[start] === WAIT) start--;
  return start;
}

/** Where the move that starts at a place in the string ends. */
export function moveAfter(moves: string, place: number): number {
  let end = Math.min(place + 1, moves.length);
  while (moves[end] === WAIT) end++;
  return end;
}

export interface RouteMoment {
  readonly run: RouteRun;
  readonly view: GameView;
  /** The cells that Chip has been in. */
  readonly trail: readonly number[];
  /** What the whole route comes to. */
  readonly end: { readonly outcome: Outcome; readonly clock: number };
}

/** The game after that many characters. Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
export function routeMoment(level: Level, route: Route, place: number): RouteMoment {
  const run = RouteRun.start(level, route);
  const trail = [run.game.inspect().player.cell];
  for (const letter of route.moves.slice(0, place)) {
    const { cell } = run.play(letter).game.inspect().player;
    if (cell !== trail.at(-1)) trail.push(cell);
  }
  const { outcome, game } = run.copy().play(route.moves.slice(place)).ending();
  return { run, view: run.game.inspect(), trail, end: { outcome, clock: game.clock } };
}
