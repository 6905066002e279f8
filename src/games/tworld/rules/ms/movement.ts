/** Stepping from one cell to the next. It is recursive: a step can push a block, or clone one, which steps in turn. */
import { Direction, nextCell, NO_CELL, opposite } from '../geometry.ts';
import { SoundBits } from '../sounds.ts';
import { isButton, isChipTile, isFigure, isForceFloor, isIce, isRevealable, Tile } from '../tiles.ts';
import { deferButton, fireDeferredButtons, forgetDeferredButtons, pressButton } from './buttons.ts';
import { draw } from './drawing.ts';
import { CheckReason, blockMayEnter, chipMayTry, monsterMayEnter, openExits } from './entry.ts';
import { isChipLike, Mark } from './map.ts';
import { leaveSlideList, startSliding } from './slide-list.ts';
import { type Actor, Fate, type MsState } from './state.ts';
import { findTeleportExit } from './teleports.ts';
import { blockEnters, chipEnters, monsterEnters } from './tile-effects.ts';

/**
 * Whether an actor may move in a direction. For Chip the check has side effects: it pushes blocks and reveals walls.
 */
export function isAllowed(state: MsState, mover: Actor, direction: Direction, reason = CheckReason.Move): boolean {
  const { map } = state;
  if (!(openExits(map, mover, reason) & direction)) return false;
  const to = nextCell(mover.cell, direction);
  if (mover.kind === Tile.Chip) return chipMayEnter(state, to, direction, reason);
  if (mover.kind === Tile.Block) return blockMayEnter(map, to, direction);
  return monsterMayEnter(map, mover.kind, to, direction, reason);
}

function chipMayEnter(state: MsState, to: number, direction: Direction, reason: CheckReason): boolean {
  if (!chipMayTry(state, to, direction)) return false;
  const { map } = state;
  const isProbe = (reason & CheckReason.Probe) !== 0;
  const ground = map.ground(to);
  if (isRevealable(ground)) {
    if (!isProbe) map.rewriteGround(to, Tile.Wall);
    return false;
  }
  if (ground !== Tile.Block) return map.lower(to) !== Tile.CloneMachine;

  if (!push(state, to, direction, isProbe) || reason & CheckReason.Retry) return false;
  if (map.lower(to) === Tile.CloneMachine) return false;
  if (isProbe && map.ground(to) === Tile.Block) return true;
  return isAllowed(state, state.chip, direction, reason | CheckReason.Retry);
}

function push(state: MsState, cell: number, direction: Direction, isProbe: boolean): boolean {
  const block = state.blockAt(cell);
  const wasSliding = block.isSliding();
  if (!isProbe) {
    if (wasSliding && block.slideDirection & (direction | opposite(direction))) return false;
    // Two blocks in one cell are pushed as one.
    if (state.map.lower(cell) === Tile.Block) state.map.rewriteLower(cell, Tile.Floor);
  }
  if (step(state, block, direction, !isProbe)) return true;
  // The "ram": a failed push from the side stops a sliding block, even on ice.
  block.stop();
  if (wasSliding) leaveSlideList(state, block);
  return false;
}

function probe(state: MsState, mover: Actor): boolean {
  return isAllowed(state, mover, mover.facing, CheckReason.Probe);
}

/** Moves an actor one cell, or else turns it. Returns whether it moved. */
export function step(state: MsState, mover: Actor, direction: Direction, defersButtons = false): boolean {
  if (mover === state.chip) return stepChip(state, direction);
  if (!isAllowed(state, mover, direction)) {
    turnInPlace(state, mover, direction);
    return false;
  }
  if (mover.mutant && state.map.lower(mover.cell) === Tile.Trap) state.map.unmarkLower(mover.cell, Mark.Mutant);
  arrive(state, mover, direction, defersButtons);
  return true;
}

/** The rest of a block's or monster's step, once it is known not to be allowed. */
export function turnInPlace(state: MsState, mover: Actor, direction: Direction): void {
  const under = state.map.lower(mover.cell);
  if (mover.slipping || under === Tile.Trap || under === Tile.CloneMachine) return;
  mover.facing = direction;
  draw(state, mover);
}

function stepChip(state: MsState, direction: Direction): boolean {
  const { chip } = state;
  const hadFacing = chip.facing !== Direction.None;
  state.idleCount = 0;
  if (!isAllowed(state, chip, direction)) {
    if (hadFacing) chip.facing = direction;
    draw(state, chip);
    state.sounds |= SoundBits.BlockedMove;
    state.goal = NO_CELL;
    forgetDeferredButtons(state);
    return false;
  }
  chip.released = false;
  chip.facing = direction;
  chipArrives(state);
  fireDeferredButtons(state, step);
  return true;
}

function chipArrives(state: MsState): void {
  const { map, chip, inventory } = state;
  const to = nextCell(chip.cell, chip.facing);
  const entered = map.upper(to);
  chipEnters(state, to, entered);
  map.lift(chip.cell);

  let end = to;
  if (entered === Tile.Teleport && !map.upperHas(to, Mark.Inert)) {
    end = findTeleportExit(state, chip, to, probe);
    state.sounds |= SoundBits.Teleport;
    // Chip's own probe pushed a block on to that teleport. He may be left facing no way at all.
    if (map.ground(end) === Tile.Block) chip.facing = state.lastSlideDirection;
  }
  settle(state, chip, entered, end, false);

  if (state.goal === end) state.goal = NO_CELL;
  if (state.isChipDead()) return;
  if (map.lower(to) === Tile.Exit) {
    state.completed = true;
  } else if (
    entered === Tile.Teleport ||
    (isIce(entered) && !inventory.has(Tile.Skates)) ||
    (isForceFloor(entered) && !inventory.has(Tile.SuctionBoots))
  ) {
    startSliding(state, chip, entered);
  } else {
    chip.stop();
  }
}

/** The rest of a block's or monster's step, once it is known to be allowed. */
export function arrive(state: MsState, mover: Actor, direction: Direction, defersButtons: boolean): void {
  const { map } = state;
  mover.released = false;
  mover.facing = direction;
  const isBlock = mover.kind === Tile.Block;
  const from = mover.cell;
  const to = nextCell(from, direction);
  const looksUnder = !isBlock && isFigure(map.upper(to));
  const entered = looksUnder ? map.lower(to) : map.upper(to);
  const survives = isBlock ? blockEnters(state, to, entered) : monsterEnters(state, from, to, entered);
  const teleports =
    entered === Tile.Teleport && !(looksUnder ? map.lowerHas(to, Mark.Inert) : map.upperHas(to, Mark.Inert));
  const end = teleports ? findTeleportExit(state, mover, to, probe) : to;
  // A block that moves out from under Chip's picture takes the picture with it.
  if (isBlock && isChipTile(map.upper(from))) mover.mutant = true;
  if (map.lower(from) !== Tile.CloneMachine) map.lift(from);

  if (survives) settle(state, mover, entered, end, defersButtons);
  const leftMachine = map.lower(from) === Tile.CloneMachine;
  if (leftMachine) map.unmarkLower(from, Mark.Busy);

  if (!survives) {
    mover.stop();
    state.remove(mover);
  } else if (isChipLike(map.lower(to))) {
    state.doom(isBlock && leftMachine && map.upper(from) !== Tile.Block ? Fate.Pinned : Fate.Killed, mover.kind);
  } else {
    slideOrStop(state, mover, entered);
  }
}

/** Puts a mover down in the cell where it ends up. A button that it presses still finds it in its old cell. */
function settle(state: MsState, mover: Actor, entered: Tile, end: number, defersButtons: boolean): void {
  const { map, level } = state;
  const from = mover.cell;
  map.cover(end);
  draw(state, mover, end);
  if (isButton(entered)) {
    if (defersButtons) deferButton(state, entered, end);
    else pressButton(state, mover, entered, end, step);
  }
  mover.cell = end;

  if (entered !== Tile.Trap && map.lower(end) !== Tile.Trap) return;
  // A trap that was buried lets go if it is wired at all.
  for (const { button, target } of level.trapWires) {
    if (target === end && (entered !== Tile.Trap || (button !== from && map.isHeld(button)))) mover.released = true;
  }
}

function slideOrStop(state: MsState, mover: Actor, entered: Tile): void {
  const wasSliding = mover.isSliding();
  const slidesIntoTrap = entered === Tile.Trap && mover.kind === Tile.Block && wasSliding;
  if (entered === Tile.Teleport || isIce(entered) || isForceFloor(entered) || slidesIntoTrap) {
    startSliding(state, mover, entered);
    if (slidesIntoTrap && mover.mutant) state.map.markLower(mover.cell, Mark.Mutant);
    if (!wasSliding) state.controller = mover.slideDirection;
  } else if (wasSliding) {
    mover.stop();
    leaveSlideList(state, mover);
  }
}
