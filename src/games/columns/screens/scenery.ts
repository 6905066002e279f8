import type { Ink, Rect } from '../../../system/index.ts';
import type { Colour } from '../rules/board.ts';

/** A box is one of the colours, or lit up before it goes, or turned to stone when the game is lost. */
export type BoxLook = Colour | 'flash' | 'stone';

/** The pictures of COLUMNS, made once of characters and once of pixels. Areas are in character cells. */
export interface Scenery {
  /** The whole screen: a temple front with the game's name, and room between its pillars from row 7 to 22. */
  temple(): void;
  /** The whole screen: the empty well between two pillars, and the game's name. */
  well(): void;
  /** Marks the way down from the falling tile. */
  lane(column: number, fromHeight: number, toHeight: number): void;
  /** `height` has a fraction while the box falls. */
  box(look: BoxLook, column: number, height: number): void;
  /** A tile outside the well, in the middle of an area. */
  tile(area: Rect, boxes: readonly Colour[]): void;
  /** The title takes the area's first row, and the frame its other edges. */
  panel(area: Rect, title: string): void;
  /** A large number, in the middle of an area of up to three rows. */
  figure(area: Rect, value: number, ink: Ink): void;
  /** A bar one row high, filled to a share of 0 to 1. */
  meter(area: Rect, share: number): void;
}
