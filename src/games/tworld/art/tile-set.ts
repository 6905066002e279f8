/** What the screens need of a set of tile pictures, whether it is our own or comes from the player's bitmap. */
import type { Rgb } from '../../../system/index.ts';
import type { ActorView } from '../rules/game.ts';
import type { Tile } from '../rules/tiles.ts';

/** The colour of each pen, and the runs of pens whose colours take turns. */
export interface ArtPalette {
  readonly colours: readonly Rgb[];
  readonly cycles: readonly (readonly [firstPen: number, count: number, stepMs: number])[];
}

/** In a sprite's mask: what is beneath shows through, but darker. */
export const SHADOW = 2;

/** The walls that shade a cell, as bits. */
export const enum Shade {
  North = 1,
  West = 2,
  NorthWest = 4,
}

/** A picture in one mode's pixel values. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The offset of the sprite's corner from its cell's. It is 0 unless the sprite is larger than a tile. */
  readonly left: number;
  readonly top: number;
  readonly pens: Uint8Array;
  /** A byte for each pixel, which is 0 where what is beneath shows through. A solid sprite has no mask. */
  readonly mask?: Uint8Array;
  /** The pen that each pen becomes in a `SHADOW`. */
  readonly shaded?: Uint8Array;
  /** Whether the picture itself shows how far its creature has moved, so that it stays on the creature's cell. */
  readonly showsMovement?: boolean;
}

/** Tiles of one size, in one mode's colours. Asking twice for the same picture gives the same object. */
export interface TileSet {
  readonly width: number;
  readonly height: number;
  /**
   * A code of the map. What is not solid is drawn over the lower layer. With a `tick` it is as Lynx animates it then,
   * and without one it is still. Some sheets have other pictures for when it is plain floor that lies beneath.
   */
  tile(code: Tile, tick?: number, overFloor?: boolean): Sprite;
  /** A Lynx creature, block or effect. `pushing` is true only of Chip. */
  actor(actor: ActorView, pushing: boolean): Sprite;
  /** The shadow of some walls, where there are the colours for it. */
  shadow?(walls: Shade): Sprite;
  /** The tiles that move under MS by being drawn again, for want of pens to cycle. */
  readonly redrawn?: readonly Tile[];
}

/** One character of code page 437, with its RGBI colours. */
export interface TextCell {
  readonly character: string;
  readonly foreground: number;
  /** Without a background, the cell keeps that of the tile beneath. */
  readonly background?: number;
}

/** A tile in a text mode: two rows of five cells. */
export interface TextTile {
  readonly rows: readonly (readonly TextCell[])[];
}
