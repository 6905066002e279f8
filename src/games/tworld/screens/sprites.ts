import { contains, DARK, TEXT, type Bitmap, type Ink, type Rect, type TextSurface } from '../../../system/index.ts';
import { textTile } from '../art/index.ts';
import { SHADOW, type Sprite, type TileSet } from '../art/tile-set.ts';
import { Tile } from '../rules/tiles.ts';
import type { Signs } from './look.ts';

export const TEXT_TILE = { width: 5, height: 2 } as const;

export const TEXT_INKS: readonly Ink[] = Object.values(TEXT).map((text) => ({ pen: 0, text, mono: DARK }));

/** Draws a sprite for the cell whose corner is at x, y. `clip` must lie inside the bitmap. */
export function drawSprite(
  target: Pick<Bitmap, 'pens' | 'width'>,
  sprite: Sprite,
  x: number,
  y: number,
  clip: Rect,
): void {
  const { width, height, pens, mask, shaded } = sprite;
  const [left, top] = [x + sprite.left, y + sprite.top];
  const [first, end] = [Math.max(clip.x - left, 0), Math.min(clip.x + clip.width - left, width)];
  const lastRow = Math.min(clip.y + clip.height - top, height);
  const drawn = target.pens;
  for (let row = Math.max(clip.y - top, 0); row < lastRow && first < end; row++) {
    const from = row * width;
    const shift = (top + row) * target.width + left - from;
    if (!mask) drawn.set(pens.subarray(from + first, from + end), from + first + shift);
    else {
      for (let at = from + first; at < from + end; at++) {
        if (mask[at]) drawn[at + shift] = mask[at] === SHADOW ? shaded![drawn[at + shift]] : pens[at];
      }
    }
  }
}

const icons = new WeakMap<TileSet, Sprite[]>();

/** A tile on floor, as one solid sprite. */
export function iconOf(tiles: TileSet, code: Tile): Sprite {
  const known = icons.get(tiles) ?? [];
  if (known[code]) return known[code];
  const { width, height } = tiles;
  const icon = { width, height, left: 0, top: 0, pens: new Uint8Array(width * height) };
  for (const layer of [Tile.Floor, code])
    drawSprite(icon, tiles.tile(layer, undefined, true), 0, 0, { x: 0, y: 0, width, height });
  icons.set(tiles, known);
  return (known[code] = icon);
}

/** A tile without a background of its own takes that of what is `beneath`. */
export function drawTextTile(
  surface: TextSurface,
  signs: Signs | undefined,
  [code, beneath]: readonly [Tile, Tile],
  x: number,
  y: number,
  clip: Rect,
): void {
  const { tile, inks } = signs ?? { tile: textTile, inks: TEXT_INKS };
  tile(code).rows.forEach((cells, row) =>
    cells.forEach(({ character, foreground, background }, column) => {
      if (!contains(clip, x + column, y + row)) return;
      const paper = background ?? tile(beneath).rows[row][column].background ?? TEXT.black;
      surface.put(x + column, y + row, character, inks[foreground], inks[paper]);
    }),
  );
}
