/** SuperCC's move strings. Each character is a unit of time: two ticks under MS, and one under Lynx. */
import type { Game, Outcome, Solution, StartingConditions } from '../rules/game.ts';
import { column, Direction, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { clickCode, clickedCell, isClick, NO_INPUT } from '../rules/moves.ts';
import { startReplay } from '../rules/replay.ts';
import { startLevel } from '../rules/start-level.ts';

export interface Route extends StartingConditions {
  readonly ruleset: Ruleset;
  readonly moves: string;
}

export const WAIT = '-';
export const TICKS_PER_UNIT: Readonly<Record<Ruleset, number>> = { ms: 2, lynx: 1 };

/** The longest move string, which is over five hours of play. */
export const ROUTE_LIMIT = 400_000;

/** Each stands at its move code. */
const LETTERS = '-ul↖d ↙ r↗  ↘';
const VIEW_SIDE = 9;
const LAST_CLICK = 0xff;
/** A click on Chip's own cell, which ends a mouse walk as any key does in SuperCC. */
const END_WALK = clickCode(0, 0);
/** How long a route may go on by itself after its last character: by a slide, a mouse walk or Lynx's ending. */
const RUN_OUT_TICKS = 1200;

/** A string without the characters that mean nothing. */
export function onlyMoves(text: string): string {
  return text.normalize().replace(/[^-uldr↖↙↗↘\xaf-\xff]/g, '');
}

export function letterFor(direction: number): string {
  return LETTERS[direction];
}

/** The character for a click on a cell, if that is in Chip's view. */
export function clickLetter(chipCell: number, cell: number): string | undefined {
  const [x, y] = [column, row].map((axis) => axis(cell) - viewStart(axis(chipCell)));
  const isInView = [x, y].every((offset) => offset >= 0 && offset < VIEW_SIDE);
  return isInView ? String.fromCharCode(LAST_CLICK - y * VIEW_SIDE - x) : undefined;
}

/** The first column or row of Chip's view, given his own. */
export function viewStart(place: number): number {
  return Math.min(Math.max(place - (VIEW_SIDE >> 1), 0), MAP_SIDE - VIEW_SIDE);
}

/** A game that is played one character at a time. */
export class RouteRun {
  outcome: Outcome = 'playing';
  private isWalking = false;

  constructor(
    readonly game: Game,
    readonly ruleset: Ruleset,
  ) {}

  /** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
  static start(level: Level, route: Omit<Route, 'moves'>): RouteRun {
    return new RouteRun(startLevel(level, route), route.ruleset);
  }

  copy(): RouteRun {
    return Object.assign(new RouteRun(this.game, this.ruleset), this, { game: this.game.copy() });
  }

  play(moves: string): this {
    for (let at = 0; at < moves.length && this.outcome === 'playing'; at++) this.playUnit(moves[at]);
    return this;
  }

  /** Lets the game go on without input for a while, in case it ends. */
  runOut(): this {
    return this.play(WAIT.repeat(RUN_OUT_TICKS / TICKS_PER_UNIT[this.ruleset]));
  }

  /** The run as it ends by itself if that is a win, and otherwise as it stands. This one is left as it is. */
  ending(): RouteRun {
    const ended = this.copy().runOut();
    return ended.outcome === 'won' ? ended : this;
  }

  private playUnit(letter: string): void {
    const { game } = this;
    const keys = LETTERS.indexOf(letter);
    if (this.ruleset === 'lynx') return void (this.outcome = game.tick(Math.max(keys, NO_INPUT)));
    const endsWalk = this.isWalking && keys > NO_INPUT;
    if (keys !== NO_INPUT) this.isWalking = keys < 0;
    game.tick(keys < 0 ? this.clickCodeOf(letter) : keys & Direction.Vertical || keys);
    this.outcome = game.tick(endsWalk ? END_WALK : NO_INPUT);
  }

  private clickCodeOf(letter: string): number {
    const [place, { cell }] = [LAST_CLICK - letter.charCodeAt(0), this.game.inspect().player];
    const offset = (axis: typeof row, inView: number): number => viewStart(axis(cell)) + inView - axis(cell);
    return clickCode(offset(column, place % VIEW_SIDE), offset(row, Math.floor(place / VIEW_SIDE)));
  }
}

/** What a route comes to. Unless it wins, the solution ends where the string does. */
export function playRoute(level: Level, route: Route): { solution: Solution; outcome: Outcome } {
  const { game, outcome } = RouteRun.start(level, route).play(route.moves).ending();
  return { solution: game.recording(), outcome };
}

/** A solution as a route. A few solutions have moves that no string can hold, so play the route to be sure of it. */
export function routeOf(level: Level, solution: Solution, ruleset: Ruleset): Route {
  const { seed, stepping, slideDirection, ticks, moves } = solution;
  const unit = TICKS_PER_UNIT[ruleset];
  const length = ruleset === 'ms' ? Math.ceil(ticks / unit) + 1 : ticks;
  if (length > ROUTE_LIMIT) throw new RangeError(`level ${level.number}: its solution is too long for a route`);
  const letters = Array<string | undefined>(Math.max(length, 0));
  const replay = startReplay(level, solution, { ruleset });
  let reached = 0;
  for (const { tick, code } of moves) {
    const at = Math.floor(tick / unit);
    if (!isClick(code)) letters[at] = letterFor(code);
    else if (code !== END_WALK && ruleset === 'ms') {
      replay.run(tick - reached);
      reached = tick;
      const { cell } = replay.game.inspect().player;
      letters[tick % 4 === 3 ? at + 1 : at] = clickLetter(cell, clickedCell(cell, code));
    }
  }
  return { ruleset, seed, stepping, slideDirection, moves: Array.from(letters, (letter) => letter ?? WAIT).join('') };
}
