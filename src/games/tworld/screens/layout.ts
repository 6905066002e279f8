import type { PixelSurface, Rect, Surface } from '../../../system/index.ts';
import { MAP_SIDE } from '../rules/geometry.ts';
import type { Look } from './look.ts';
import { TEXT_TILE } from './sprites.ts';

export const VIEW_SIDE = 9;

/** The bottom row, which has the keys that apply and any message. */
export const STATUS_ROW = 24;

/** The row that the title's parade stands on, and the ending's cup. */
export const HORIZONS = { title: 9.2, ending: 18.4 } as const;

/** Where the map is drawn: in pixels, or in a text mode in cells. */
export interface Viewport extends Rect {
  /** How many cells of the map it shows each way. */
  readonly side: number;
}

/** How many pixels it takes to make a colour. Pictures keep to multiples of it. */
export function colourWidth({ mode, monochrome }: PixelSurface): number {
  return mode.artifacts && !monochrome ? 2 : 1;
}

/** The panel's first column: the map has those before it. */
export function panelColumn(surface: Surface): number {
  return surface.kind === 'text' ? 52 : Math.floor(0.715 * surface.columns);
}

export function viewportOf(surface: Surface, look: Look, side: number): Viewport {
  const cells = { x: 0, y: 0, width: panelColumn(surface), height: STATUS_ROW };
  const room = surface.kind === 'text' ? cells : surface.cells(cells);
  const [across, down] = (side === VIEW_SIDE && look.sizes?.tile) || tileSize(surface, room, side);
  const [width, height] = [side * across, side * down];
  return { x: (room.width - width) >> 1, y: (room.height - height) >> 1, width, height, side };
}

/** A tile is a tenth of the screen's height, and square on the tube. Text shows the whole map two cells to a character. */
function tileSize(surface: Surface, room: Rect, side: number): [number, number] {
  if (surface.kind === 'text')
    return side === VIEW_SIDE ? [TEXT_TILE.width, TEXT_TILE.height] : side === MAP_SIDE ? [1, 0.5] : [2, 1];
  if (side === VIEW_SIDE) return [Math.round(0.075 * surface.width), Math.round(0.1 * surface.height)];
  // All 32 cells need every pixel, but fewer leave room for the frame.
  const share = side === MAP_SIDE ? 1 : 0.97;
  const step = colourWidth(surface);
  return [step * Math.floor((share * room.width) / side / step), Math.floor((share * room.height) / side)];
}
