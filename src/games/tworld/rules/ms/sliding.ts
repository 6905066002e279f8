/** The moves of the actors in the slide list, which come twice as often as the moves that actors choose. */
import { Direction, opposite } from '../geometry.ts';
import { cornerTurn, isForceFloor, isIce, Tile } from '../tiles.ts';
import { step } from './movement.ts';
import { slidePlainly } from './short-cuts.ts';
import { leaveSlideList, startSliding } from './slide-list.ts';
import type { Actor, MsState } from './state.ts';

export function slideChip(state: MsState): void {
  const { map, chip } = state;
  if (!chip.isSliding()) return;
  const direction = chip.slideDirection;
  if (direction === Direction.None) {
    map.rewriteUpper(chip.cell, Tile.Chip);
    return;
  }
  if (carryChip(state, direction)) return;

  const under = map.lower(chip.cell);
  if (isForceFloor(under)) chip.spent = false;
  else if (isIce(under)) carryChip(state, rebound(under, direction));
  else if (under === Tile.Teleport || under === Tile.Block) carryChip(state, opposite(direction));
  // After a rebound Chip starts to slide twice on the same tile, and a random force floor draws twice.
  if (chip.isSliding()) startSliding(state, chip, map.lower(chip.cell));
}

/** Being carried gives Chip his move back, which is what players call boosting. */
function carryChip(state: MsState, direction: Direction): boolean {
  state.lastSlideDirection = direction;
  const moved = step(state, state.chip, direction);
  if (moved) state.chip.spent = false;
  return moved;
}

/**
 * Stops early if the game is decided. The list changes while it is walked, and whoever moves up into the place of an
 * actor that went to the back is skipped: what players call slide delay.
 */
export function slideOthers(state: MsState): void {
  const { slideList } = state;
  let skips = 0;
  for (let position = 0; position < slideList.length && !state.isDecided();) {
    const actor = slideList[position];
    if (actor === state.chip) {
      position++;
    } else if (skips > 0) {
      skips--;
      position++;
    } else if (!actor.isSliding() || actor.slideDirection === Direction.None) {
      position++;
    } else {
      const balance = state.slideBalance;
      slide(state, actor);
      if (state.slideBalance === balance) skips++;
    }
  }
}

function slide(state: MsState, actor: Actor): void {
  const { map } = state;
  const direction = actor.slideDirection;
  if (slidePlainly(map, actor)) return;
  actor.rememberedFacing = actor.facing;
  let moved = step(state, actor, direction);
  if (!moved) {
    if (isIce(map.lower(actor.cell))) moved = step(state, actor, rebound(map.lower(actor.cell), direction));
    if (actor.isSliding()) {
      leaveSlideList(state, actor);
      startSliding(state, actor, map.lower(actor.cell), moved ? Direction.None : direction);
    }
  }
  if (moved && actor.slipping) actor.gliding = true;
  actor.rememberedFacing = Direction.None;
}

function rebound(ice: Tile, direction: Direction): Direction {
  return cornerTurn(ice, opposite(direction));
}
