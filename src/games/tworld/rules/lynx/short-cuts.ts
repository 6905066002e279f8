/**
 * Quick ways through the commonest turns. They hold no rules of their own: games go the same without them.
 * Pedantic mode takes none of them, since there even an actor that goes nowhere lands again.
 */
import { Direction, inwardDirections, nextCell } from '../geometry.ts';
import { isForceFloor, isIce, Tile, TILE_COUNT } from '../tiles.ts';
import { entryOf, freeExits } from './entry.ts';
import { cross, walkingSpeed } from './movement.ts';
import { type Actor, type LynxState, Mark } from './state.ts';

const ACTIVE_TERRAIN = [Tile.Teleport, Tile.BrownButton, Tile.Trap, Tile.CloneMachine];

/** 1 for terrain that does nothing to an actor except when it lands. */
const PASSIVE = Uint8Array.from({ length: TILE_COUNT }, (_, terrain) =>
  isIce(terrain) || isForceFloor(terrain) || ACTIVE_TERRAIN.includes(terrain) ? 0 : 1,
);

/** Whether an actor at rest can be passed over until it is disturbed: a block lying still, or a monster held fast. */
export function staysPut(actor: Actor, terrain: Tile): boolean {
  if (terrain === Tile.Trap || terrain === Tile.CloneMachine) return actor.kind < Tile.Chip;
  return actor.kind === Tile.Block && PASSIVE[terrain] === 1 && !actor.teleported;
}

/** Moves a monster that has nothing but passive terrain to deal with. Returns whether the short cut applied. */
export function takePlainTurn(state: LynxState, monster: Actor): boolean {
  const { kind, cell, distance } = monster;
  const terrain = state.terrain[cell];
  if (kind === Tile.Block || kind >= Tile.Chip || PASSIVE[terrain] === 0) return false;
  if (distance <= 0) return setOffPlainly(state, monster, terrain);
  const remaining = distance - walkingSpeed(monster);
  if (remaining <= 0 && terrain !== Tile.Floor) return false;
  monster.distance = remaining;
  monster.wanted = monster.forced = Direction.None;
  return true;
}

function setOffPlainly(state: LynxState, monster: Actor, terrain: Tile): boolean {
  const { kind, cell, wanted } = monster;
  if (monster.forced !== Direction.None || state.togglePending) return false;
  if (freeExits(terrain) & inwardDirections(cell) & wanted) {
    const to = nextCell(cell, wanted);
    const ahead = state.terrain[to];
    const marks = state.marks[to];
    if (entryOf(kind)[ahead] & wanted && !(marks & Mark.Claimed)) {
      if (PASSIVE[ahead] === 0 || marks & Mark.Animated || to === state.player.cell) return false;
      cross(state, monster, wanted);
      monster.distance -= walkingSpeed(monster);
    } else if (kind === Tile.Tank && ahead === Tile.Wall) {
      // The tank will stand there until a blue button wakes it.
      state.awake.delete(monster.slot);
    }
  }
  monster.facing = wanted || monster.facing;
  monster.wanted = Direction.None;
  return true;
}
