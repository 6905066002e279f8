import { Bitmap } from '../../../system/index.ts';
import { Shade, type Sprite, type TileSet } from '../art/tile-set.ts';
import { CELL_COUNT, column, MAP_SIDE, row } from '../rules/geometry.ts';
import { isDoor, Tile } from '../rules/tiles.ts';
import { drawSprite } from './sprites.ts';

export interface Layers {
  readonly upperAt: (cell: number) => Tile;
  readonly lower: Uint8Array;
}

/** A false blue wall casts a shadow like a real one, and a wall that looks like floor casts none. */
function isTall(code: Tile): boolean {
  return code === Tile.Wall || code === Tile.FakeBlueWall || code === Tile.RealBlueWall || isDoor(code);
}

function shadeAt(cell: number, { upperAt }: Layers): Shade {
  if (isTall(upperAt(cell))) return 0 as Shade;
  const [hasNorth, hasWest] = [row(cell) > 0, column(cell) > 0];
  return (
    (hasNorth && isTall(upperAt(cell - MAP_SIDE)) ? Shade.North : 0) |
    (hasWest && isTall(upperAt(cell - 1)) ? Shade.West : 0) |
    (hasNorth && hasWest && isTall(upperAt(cell - MAP_SIDE - 1)) ? Shade.NorthWest : 0)
  );
}

/** A picture of the whole map, in which a cell is painted again only when it is in sight and has changed. */
class Ground {
  readonly picture: Sprite;
  readonly #tiles: TileSet;
  readonly #bitmap: Bitmap;
  readonly #uppers = Array<Sprite | undefined>(CELL_COUNT).fill(undefined);
  readonly #lowers = Array<Sprite | undefined>(CELL_COUNT).fill(undefined);
  readonly #shades = new Uint8Array(CELL_COUNT);

  constructor(tiles: TileSet, { brushFor }: Bitmap) {
    const { width, height, pens } = (this.#bitmap = new Bitmap(
      MAP_SIDE * tiles.width,
      MAP_SIDE * tiles.height,
      brushFor,
    ));
    this.picture = { width, height, pens, left: 0, top: 0 };
    this.#tiles = tiles;
  }

  update(cell: number, layers: Layers, tickFor: (code: Tile) => number | undefined): void {
    const [tiles, top, bottom] = [this.#tiles, layers.upperAt(cell), layers.lower[cell]];
    const upper = tiles.tile(top, tickFor(top), bottom === Tile.Floor);
    const lower = upper.mask && tiles.tile(bottom, tickFor(bottom), true);
    const shade = tiles.shadow ? shadeAt(cell, layers) : 0;
    if (upper === this.#uppers[cell] && lower === this.#lowers[cell] && shade === this.#shades[cell]) return;
    [this.#uppers[cell], this.#lowers[cell], this.#shades[cell]] = [upper, lower, shade];
    const { width, height } = tiles;
    const area = { x: column(cell) * width, y: row(cell) * height, width, height };
    const shadow = shade ? tiles.shadow?.(shade) : undefined;
    for (const sprite of upper.mask ? [lower?.mask && tiles.tile(Tile.Floor), lower, shadow, upper] : [upper, shadow]) {
      if (sprite) drawSprite(this.#bitmap, sprite, area.x, area.y, area);
    }
  }
}

const grounds = new WeakMap<TileSet, Ground>();

export function groundOf(tiles: TileSet, screen: Bitmap): Ground {
  if (!grounds.has(tiles)) grounds.set(tiles, new Ground(tiles, screen));
  return grounds.get(tiles)!;
}
