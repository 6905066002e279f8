import { CELL_COUNT } from '../geometry.ts';
import { isGround, Tile } from '../tiles.ts';

/** A tile's marks go with it from one layer to the other. */
export const enum Mark {
  /** A button that a pushed block is on, and that fires once Chip has arrived. */
  Pressed = 1,
  /** A clone machine whose last clone has yet to leave. */
  Busy = 2,
  /** A teleport or toggle wall that started buried, and so does not work. */
  Inert = 4,
  /** A trap that holds a block which looks like Chip. */
  Mutant = 8,
}

/** A cell is one word: from the lowest byte up, the upper tile and its marks, then the lower tile and its marks. */
const enum Shift {
  UpperMarks = 8,
  Lower = 16,
  LowerMarks = 24,
}

/** The map's two layers of tiles. To rewrite a tile is to change its code and keep its marks. */
export class MsMap {
  private readonly cells: Int32Array;

  constructor(cells = new Int32Array(CELL_COUNT)) {
    this.cells = cells;
  }

  copy(): MsMap {
    return new MsMap(this.cells.slice());
  }

  upper(cell: number): Tile {
    return this.cells[cell] & 0xff;
  }

  lower(cell: number): Tile {
    return (this.cells[cell] >> Shift.Lower) & 0xff;
  }

  upperHas(cell: number, mark: Mark): boolean {
    return (this.cells[cell] & (mark << Shift.UpperMarks)) !== 0;
  }

  lowerHas(cell: number, mark: Mark): boolean {
    return (this.cells[cell] & (mark << Shift.LowerMarks)) !== 0;
  }

  rewriteUpper(cell: number, tile: Tile): void {
    this.cells[cell] = (this.cells[cell] & ~0xff) | tile;
  }

  rewriteLower(cell: number, tile: Tile): void {
    this.cells[cell] = (this.cells[cell] & ~(0xff << Shift.Lower)) | (tile << Shift.Lower);
  }

  /** Puts a tile with no marks in place of a cell's upper tile. */
  replaceUpper(cell: number, tile: Tile): void {
    this.cells[cell] = (this.cells[cell] & ~0xffff) | tile;
  }

  markLower(cell: number, mark: Mark): void {
    this.cells[cell] |= mark << Shift.LowerMarks;
  }

  unmarkUpper(cell: number, mark: Mark): void {
    this.cells[cell] &= ~(mark << Shift.UpperMarks);
  }

  unmarkLower(cell: number, mark: Mark): void {
    this.cells[cell] &= ~(mark << Shift.LowerMarks);
  }

  /** Takes the upper tile away, which leaves floor as the lower one. */
  lift(cell: number): void {
    this.cells[cell] >>= Shift.Lower;
  }

  /** Makes room for a new upper tile. There is no third layer, so the lower tile is lost. */
  cover(cell: number): void {
    this.cells[cell] <<= Shift.Lower;
  }

  /** Whether a cell has `tile` over floor, and no marks. */
  holdsOnly(cell: number, tile: Tile): boolean {
    return this.cells[cell] === tile;
  }

  /** Leaves a cell with `tile` over floor, and no marks. */
  setOnly(cell: number, tile: Tile): void {
    this.cells[cell] = tile;
  }

  /** The highest tile that is neither a tool nor a figure. */
  ground(cell: number): Tile {
    const upper = this.upper(cell);
    if (isGround(upper)) return upper;
    const lower = this.lower(cell);
    return isGround(lower) ? lower : Tile.Floor;
  }

  rewriteGround(cell: number, tile: Tile): void {
    if (isGround(this.upper(cell))) this.rewriteUpper(cell, tile);
    else this.rewriteLower(cell, tile);
  }

  /** The tile that decides whether a monster may enter a cell. Chip never hides it from the monster. */
  seenByMonster(cell: number): Tile {
    const upper = this.upper(cell);
    return isChipLike(upper) ? this.lower(cell) : upper;
  }

  /** Whether a brown button is held, as it is whenever its cell shows something else, even if no button is there. */
  isHeld(button: number): boolean {
    return button < CELL_COUNT && this.upper(button) !== Tile.BrownButton;
  }

  layers(): { upper: Uint8Array; lower: Uint8Array } {
    const { cells } = this;
    const lower = new Uint8Array(CELL_COUNT);
    for (let cell = 0; cell < cells.length; cell++) lower[cell] = cells[cell] >> Shift.Lower;
    // An array of bytes keeps each word's lowest.
    return { upper: new Uint8Array(cells), lower };
  }
}

/** Whether a tile shows Chip, walking or swimming. */
export function isChipLike(tile: Tile): boolean {
  const kind = tile & ~3;
  return kind === Tile.Chip || kind === Tile.SwimmingChip;
}
