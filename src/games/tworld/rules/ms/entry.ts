/** Who may leave and enter which tiles. Nothing here changes the game: pushing is in `movement.ts`. */
import { Direction, inwardDirections, nextCell } from '../geometry.ts';
import {
  BOOTS,
  BUTTONS,
  DOORS,
  entryTable,
  figureTile,
  FIXED_FORCE_FLOORS,
  ICE,
  isCloneBlock,
  isFigure,
  isIce,
  KEYS,
  THIN_WALLS,
  Tile,
  walledSides,
} from '../tiles.ts';
import { isChipLike, type MsMap } from './map.ts';
import type { Actor, MsState } from './state.ts';

/** Why a move is being checked. */
export const enum CheckReason {
  Move = 0,
  /** The check is to see whether a teleport has a way out. */
  Probe = 1,
  /** The check is repeated, after Chip pushed a block out of the way. */
  Retry = 2,
}

const OPEN_TO_ALL = [
  Tile.Floor,
  Tile.Water,
  Tile.Fire,
  Tile.Bomb,
  Tile.Trap,
  Tile.Hint,
  Tile.Teleport,
  Tile.ToggleOpen,
  ...FIXED_FORCE_FLOORS,
  ...ICE,
  ...BUTTONS,
  ...THIN_WALLS,
  ...KEYS,
];
const OPEN_TO_BLOCKS = [...OPEN_TO_ALL, Tile.ForceRandom, Tile.Gravel, Tile.Exit, ...BOOTS];
const OPEN_TO_CHIP = [
  ...OPEN_TO_BLOCKS,
  Tile.Dirt,
  Tile.Thief,
  Tile.HiddenWall,
  Tile.FakeBlueWall,
  Tile.RealBlueWall,
  Tile.PopUpWall,
  Tile.Socket,
  Tile.ComputerChip,
  Tile.Block,
  ...DOORS,
];

const MONSTER_ENTRY = entryTable(OPEN_TO_ALL);
const BLOCK_ENTRY = entryTable(OPEN_TO_BLOCKS);
const CHIP_ENTRY = entryTable(OPEN_TO_CHIP);

export function isOpenToMonsters(tile: Tile): boolean {
  return MONSTER_ENTRY[tile] !== 0;
}

/** The directions in which a mover may leave its cell. */
export function openExits(map: MsMap, mover: Actor, reason: CheckReason): Direction {
  const onMap = inwardDirections(mover.cell);
  const under = map.lower(mover.cell);
  if (under === Tile.Floor || reason & CheckReason.Probe) return onMap;
  if (under === Tile.Trap) return mover.released ? onMap : Direction.None;
  // The walls of an ice corner keep things out, but not in.
  return isIce(under) ? onMap : onMap & ~walledSides(under);
}

/** Whether Chip may try a cell. A block or a disguised wall there can still stop him. */
export function chipMayTry({ map, inventory }: MsState, to: number, direction: Direction): boolean {
  const ground = map.ground(to);
  if (!(CHIP_ENTRY[ground] & direction) || inventory.isLockedOutOf(ground)) return false;
  return !isChipLike(map.upper(to)) && !isCloneBlock(map.upper(to));
}

export function blockMayEnter(map: MsMap, to: number, direction: Direction): boolean {
  const tile = map.upper(to);
  // A block can crush Chip whatever he stands on.
  if (isFigure(tile)) return isChipLike(tile);
  return (BLOCK_ENTRY[tile] & direction) !== 0 && map.lower(to) !== Tile.CloneMachine;
}

export function monsterMayEnter(
  map: MsMap,
  kind: Tile,
  to: number,
  direction: Direction,
  reason: CheckReason,
): boolean {
  const tile = map.seenByMonster(to);
  if (!(MONSTER_ENTRY[tile] & direction)) return isChipLike(tile);
  if (tile === Tile.Fire && (kind === Tile.Bug || kind === Tile.Walker) && !(reason & CheckReason.Probe)) return false;
  return map.lower(to) !== Tile.CloneMachine;
}

/** Whether a machine would let a clone out. It does so behind a creature that is heading the same way. */
export function cloneHasRoom({ map, creatures }: MsState, clone: Actor): boolean {
  const { kind, facing } = clone;
  if (!(openExits(map, clone, CheckReason.Move) & facing)) return false;
  const to = nextCell(clone.cell, facing);
  if (monsterMayEnter(map, kind, to, facing, CheckReason.Move)) return true;
  if (isChipLike(map.upper(to)) || !isFigure(map.upper(to))) return false;
  const ahead = creatures.find((other) => other.cell === to && !other.gone && other.kind !== Tile.Chip);
  return (map.upper(to) === figureTile(kind, facing) && !ahead?.turning) || ahead?.facing === facing;
}
