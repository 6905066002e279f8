/** Moving across cells. It is recursive: a move can push a block, or press a button, which moves another in turn. */
import { Direction, nextCell, opposite } from '../geometry.ts';
import { SoundBits } from '../sounds.ts';
import { cornerTurn, isForceFloor, isIce, Tile } from '../tiles.ts';
import { collideWithPlayer } from './dying.ts';
import { canMove, TestEffects } from './entry.ts';
import { land, landInPlace } from './landing.ts';
import { type Actor, CELL_LENGTH, type LynxState, Mark, Progress } from './state.ts';

/** Moves an actor on by one tick's worth. A release sends it out of a trap or clone machine the way it faces. */
export function advance(state: LynxState, mover: Actor, isRelease: boolean): Progress {
  if (mover.isAnimation()) return Progress.Done;
  if (mover.distance <= 0) {
    if (!isRelease && !mover.hasDirection()) return state.pedantic ? landInPlace(state, mover) : Progress.Done;
    const progress = setOff(state, mover, isRelease);
    if (progress !== Progress.Done) return progress;
  }
  if (mover.kind === Tile.Chip && state.stuck) return Progress.Done;
  mover.distance -= speed(state, mover);
  return mover.distance > 0 ? Progress.Done : land(state, mover, advance);
}

/** An actor's speed, in eighths of a cell a tick. */
function speed(state: LynxState, mover: Actor): number {
  const terrain = state.terrain[mover.cell];
  const slides = skids(state, mover, terrain) || (isForceFloor(terrain) && !state.wears(mover, Tile.SuctionBoots));
  return slides ? 2 * walkingSpeed(mover) : walkingSpeed(mover);
}

export function walkingSpeed(mover: Actor): number {
  return mover.kind === Tile.Blob ? 1 : 2;
}

function skids(state: LynxState, mover: Actor, terrain: Tile): boolean {
  return isIce(terrain) && !state.wears(mover, Tile.Skates);
}

function setOff(state: LynxState, mover: Actor, isRelease: boolean): Progress {
  const wantedBefore = mover.wanted;
  if (isRelease) {
    mover.wanted = mover.facing;
    state.awake.add(mover.slot);
  }
  const progress = start(state, mover, isRelease ? TestEffects.Final | TestEffects.Release : TestEffects.Final);
  if (progress === Progress.Done) {
    mover.hidden = false;
    mover.wanted = Direction.None;
  } else if (progress === Progress.Blocked) {
    if (state.pedantic && landInPlace(state, mover) === Progress.Died) return Progress.Died;
    if (isRelease) mover.wanted = wantedBefore;
  }
  return progress;
}

function start(state: LynxState, mover: Actor, test: TestEffects): Progress {
  const direction = mover.wanted || mover.forced;
  const terrain = state.terrain[mover.cell];
  mover.facing = direction;
  if (mover.kind === Tile.Chip && !state.inventory.has(Tile.SuctionBoots) && !skids(state, mover, terrain)) {
    // Chip earns the right to step off force floors by riding one, and keeps it across ice.
    mover.override = isForceFloor(terrain) && mover.wanted === Direction.None;
  }

  // The block that Chip pushes here can kill him. What is left of him then carries on as a monster.
  if (!canMove(state, mover, direction, test, advance)) {
    if (mover.kind === Tile.Chip) bump(state);
    if (skids(state, mover, terrain)) mover.facing = cornerTurn(terrain, opposite(direction));
    return Progress.Blocked;
  }
  if (state.breached && state.player.kind === Tile.Chip) {
    collideWithPlayer(state, mover);
    return Progress.Died;
  }

  const victim = mover.kind === Tile.Chip ? crossAsChip(state, mover, direction) : cross(state, mover, direction);
  if (victim) {
    collideWithPlayer(state, victim);
    return Progress.Died;
  }
  if (mover.pushed) {
    state.pushing = true;
    state.sounds |= SoundBits.BlockMoving;
  }
  return Progress.Done;
}

function bump(state: LynxState): void {
  if (!state.bumped) state.sounds |= SoundBits.BlockedMove;
  state.bumped = state.pushing = true;
}

/** Gives a block or monster its next cell. Returns the mover itself if the player is in that cell. */
export function cross(state: LynxState, mover: Actor, direction: Direction): Actor | undefined {
  const { marks, player } = state;
  marks[mover.cell] &= ~Mark.Claimed;
  if (mover.kind !== Tile.Block && mover.cell === state.playerTarget) state.collider = mover;
  state.place(mover, nextCell(mover.cell, direction));
  mover.distance += CELL_LENGTH;
  marks[mover.cell] |= Mark.Claimed;
  return mover.cell === player.cell && !player.hidden ? mover : undefined;
}

/** Gives Chip his next cell. Returns whoever he runs into. */
function crossAsChip(state: LynxState, chip: Actor, direction: Direction): Actor | undefined {
  const { collider } = state;
  if (collider && !collider.hidden) {
    // The monster goes back to the cell that it was leaving, to die there.
    collider.distance = CELL_LENGTH;
    return collider;
  }
  state.place(chip, nextCell(chip.cell, direction));
  chip.distance += CELL_LENGTH;
  state.bumped = false;
  return state.actorAt(chip.cell, 1);
}
