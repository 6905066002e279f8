/** Where things are between two ticks, so that Lynx moves at the monitor's rate. */
import type { ActorView, GameView } from '../rules/game.ts';
import { column, Direction, nextCell, opposite, row } from '../rules/geometry.ts';
import { Tile } from '../rules/tiles.ts';
import type { LevelTimeline } from './attempt.ts';

/** In cells, from the map's top left corner. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** What to draw: a tick, and if it has only just run, the one before and how far to go from that to this. */
export interface Moment {
  readonly view: GameView;
  /** How many ticks have run. */
  readonly position: number;
  readonly before?: GameView;
  readonly fraction?: number;
}

const EIGHTHS = 8;

/** Given the moment of the tick before, the actors glide from where they were then. */
export function momentOf({ state, position }: LevelTimeline, earlier?: Moment): Moment {
  return { view: state.game.inspect(), position, before: earlier?.view };
}

/** Under Lynx, Chip is no longer among the actors once he has won. */
export function isInExit({ upper, player, actors }: GameView): boolean {
  const { cell, kind } = player;
  return kind === Tile.Chip && upper[cell] === Tile.Exit && !actors.some((actor) => actor.cell === cell);
}

export function placeOf({ cell, facing, distance }: ActorView): Place {
  const behind = (forward: Direction): number =>
    ((Number(facing === opposite(forward)) - Number(facing === forward)) * Math.max(distance, 0)) / EIGHTHS;
  return { x: column(cell) + behind(Direction.East), y: row(cell) + behind(Direction.South) };
}

/** `earlier` are those of the tick before that could be the same actor. */
export function placeBetween(actor: ActorView, earlier: readonly ActorView[], fraction: number): Place {
  const to = placeOf(actor);
  const { kind, cell, facing, distance } = actor;
  const alike = (other: ActorView): boolean => other.kind === kind;
  // One that has not come nearer to this cell is another, which has left it to this one.
  const self =
    earlier.find((other) => other.cell === cell && alike(other) && other.distance >= distance) ??
    earlier.find((other) => other.cell === nextCell(cell, opposite(facing)) && alike(other) && distance > 0);
  if (!self) return to;
  const from = placeOf(self);
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
