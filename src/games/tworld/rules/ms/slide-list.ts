/** Joining and leaving the slide list. `sliding.ts` moves those who are in it. */
import { Direction, directionFromIndex } from '../geometry.ts';
import { cornerTurn, forceDirection, isForceFloor, isIce, Tile } from '../tiles.ts';
import { draw } from './drawing.ts';
import type { Actor, MsState } from './state.ts';

/** Sets an actor sliding on a tile. `kept` is the direction to go on in where the tile has none of its own. */
export function startSliding(state: MsState, mover: Actor, tile: Tile, kept = Direction.None): void {
  mover.stop();
  if (isIce(tile)) mover.slideDirection = kept || cornerTurn(tile, mover.facing);
  else if (isForceFloor(tile)) mover.slideDirection = forceDirection(tile) || randomDirection(state);
  else if (tile === Tile.Teleport) mover.slideDirection = kept || mover.facing;
  else if (mover === state.chip || (mover.kind === Tile.Block && tile === Tile.Trap))
    mover.slideDirection = mover.facing;
  else return;

  const { slideList } = state;
  if (mover === state.chip) {
    mover.slipping = isIce(tile) || (tile === Tile.Teleport && mover.slideDirection !== Direction.None);
    mover.gliding = !mover.slipping;
    if (!mover.inSlideList) slideList.unshift(mover);
    mover.inSlideList = true;
    mover.facing = mover.slideDirection;
    draw(state, mover);
  } else {
    mover.slipping = true;
    mover.rememberedFacing = Direction.None;
    if (mover.inSlideList) return;
    mover.inSlideList = true;
    slideList.push(mover);
    state.slideBalance++;
  }
}

function randomDirection(state: MsState): Direction {
  return directionFromIndex(state.drawRandom() >> 29);
}

/** Takes a block or monster out of the slide list. `slideBalance` falls even if the actor had already left. */
export function leaveSlideList(state: MsState, mover: Actor): void {
  const { slideList } = state;
  const position = slideList.indexOf(mover);
  if (position >= 0) {
    for (let next = position + 1; next < slideList.length; next++) slideList[next - 1] = slideList[next];
    slideList.pop();
  }
  mover.inSlideList = false;
  state.slideBalance--;
}

/** Drops the slide list's entries for the actors that have stopped. */
export function sweepSlideList({ slideList }: MsState): void {
  let kept = 0;
  for (let position = 0; position < slideList.length; position++) {
    const actor = slideList[position];
    if (actor.isSliding()) slideList[kept++] = actor;
    else actor.inSlideList = false;
  }
  while (slideList.length > kept) slideList.pop();
}
