/** Testing whether a move can be made. */
import { Direction, leavesMap, nextCell, opposite } from '../geometry.ts';
import {
  BOOTS,
  BUTTONS,
  DOORS,
  entryTable,
  FIXED_FORCE_FLOORS,
  forceDirection,
  ICE,
  isForceFloor,
  isRevealable,
  isWalled,
  KEYS,
  THIN_WALLS,
  Tile,
  toggled,
} from '../tiles.ts';
import { clearAnimation } from './dying.ts';
import { type Actor, type Advance, type LynxState, Mark } from './state.ts';

/** What a test does besides answering. */
export const enum Test {
  Plain = 0,
  /** Sets a block in Chip's way moving, even if he then goes elsewhere: what players call slapping. */
  Nudge = 1,
  /** Ends an animation in the way of a block or monster. */
  Clear = 2,
  /** Reveals disguised walls and breaches the map's edge. */
  Commit = 4,
  /** Lets the mover out of a trap or clone machine. */
  Release = 8,
  /** The one made as the move starts. */
  Final = Nudge | Clear | Commit,
}

const OPEN_TO_ALL = [
  Tile.Floor,
  Tile.Water,
  Tile.Fire,
  Tile.Bomb,
  Tile.Trap,
  Tile.Teleport,
  Tile.ToggleOpen,
  Tile.RedKey,
  Tile.BlueKey,
  Tile.ForceRandom,
  ...FIXED_FORCE_FLOORS,
  ...ICE,
  ...BUTTONS,
  ...THIN_WALLS,
];
const OPEN_TO_BLOCKS = [...OPEN_TO_ALL, Tile.Gravel];
const OPEN_TO_CHIP = [
  ...OPEN_TO_BLOCKS,
  Tile.Dirt,
  Tile.Thief,
  Tile.Hint,
  Tile.HiddenWall,
  Tile.FakeBlueWall,
  Tile.RealBlueWall,
  Tile.PopUpWall,
  Tile.Socket,
  Tile.Exit,
  Tile.ComputerChip,
  ...DOORS,
  ...KEYS,
  ...BOOTS,
];

const MONSTER_ENTRY = entryTable(OPEN_TO_ALL);
const BLOCK_ENTRY = entryTable(OPEN_TO_BLOCKS);
const CHIP_ENTRY = entryTable(OPEN_TO_CHIP);

/** A final test is given `advance`, with which it moves a pushed block at once. */
export function canMove(state: LynxState, mover: Actor, direction: Direction, test: Test, advance?: Advance): boolean {
  if (!canLeave(state, mover, direction, test)) return false;
  if (leavesMap(mover.cell, direction)) {
    if (state.pedantic && test & Test.Commit && direction & Direction.Vertical) state.breached = true;
    return false;
  }
  const to = nextCell(mover.cell, direction);
  const terrain = state.togglePending ? toggled(state.terrain[to]) : state.terrain[to];
  if (mover.kind === Tile.Chip) {
    return (CHIP_ENTRY[terrain] & direction) !== 0 && chipCanEnter(state, to, direction, test, advance);
  }

  if (mover.kind === Tile.Block) {
    if (!(BLOCK_ENTRY[terrain] & direction) || mover.distance > 0) return false;
  } else if (!(MONSTER_ENTRY[terrain] & direction) || (terrain === Tile.Fire && mover.kind !== Tile.Fireball)) {
    return false;
  }
  const marks = state.marks[to];
  if (marks & Mark.Claimed) return false;
  if (marks & Mark.Animated && test & Test.Clear) clearAnimation(state, to);
  return true;
}

function canLeave(state: LynxState, mover: Actor, direction: Direction, test: Test): boolean {
  const terrain = state.terrain[mover.cell];
  if (terrain === Tile.Floor) return true;
  if (terrain === Tile.Trap || terrain === Tile.CloneMachine) return (test & Test.Release) !== 0;
  if (!isForceFloor(terrain)) return !isWalled(terrain, direction);
  return (
    (forceDirection(terrain) || state.slideDirection) !== opposite(direction) || state.wears(mover, Tile.SuctionBoots)
  );
}

function chipCanEnter(state: LynxState, to: number, direction: Direction, test: Test, advance?: Advance): boolean {
  const terrain = state.terrain[to];
  if (state.inventory.isLockedOutOf(terrain) || state.marks[to] & Mark.Animated) return false;
  const occupant = state.actorAt(to, 1);
  if (occupant?.kind === Tile.Block && !givesWay(state, occupant, direction, test, advance)) return false;
  if (!isRevealable(terrain)) return true;
  if (test & Test.Commit) state.terrain[to] = Tile.Wall;
  return false;
}

function givesWay(state: LynxState, block: Actor, direction: Direction, test: Test, advance?: Advance): boolean {
  const canGo = canMove(state, block, direction, test & ~Test.Release);
  if (!(test & Test.Nudge)) return canGo;
  if (canGo) {
    block.facing = block.wanted = direction;
    block.pushed = state.anyFlagged = true;
    advance?.(state, block, false);
  } else if (block.distance === 0) {
    // A block that cannot move still turns, so Chip can aim one that sits in a trap or clone machine.
    block.facing = direction;
    if (state.pedantic) block.wanted = direction;
  }
  return canGo;
}
