/** Testing whether a move can be made. */
import { type Choices, firstChoice, laterChoices, NO_CHOICES } from '../choices.ts';
import { Direction, inwardDirections, nextCell, opposite } from '../geometry.ts';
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
  KEYS,
  THIN_WALLS,
  Tile,
  TILE_COUNT,
  toggled,
  walledSides,
} from '../tiles.ts';
import { clearAnimation } from './dying.ts';
import { type Actor, type Advance, type LynxState, Mark } from './state.ts';

/** The side effects that testing a move has. */
export const enum TestEffects {
  Plain = 0,
  /** Sets a block in Chip's way moving, even if he then goes elsewhere: what players call slapping. */
  Nudge = 1,
  /** Ends an animation in the way of a block or monster. */
  Clear = 2,
  /** Reveals disguised walls and breaches the map's edge. */
  Commit = 4,
  /** Lets the mover out of a trap or clone machine. */
  Release = 8,
  /** The effects of the test that is made as a move starts. */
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

const MONSTER_ENTRY = entryTable(OPEN_TO_ALL.filter((terrain) => terrain !== Tile.Fire));
const FIREBALL_ENTRY = entryTable(OPEN_TO_ALL);
const BLOCK_ENTRY = entryTable(OPEN_TO_BLOCKS);
const CHIP_ENTRY = entryTable(OPEN_TO_CHIP);

/** For each terrain, the directions in which it can be left with no further question. */
const FREE_EXITS = Uint8Array.from({ length: TILE_COUNT }, (_, terrain) => {
  if (terrain === Tile.Trap || terrain === Tile.CloneMachine || terrain === Tile.ForceRandom) return Direction.None;
  return Direction.All & ~walledSides(terrain) & ~opposite(forceDirection(terrain));
});

export function freeExits(terrain: Tile): Direction {
  return FREE_EXITS[terrain];
}

/**
 * Whether an actor can move in a direction. A final test is given `advance`, with which it moves a pushed block at
 * once.
 */
export function canMove(
  state: LynxState,
  mover: Actor,
  direction: Direction,
  test: TestEffects,
  advance?: Advance,
): boolean {
  const { kind, cell } = mover;
  if (!(FREE_EXITS[state.terrain[cell]] & direction) && !breaksFree(state, mover, direction, test)) return false;
  if (!(inwardDirections(cell) & direction)) return hitEdge(state, direction, test);
  const to = nextCell(cell, direction);
  const terrain = state.togglePending ? toggled(state.terrain[to]) : state.terrain[to];
  if (kind === Tile.Chip) return chipCanEnter(state, to, terrain, direction, test, advance);
  if (!(entryOf(kind)[terrain] & direction) || (kind === Tile.Block && mover.distance > 0)) return false;
  const marks = state.marks[to];
  if (marks === Mark.Animated && test & TestEffects.Clear) clearAnimation(state, to);
  return !(marks & Mark.Claimed);
}

/**
 * The first of a monster's choices that passes a test which clears, or else none. It gives the same answers as
 * `canMove`, but works out only once what the choices have in common, and no toggle is pending when monsters choose.
 */
export function firstOpen(state: LynxState, monster: Actor, choices: Choices): Direction {
  const { terrain, marks } = state;
  const { cell } = monster;
  const entry = entryOf(monster.kind);
  const exits = FREE_EXITS[terrain[cell]];
  for (let rest = choices; rest !== NO_CHOICES; rest = laterChoices(rest)) {
    const direction = firstChoice(rest);
    if (!(inwardDirections(cell) & direction)) continue;
    if (!(exits & direction) && !breaksFree(state, monster, direction, TestEffects.Clear)) continue;
    const to = nextCell(cell, direction);
    if (!(entry[terrain[to]] & direction) || marks[to] & Mark.Claimed) continue;
    if (marks[to] & Mark.Animated) clearAnimation(state, to);
    return direction;
  }
  return Direction.None;
}

/** The table of terrain that a block or monster can enter. */
export function entryOf(kind: Tile): Uint8Array {
  if (kind === Tile.Block) return BLOCK_ENTRY;
  return kind === Tile.Fireball ? FIREBALL_ENTRY : MONSTER_ENTRY;
}

function breaksFree(state: LynxState, mover: Actor, direction: Direction, test: TestEffects): boolean {
  const terrain = state.terrain[mover.cell];
  if (terrain === Tile.Trap || terrain === Tile.CloneMachine) return (test & TestEffects.Release) !== 0;
  if (terrain === Tile.ForceRandom && state.slideDirection !== opposite(direction)) return true;
  return isForceFloor(terrain) && state.wears(mover, Tile.SuctionBoots);
}

function hitEdge(state: LynxState, direction: Direction, test: TestEffects): false {
  if (state.pedantic && test & TestEffects.Commit && direction & Direction.Vertical) state.breached = true;
  return false;
}

function chipCanEnter(
  state: LynxState,
  to: number,
  terrain: Tile,
  direction: Direction,
  test: TestEffects,
  advance?: Advance,
): boolean {
  if (!(CHIP_ENTRY[terrain] & direction)) return false;
  if (state.inventory.isLockedOutOf(terrain) || state.marks[to] & Mark.Animated) return false;
  const occupant = state.actorAt(to, 1);
  if (occupant?.kind === Tile.Block && !givesWay(state, occupant, direction, test, advance)) return false;
  if (!isRevealable(terrain)) return true;
  if (test & TestEffects.Commit) state.terrain[to] = Tile.Wall;
  return false;
}

function givesWay(state: LynxState, block: Actor, direction: Direction, test: TestEffects, advance?: Advance): boolean {
  const canGo = canMove(state, block, direction, test & ~TestEffects.Release);
  if (!(test & TestEffects.Nudge)) return canGo;
  if (canGo) {
    block.facing = block.wanted = direction;
    block.pushed = state.anyFlagged = true;
    state.awake.add(block.slot);
    advance?.(state, block, false);
  } else if (block.distance === 0) {
    // A block that cannot move still turns, so Chip can aim one that sits in a trap or clone machine.
    block.facing = direction;
    if (state.pedantic) block.wanted = direction;
  }
  return canGo;
}
