/** Our own tile art, for every display mode. See docs/tile-world-art.md. */
export { artPalette } from './drawing/colours.ts';
export { drawnTiles } from './drawn-tiles.ts';
export { mapColour, textTile } from './text-tiles.ts';
export type { Sprite, TextTile, TileSet } from './tile-set.ts';
