/** Tile World's tile bitmaps, and the two layouts that are a plain grid. */
import type { ActorView } from '../rules/game.ts';
import { directionIndex } from '../rules/geometry.ts';
import { Tile, TILE_COUNT } from '../rules/tiles.ts';
import { colourAt, type Image } from './bmp.ts';

/** A part of a sheet. Sizes and places are in tiles. */
export interface Picture {
  readonly across: number;
  readonly down: number;
  /** Where its corner lies from its cell's. */
  readonly left: number;
  readonly top: number;
  readonly showsMovement?: boolean;
  /** In the sheet's pixels, from the picture's corner. `CLEAR` where what is beneath shows. */
  colourAt(x: number, y: number): number;
}

export const CLEAR = -1;

/** Asking twice for the same picture gives the same object. */
export interface TileSheet {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The still picture of a code, or the one at a Lynx tick. `overFloor` says that plain floor is beneath it. */
  tile(code: Tile, tick: number | undefined, overFloor: boolean): Picture;
  actor(actor: ActorView, pushing: boolean): Picture;
}

export const ONE_TILE = { across: 1, down: 1, left: 0, top: 0 } as const;

const ROWS = 16;
const SMALL_COLUMNS = 7;
const MASKED_COLUMNS = 13;
const MAGENTA = 0xff00ff;

const EFFECTS: Readonly<Partial<Record<Tile, Tile>>> = {
  [Tile.Splash]: Tile.DrownedChip,
  [Tile.Blast]: Tile.FirstSpare,
  [Tile.Explosion]: Tile.FirstSpare + 1,
};

export function checkTileSize(width: number, height: number): void {
  if (width % 4 === 0 && height % 4 === 0 && width > 0 && height > 0) return;
  throw new Error(`its tiles are ${width} x ${height}, and each side must be a multiple of 4`);
}

/** The small layout, or Microsoft's with masks. Throws the cause if the picture is neither. */
export function readGridSheet(image: Image): TileSheet {
  const isMasked = image.width % MASKED_COLUMNS === 0;
  if ((!isMasked && image.width % SMALL_COLUMNS !== 0) || image.height % ROWS !== 0) {
    throw new Error(`${image.width} x ${image.height} is the size of none of the three tile layouts`);
  }
  const [tileWidth, tileHeight] = [image.width / (isMasked ? MASKED_COLUMNS : SMALL_COLUMNS), image.height / ROWS];
  checkTileSize(tileWidth, tileHeight);
  const at = (code: number, x: number, y: number, shift = 0): number =>
    colourAt(image, (Math.floor(code / ROWS) + shift) * tileWidth + x, (code % ROWS) * tileHeight + y);
  const pictures = (read: (code: number, x: number, y: number) => number): Picture[] =>
    Array.from({ length: TILE_COUNT }, (_, code) => ({ ...ONE_TILE, colourAt: (x, y) => read(code, x, y) }));

  const solid = pictures(at);
  const cutOut = pictures((code, x, y) => {
    if (isMasked) return at(code, x, y, 6) === 0 ? CLEAR : at(code, x, y, 3);
    return at(code, x, y) === MAGENTA ? CLEAR : at(code, x, y);
  });
  const pictureOf = (code: Tile, overFloor: boolean): Picture =>
    (code < Tile.Bug || (isMasked && overFloor) ? solid : cutOut)[code];
  return {
    tileWidth,
    tileHeight,
    tile(code, _tick, overFloor) {
      const isBlueWall = code === Tile.FakeBlueWall || code === Tile.RealBlueWall;
      return pictureOf(isBlueWall ? code ^ 1 : code, overFloor);
    },
    actor: ({ kind, facing }) =>
      pictureOf(
        EFFECTS[kind as Tile] ?? (kind === Tile.Block ? Tile.CloneBlock : kind) + directionIndex(facing),
        false,
      ),
  };
}
