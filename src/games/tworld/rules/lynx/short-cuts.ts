/** Quick ways through the commonest turns. They hold no rules of their own: games go the same without them. */
import { Direction, inwardDirections, nextCell } from '../geometry.ts';
import { isForceFloor, isIce, Tile } from '../tiles.ts';
import { entryOf } from './entry.ts';
import { cross, walkingSpeed } from './movement.ts';
import { type Actor, type LynxState, Mark } from './state.ts';

/** Whether an actor at rest can be passed over until it is disturbed: a block lying still, or a monster held fast. */
export function staysPut(actor: Actor, terrain: Tile): boolean {
  if (actor.kind === Tile.Block) return !isIce(terrain) && !isForceFloor(terrain) && !actor.teleported;
  return (terrain === Tile.Trap || terrain === Tile.CloneMachine) && isMonster(actor);
}

/** Moves a monster that has only plain floor to deal with, and returns whether that was so. */
export function takePlainTurn(state: LynxState, actor: Actor): boolean {
  if (!isMonster(actor) || state.terrain[actor.cell] !== Tile.Floor) return false;
  if (actor.distance <= 0) return actor.forced === Direction.None && setOffPlainly(state, actor);
  actor.distance -= walkingSpeed(actor);
  actor.wanted = actor.forced = Direction.None;
  return true;
}

function setOffPlainly(state: LynxState, monster: Actor): boolean {
  const { cell, wanted } = monster;
  if (wanted === Direction.None) return true;
  if (!(inwardDirections(cell) & wanted) || state.togglePending || state.breached) return false;
  const to = nextCell(cell, wanted);
  const terrain = state.terrain[to];
  const marks = state.marks[to];
  if (entryOf(monster.kind)[terrain] & wanted && !(marks & Mark.Claimed)) {
    if (terrain !== Tile.Floor || marks & Mark.Animated || to === state.player.cell) return false;
    cross(state, monster, wanted);
    monster.distance -= walkingSpeed(monster);
  }
  monster.facing = wanted;
  monster.wanted = Direction.None;
  return true;
}

function isMonster({ kind }: Actor): boolean {
  return kind > Tile.Block && kind < Tile.Chip;
}
