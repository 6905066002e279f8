/** An actor at rest finds out where the terrain sends it, and chooses where it wants to go. */
import { Direction, isDiagonal, right } from '../geometry.ts';
import { isClick, NO_INPUT } from '../moves.ts';
import { SoundBits } from '../sounds.ts';
import { forceDirection, isForceFloor, isIce, Tile } from '../tiles.ts';
import { canMove, TestEffects } from './entry.ts';
import { chooseMonsterDirection } from './monsters.ts';
import type { Actor, LynxState } from './state.ts';

export function decide(state: LynxState, actor: Actor): void {
  const isBound = feelForce(state, actor);
  if (actor.kind === Tile.Chip) decideForChip(state, actor, isBound);
  else if (isBound) actor.wanted = Direction.None;
  else if (actor.kind !== Tile.Block) actor.wanted = chooseMonsterDirection(state, actor);
}

/** Sets the actor's forced direction, and returns whether it has to obey. */
function feelForce(state: LynxState, actor: Actor): boolean {
  actor.forced = Direction.None;
  if (state.tick === 0) return false;
  const terrain = state.terrain[actor.cell];
  if (terrain === Tile.Floor && !actor.teleported) return false;
  if (isIce(terrain)) {
    if (actor.kind === Tile.Chip && (state.stuck || state.inventory.has(Tile.Skates))) return false;
    actor.forced = actor.facing;
    return actor.forced !== Direction.None;
  }
  if (isForceFloor(terrain)) {
    if (state.wears(actor, Tile.SuctionBoots)) return false;
    // "Random" force floors only take turns, clockwise.
    if (terrain === Tile.ForceRandom) state.slideDirection = right(state.slideDirection);
    actor.forced = forceDirection(terrain) || state.slideDirection;
    return !actor.override;
  }
  if (!actor.teleported) return false;
  actor.forced = actor.facing;
  actor.teleported = false;
  return true;
}

function decideForChip(state: LynxState, chip: Actor, isBound: boolean): void {
  const input = state.takeInput();
  state.pushing = false;
  if (input === NO_INPUT || isClick(input) || isBound || state.stuck) {
    chip.wanted = Direction.None;
  } else {
    state.record(input);
    chip.wanted = steer(state, chip, input);
  }
  if (!chip.hasDirection()) state.sounds &= ~SoundBits.Floor;
}

/**
 * Picks one of the directions that the player holds. Testing each nudges a block, whether or not Chip goes that way.
 */
function steer(state: LynxState, chip: Actor, held: Direction): Direction {
  if (!isDiagonal(held)) {
    canMove(state, chip, held, TestEffects.Nudge);
    return held;
  }
  if (held & chip.facing) {
    const aside = held & ~chip.facing;
    const canGoOn = canMove(state, chip, chip.facing, TestEffects.Nudge);
    const canTurn = canMove(state, chip, aside, TestEffects.Nudge);
    return canTurn && !canGoOn ? aside : chip.facing;
  }
  const horizontal = held & Direction.Horizontal;
  return canMove(state, chip, horizontal, TestEffects.Nudge) ? horizontal : held & Direction.Vertical;
}
