import { CELL_COUNT } from '../geometry.ts';
import { isChipTile, isFigure, isTool, Tile } from '../tiles.ts';

/** A tile's marks go with it from one layer to the other. */
export const enum Mark {
  None = 0,
  /** A button that a pushed block is on, and that fires once Chip has arrived. */
  Pressed = 1,
  /** A clone machine whose last clone has yet to leave. */
  Busy = 2,
  /** A teleport or toggle wall that started buried, and so does not work. */
  Inert = 4,
  /** A trap that holds a block which looks like Chip. */
  Mutant = 8,
}

/** Two layers of tiles. Writing to a layer directly changes a tile's code and keeps its marks. */
export class MsMap {
  readonly upper: Uint8Array;
  readonly lower: Uint8Array;
  readonly upperMarks: Uint8Array;
  readonly lowerMarks: Uint8Array;
  private readonly bytes: Uint8Array;

  constructor(bytes = new Uint8Array(4 * CELL_COUNT)) {
    this.bytes = bytes;
    this.upper = bytes.subarray(0, CELL_COUNT);
    this.lower = bytes.subarray(CELL_COUNT, 2 * CELL_COUNT);
    this.upperMarks = bytes.subarray(2 * CELL_COUNT, 3 * CELL_COUNT);
    this.lowerMarks = bytes.subarray(3 * CELL_COUNT);
  }

  copy(): MsMap {
    return new MsMap(this.bytes.slice());
  }

  /** Takes the upper tile away. */
  lift(cell: number): void {
    this.upper[cell] = this.lower[cell];
    this.upperMarks[cell] = this.lowerMarks[cell];
    this.lower[cell] = Tile.Floor;
    this.lowerMarks[cell] = Mark.None;
  }

  /** Makes room for a new upper tile. There is no third layer, so the lower tile is lost. */
  cover(cell: number): void {
    this.lower[cell] = this.upper[cell];
    this.lowerMarks[cell] = this.upperMarks[cell];
    this.upperMarks[cell] = Mark.None;
  }

  /** The highest tile that is neither a tool nor a figure. */
  ground(cell: number): Tile {
    if (isGround(this.upper[cell])) return this.upper[cell];
    return isGround(this.lower[cell]) ? this.lower[cell] : Tile.Floor;
  }

  rewriteGround(cell: number, tile: Tile): void {
    (isGround(this.upper[cell]) ? this.upper : this.lower)[cell] = tile;
  }

  /** The tile that a monster goes by, which is never hidden from it by Chip. */
  seenByMonster(cell: number): Tile {
    return isChipLike(this.upper[cell]) ? this.lower[cell] : this.upper[cell];
  }

  /** A brown button is held whenever its cell shows something else, even if no button is there. */
  isHeld(button: number): boolean {
    return button < CELL_COUNT && this.upper[button] !== Tile.BrownButton;
  }
}

function isGround(tile: Tile): boolean {
  return !isFigure(tile) && !isTool(tile);
}

/** Chip, walking or swimming. */
export function isChipLike(tile: Tile): boolean {
  return isChipTile(tile) || (tile & ~3) === Tile.SwimmingChip;
}
