import { Shade, SHADOW, type Sprite, type TileSet } from './tile-set.ts';

/** The shadows that walls cast on a tile of a size. `shaded` has the pen that each pen becomes. */
export function wallShadows(width: number, height: number, shaded: Uint8Array): TileSet['shadow'] {
  const [across, down] = [Math.round(width / 6), Math.round(height / 7)];
  const known: Sprite[] = [];
  function cast(walls: Shade): Sprite {
    const mask = new Uint8Array(width * height);
    const hasCorner = (walls & Shade.NorthWest) !== 0;
    for (let y = 0; y < height; y++) {
      // Where a wall begins, its shadow starts on a slant.
      const row = mask.subarray(y * width, (y + 1) * width);
      if (walls & Shade.North && y < down) row.fill(SHADOW, hasCorner ? 0 : y + 1);
      if (walls & Shade.West) row.fill(SHADOW, 0, hasCorner ? across : Math.min(y + 1, across));
      if (hasCorner && y < down) row.fill(SHADOW, 0, across);
    }
    return { width, height, left: 0, top: 0, pens: mask, mask, shaded };
  }
  return (walls) => (known[walls] ??= cast(walls));
}
