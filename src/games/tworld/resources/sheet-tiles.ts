/** The player's own tiles, resized to a mode's pixels and reduced to its colours. */
import { channels, dither, type Rgb } from '../../../system/index.ts';
import type { Sprite, TileSet } from '../art/tile-set.ts';
import { CLEAR, type Picture, type TileSheet } from './tile-sheet.ts';

/** The pen for a colour at a place. */
type Reducer = (colour: readonly number[], x: number, y: number) => number;

/** How much each gun counts toward how different two colours look. */
const WEIGHTS = [3, 4, 2];

/** `pens` are the pixel values that may be used, each with its colour. */
export function sheetTiles(sheet: TileSheet, pens: ReadonlyMap<number, Rgb>, width: number, height: number): TileSet {
  const reduce = reducerFor(pens);
  const sprites = new Map<Picture, Sprite>();
  const spriteOf = (picture: Picture): Sprite => {
    if (!sprites.has(picture)) sprites.set(picture, resized(picture, sheet, width, height, reduce));
    return sprites.get(picture)!;
  };
  return {
    width,
    height,
    tile: (code, tick, overFloor = false) => spriteOf(sheet.tile(code, tick, overFloor)),
    actor: (actor, pushing) => spriteOf(sheet.actor(actor, pushing)),
  };
}

/** Each pixel is the mean of those that it covers, and is clear if most of them are. */
function resized(picture: Picture, sheet: TileSheet, tileWidth: number, tileHeight: number, reduce: Reducer): Sprite {
  const [width, height] = [picture.across * tileWidth, picture.down * tileHeight];
  const [pens, mask] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  const covered = (at: number, scale: number): [number, number] => {
    const first = Math.floor(at * scale);
    return [first, Math.max(Math.floor((at + 1) * scale), first + 1)];
  };
  for (let y = 0; y < height; y++) {
    const [top, bottom] = covered(y, sheet.tileHeight / tileHeight);
    for (let x = 0; x < width; x++) {
      const [left, right] = covered(x, sheet.tileWidth / tileWidth);
      let [red, green, blue, count] = [0, 0, 0, 0];
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const colour = picture.colourAt(column, row);
          if (colour === CLEAR) continue;
          red += colour >> 16;
          green += (colour >> 8) & 0xff;
          blue += colour & 0xff;
          count++;
        }
      }
      if (2 * count < (bottom - top) * (right - left)) continue;
      mask[y * width + x] = 1;
      pens[y * width + x] = reduce([red / count, green / count, blue / count], x, y);
    }
  }
  const [left, top, { showsMovement }] = [picture.left * tileWidth, picture.top * tileHeight, picture];
  return { width, height, left, top, pens, mask: mask.includes(0) ? mask : undefined, showsMovement };
}

/** With few pens, a colour is a dither of the two whose mixture comes nearest to it. */
function reducerFor(pens: ReadonlyMap<number, Rgb>): Reducer {
  const palette = Array.from(pens, ([pen, colour]) => ({ pen, guns: channels(colour) }));
  const dot = (one: (gun: number) => number, other = one): number =>
    WEIGHTS[0] * one(0) * other(0) + WEIGHTS[1] * one(1) * other(1) + WEIGHTS[2] * one(2) * other(2);
  // Two far colours make a harsh dither, which is worth bearing only when there is nothing else.
  const harshness = palette.length > 4 ? 0.25 : 0.05;

  function mixtureFor(colour: readonly number[]): { first: number; second: number; share: number } {
    const distances = palette.map(({ guns }) => dot((gun) => colour[gun] - guns[gun]));
    const near = palette[distances.indexOf(Math.min(...distances))];
    let best = { first: near.pen, second: near.pen, share: 0, error: Math.min(...distances) };
    for (const far of palette.length <= 16 ? palette : []) {
      const span = (gun: number): number => far.guns[gun] - near.guns[gun];
      const share = Math.min(Math.max(dot((gun) => colour[gun] - near.guns[gun], span) / (dot(span) || 1), 0), 1);
      const miss = dot((gun) => colour[gun] - near.guns[gun] - share * span(gun));
      const error = miss + harshness * share * (1 - share) * dot(span);
      if (error < best.error) best = { first: near.pen, second: far.pen, share, error };
    }
    return best;
  }

  const mixtures = new Map<number, ReturnType<typeof mixtureFor>>();
  return (colour, x, y) => {
    const key = ((colour[0] >> 2) << 12) | ((colour[1] >> 2) << 6) | (colour[2] >> 2);
    if (!mixtures.has(key)) mixtures.set(key, mixtureFor(colour));
    const { first, second, share } = mixtures.get(key)!;
    return dither(share)[y & 7] & (0x80 >> (x & 7)) ? second : first;
  };
}
