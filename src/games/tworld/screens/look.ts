/** What a mode has of its own, beyond the art that serves every mode. See docs/tile-world-art.md. */
import type { Bitmap, Effects, Ink, PixelSurface, Rect, Rgb, TextSurface } from '../../../system/index.ts';
import type { ArtPalette, TextTile, TileSet } from '../art/tile-set.ts';
import type { CustomTiles } from '../resources/resources.ts';
import type { Tile } from '../rules/tiles.ts';

export type ScreenKind = 'title' | 'level' | 'page' | 'ending';

export type InkName = 'paper' | 'well' | 'edge' | 'dim' | 'text' | 'bold' | 'accent' | 'good' | 'bad';

/** Each part that is left out is drawn in the common way. */
export interface Look {
  /** Gives way to the player's own tiles. */
  readonly palette?: ArtPalette & { readonly inks?: Readonly<Record<InkName, number>> };
  tiles?(surface: PixelSurface, width: number, height: number): TileSet;
  /** The pixels of a tile of the map, and of an icon. */
  readonly sizes?: Readonly<Record<'tile' | 'icon', readonly [width: number, height: number]>>;
  /** The palette for the player's own tiles. `wanted` are the colours of the words. */
  sheetColours?(sheet: CustomTiles, wanted: Readonly<Record<InkName, Rgb>>): readonly Rgb[];
  /** Reduces the player's own tiles. `pens` are the pixel values that may be used, each with its colour. */
  sheetTiles?(sheet: CustomTiles, pens: ReadonlyMap<number, Rgb>, width: number, height: number): TileSet;
  readonly lettering?: Lettering;
  /** These two give way to the player's own tiles or colours. */
  readonly decor?: Decor;
  copper?(effects: Effects, screen: ScreenKind): void;
  readonly signs?: Signs;
}

/** Draws words within the pixels that the ROM's would take. `lean` is 0 for the left of them, and 1 for the right. */
export interface Lettering {
  text(surface: PixelSurface, area: Rect, text: string, ink: Ink, lean: number, scale: number): void;
  /** A gauge's figures, two rows high. */
  figures(surface: PixelSurface, area: Rect, text: string, ink: Ink): void;
  /** Fills an area with small print. Returns false, and draws nothing, if the text does not fit. */
  note?(surface: PixelSurface, area: Rect, text: string, ink: Ink): boolean;
}

/** What lies behind and round the words, in pixels. */
export interface Decor {
  backdrop(surface: PixelSurface, screen: ScreenKind): void;
  frame(surface: PixelSurface, map: Rect): void;
  well(surface: PixelSurface, area: Rect): void;
  card(surface: PixelSurface, area: Rect, edge: Ink): void;
  /** Fills a picture that leads up to the ending with land and sky. */
  landscape(lead: Bitmap, screenWidth: number): void;
}

/** A text mode's own tiles. */
export interface Signs {
  readonly tile: (code: Tile) => TextTile;
  /** The inks that the tiles' colours stand for. */
  readonly inks: readonly Ink[];
  /** Draws a square of the map, given in reading order. */
  overview(surface: TextSurface, viewport: Rect, codes: readonly Tile[]): void;
  well(surface: TextSurface, area: Rect): void;
}
