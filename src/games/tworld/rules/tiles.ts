import { Direction, directionFromIndex, opposite } from './geometry.ts';

/** The codes of the `.dat` format. Whatever has a facing takes four codes, of which north is named here. */
export const enum Tile {
  Floor = 0x00,
  Wall = 0x01,
  ComputerChip = 0x02,
  Water = 0x03,
  Fire = 0x04,
  InvisibleWall = 0x05,
  ThinWallNorth = 0x06,
  ThinWallWest = 0x07,
  ThinWallSouth = 0x08,
  ThinWallEast = 0x09,
  Block = 0x0a,
  Dirt = 0x0b,
  Ice = 0x0c,
  ForceSouth = 0x0d,
  CloneBlock = 0x0e,
  ForceNorth = 0x12,
  ForceEast = 0x13,
  ForceWest = 0x14,
  Exit = 0x15,
  BlueDoor = 0x16,
  RedDoor = 0x17,
  GreenDoor = 0x18,
  YellowDoor = 0x19,
  // Ice corners are named after their walls.
  IceNorthWest = 0x1a,
  IceNorthEast = 0x1b,
  IceSouthEast = 0x1c,
  IceSouthWest = 0x1d,
  FakeBlueWall = 0x1e,
  RealBlueWall = 0x1f,
  Unused = 0x20,
  Thief = 0x21,
  Socket = 0x22,
  GreenButton = 0x23,
  RedButton = 0x24,
  ToggleClosed = 0x25,
  ToggleOpen = 0x26,
  BrownButton = 0x27,
  BlueButton = 0x28,
  Teleport = 0x29,
  Bomb = 0x2a,
  Trap = 0x2b,
  HiddenWall = 0x2c,
  Gravel = 0x2d,
  PopUpWall = 0x2e,
  Hint = 0x2f,
  ThinWallSouthEast = 0x30,
  CloneMachine = 0x31,
  ForceRandom = 0x32,
  DrownedChip = 0x33,
  BurnedChip = 0x34,
  CharredChip = 0x35,
  FirstSpare = 0x36,
  LastSpare = 0x38,
  ChipInExit = 0x39,
  ExitPicture2 = 0x3a,
  ExitPicture3 = 0x3b,
  SwimmingChip = 0x3c,
  Bug = 0x40,
  Fireball = 0x44,
  Ball = 0x48,
  Tank = 0x4c,
  Glider = 0x50,
  Teeth = 0x54,
  Walker = 0x58,
  Blob = 0x5c,
  Paramecium = 0x60,
  BlueKey = 0x64,
  RedKey = 0x65,
  GreenKey = 0x66,
  YellowKey = 0x67,
  Flippers = 0x68,
  FireBoots = 0x69,
  Skates = 0x6a,
  SuctionBoots = 0x6b,
  Chip = 0x6c,
  // Lynx animations. They are kinds of actor only, and never on a map.
  Splash = 0x70,
  Blast = 0x71,
  Explosion = 0x72,
}

/** One more than the highest code that a map can hold. */
export const TILE_COUNT = 0x70;

/** What a byte of a level file means to the rules. */
export function tileFromCode(code: number): Tile {
  if (code >= TILE_COUNT) return Tile.Wall;
  return code >= Tile.FirstSpare && code <= Tile.LastSpare ? Tile.InvisibleWall : code;
}

function tileRange(first: Tile, last: Tile): Tile[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

export const THIN_WALLS = [...tileRange(Tile.ThinWallNorth, Tile.ThinWallEast), Tile.ThinWallSouthEast];
export const ICE = [Tile.Ice, ...tileRange(Tile.IceNorthWest, Tile.IceSouthWest)];
export const FIXED_FORCE_FLOORS = [Tile.ForceNorth, Tile.ForceWest, Tile.ForceSouth, Tile.ForceEast];
export const BUTTONS = [Tile.GreenButton, Tile.RedButton, Tile.BrownButton, Tile.BlueButton];
export const DOORS = tileRange(Tile.BlueDoor, Tile.YellowDoor);
export const KEYS = tileRange(Tile.BlueKey, Tile.YellowKey);
export const BOOTS = tileRange(Tile.Flippers, Tile.SuctionBoots);

const enum Family {
  Ice = 1,
  ForceFloor,
  Button,
  Figure,
  Tool,
}

const FAMILIES = new Uint8Array(TILE_COUNT);
for (const tile of ICE) FAMILIES[tile] = Family.Ice;
for (const tile of [...FIXED_FORCE_FLOORS, Tile.ForceRandom]) FAMILIES[tile] = Family.ForceFloor;
for (const tile of BUTTONS) FAMILIES[tile] = Family.Button;
for (const tile of [...KEYS, ...BOOTS]) FAMILIES[tile] = Family.Tool;
FAMILIES.fill(Family.Figure, Tile.CloneBlock, Tile.CloneBlock + 4);
FAMILIES.fill(Family.Figure, Tile.SwimmingChip, Tile.Paramecium + 4);
FAMILIES.fill(Family.Figure, Tile.Chip, Tile.Chip + 4);

export function isIce(tile: Tile): boolean {
  return FAMILIES[tile] === Family.Ice;
}

export function isForceFloor(tile: Tile): boolean {
  return FAMILIES[tile] === Family.ForceFloor;
}

export function isButton(tile: Tile): boolean {
  return FAMILIES[tile] === Family.Button;
}

/** A key or boots. */
export function isTool(tile: Tile): boolean {
  return FAMILIES[tile] === Family.Tool;
}

/** A tile with a facing: a clone block, a monster or Chip, but not a plain block. */
export function isFigure(tile: Tile): boolean {
  return FAMILIES[tile] === Family.Figure;
}

/** Whether a tile is ground: neither a figure nor a tool, both of which lie on top of the ground. */
export function isGround(tile: Tile): boolean {
  return tile < Tile.CloneBlock || (tile >= Tile.ForceNorth && tile < Tile.SwimmingChip);
}

export function isDoor(tile: Tile): boolean {
  return tile >= Tile.BlueDoor && tile <= Tile.YellowDoor;
}

export function isCloneBlock(tile: Tile): boolean {
  return tile >= Tile.CloneBlock && tile < Tile.CloneBlock + 4;
}

export function isChipTile(tile: Tile): boolean {
  return (tile & ~3) === Tile.Chip;
}

export function isToggleWall(tile: Tile): boolean {
  return tile === Tile.ToggleClosed || tile === Tile.ToggleOpen;
}

/** A wall that shows itself for what it is when Chip walks into it. */
export function isRevealable(tile: Tile): boolean {
  return tile === Tile.HiddenWall || tile === Tile.RealBlueWall;
}

export function toggled(tile: Tile): Tile {
  if (tile === Tile.ToggleOpen) return Tile.ToggleClosed;
  return tile === Tile.ToggleClosed ? Tile.ToggleOpen : tile;
}

export function figureKind(figure: Tile): Tile {
  return isCloneBlock(figure) ? Tile.Block : figure & ~3;
}

export function figureFacing(figure: Tile): Direction {
  return directionFromIndex(isCloneBlock(figure) ? figure - Tile.CloneBlock : figure);
}

export function figureTile(kind: Tile, facing: Direction): Tile {
  return kind + 31 - Math.clz32(facing | Direction.North);
}

/** Which way a force floor points. It is none for the random force floor, which each ruleset decides for itself. */
export function forceDirection(tile: Tile): Direction {
  if (tile === Tile.ForceNorth) return Direction.North;
  if (tile === Tile.ForceWest) return Direction.West;
  if (tile === Tile.ForceSouth) return Direction.South;
  return tile === Tile.ForceEast ? Direction.East : Direction.None;
}

const WALLED_SIDES = new Uint8Array(TILE_COUNT);
WALLED_SIDES[Tile.ThinWallNorth] = Direction.North;
WALLED_SIDES[Tile.ThinWallWest] = Direction.West;
WALLED_SIDES[Tile.ThinWallSouth] = Direction.South;
WALLED_SIDES[Tile.ThinWallEast] = Direction.East;
WALLED_SIDES[Tile.ThinWallSouthEast] = Direction.South | Direction.East;
WALLED_SIDES[Tile.IceNorthWest] = Direction.North | Direction.West;
WALLED_SIDES[Tile.IceNorthEast] = Direction.North | Direction.East;
WALLED_SIDES[Tile.IceSouthEast] = Direction.South | Direction.East;
WALLED_SIDES[Tile.IceSouthWest] = Direction.South | Direction.West;

/** The sides on which a thin wall or ice corner has a wall. */
export function walledSides(tile: Tile): Direction {
  return WALLED_SIDES[tile];
}

/** A heading into one wall of an ice corner becomes the heading away from its other wall. */
export function cornerTurn(tile: Tile, heading: Direction): Direction {
  return isIce(tile) && WALLED_SIDES[tile] & heading ? opposite(WALLED_SIDES[tile] & ~heading) : heading;
}

/** A table of the headings on which each tile can be entered: for `openTiles` any but through a wall, and else none. */
export function entryTable(openTiles: readonly Tile[]): Uint8Array {
  const headings = new Uint8Array(TILE_COUNT);
  for (const tile of openTiles) headings[tile] = Direction.All & ~opposite(WALLED_SIDES[tile]);
  return headings;
}

/** The cells of a layer that hold a tile, in reading order. */
export function cellsHolding(layer: Uint8Array, tile: Tile): number[] {
  const cells: number[] = [];
  for (let cell = layer.indexOf(tile); cell >= 0; cell = layer.indexOf(tile, cell + 1)) cells.push(cell);
  return cells;
}
