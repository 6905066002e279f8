/** The credits and the ending in motion. Each is a still page, joined to a picture of tiles that scrolls with it. */
import { Bitmap, type PixelSurface } from '../../../system/index.ts';
import type { TileSet } from '../art/tile-set.ts';
import { Tile } from '../rules/tiles.ts';
import type { Canvas } from './canvas.ts';
import { HORIZONS, STATUS_ROW, VIEW_SIDE, viewportOf } from './layout.ts';
import type { Skin } from './skin.ts';
import { drawSprite } from './sprites.ts';

/** The pixels that one plane of an EGA or a VGA holds. A larger picture could not scroll by the registers. */
const PLANE_PIXELS = 8 * 0x10000;

/** How long each takes to move by one screen, and how long it first stands still. */
const CREDITS = { screenMs: 3200, restMs: 500 };
const ENDING = { screenMs: 5330, restMs: 3000 };

/** The letters of the two pictures. Each creature faces east, but for Chip's `@`. */
const LEGEND: Readonly<Partial<Record<string, Tile>>> = {
  '.': Tile.Floor,
  '#': Tile.Wall,
  '~': Tile.Water,
  '&': Tile.Fire,
  '-': Tile.Ice,
  v: Tile.ForceSouth,
  $: Tile.ComputerChip,
  O: Tile.Block,
  E: Tile.Exit,
  '=': Tile.Socket,
  '*': Tile.Bomb,
  T: Tile.Teleport,
  r: Tile.RedKey,
  y: Tile.YellowKey,
  g: Tile.GreenKey,
  R: Tile.RedDoor,
  Y: Tile.YellowDoor,
  G: Tile.GreenDoor,
  f: Tile.Flippers,
  h: Tile.FireBoots,
  s: Tile.Skates,
  '@': Tile.Chip + 2,
  C: Tile.Chip + 3,
  1: Tile.Bug + 3,
  2: Tile.Fireball + 3,
  3: Tile.Ball + 3,
  4: Tile.Tank + 3,
  5: Tile.Glider + 3,
  6: Tile.Teeth + 3,
  7: Tile.Walker + 3,
  8: Tile.Blob + 3,
  9: Tile.Paramecium + 3,
};

/** Seen from above. A screen with less memory starts further down it. */
const DUNGEON = [
  '~~~~##....##&&&',
  '~f~~#$.@..$#&h&',
  '~~~~#......#&&&',
  '~~5~###R####&2&',
  '####.1....r####',
  '$-s-Y..O...G.*$',
  '----#.6..y.#4..',
  '#####vv#vv####T',
  '.9..#vv#vv#..3.',
  '.g$...7..8...$.',
  '######===######',
  '~~~~#$...$#&&&&',
  '~~~~#..E..#&&&&',
  '###############',
];

/** Seen from the side, and standing on the causeway. A screen with less memory shows only the right of it. */
const PROCESSION = [
  '            5               ',
  ' O      2          5     g  ',
  ' OO        #$#           O  ',
  'OOO 9 1 3  #R#  4 8 7 6  O C',
];

const pictures = new WeakMap<Skin, Partial<Record<string, Bitmap>>>();

/** A picture that is kept for as long as the tiles that it is painted with. */
function pictureFor({ skin }: Canvas, name: string, paint: () => Bitmap): Bitmap {
  const known = pictures.get(skin) ?? {};
  pictures.set(skin, known);
  return (known[name] ??= paint());
}

function mapTiles(canvas: Canvas, surface: PixelSurface): TileSet {
  const { width, height } = viewportOf(surface, canvas.look, VIEW_SIDE);
  return canvas.tiles(surface, width / VIEW_SIDE, height / VIEW_SIDE);
}

/** Draws lines of letters so that they end at (right, bottom), each on the tile `beneath`, if any. */
function paintTiles(
  target: Bitmap,
  tiles: TileSet,
  lines: readonly string[],
  right: number,
  bottom: number,
  beneath?: Tile,
): void {
  lines.forEach((line, row) => {
    const y = bottom - (lines.length - row) * tiles.height;
    Array.from(line, (letter) => LEGEND[letter]).forEach((code, column) => {
      const x = right - (line.length - column) * tiles.width;
      if (code === undefined || x <= -tiles.width || y <= -tiles.height) return;
      for (const layer of [beneath ?? code, code]) drawSprite(target, tiles.tile(layer), x, y, target.whole);
    });
  });
}

/** The page that has been drawn comes up from under a dungeon, and stays. The status line keeps its place. */
export function scrollCredits(canvas: Canvas, surface: PixelSurface, elapsedMs: number): void {
  const { width, height } = surface;
  const lines = surface.cells({ x: 0, y: 0, width: 0, height: STATUS_ROW }).height;
  const tiles = mapTiles(canvas, surface);
  const lead = Math.min(DUNGEON.length * tiles.height, Math.floor(PLANE_PIXELS / width) - height);
  const y = Math.floor((Math.max(elapsedMs - CREDITS.restMs, 0) * height) / CREDITS.screenMs);
  if (y >= lead) return;
  const picture = pictureFor(canvas, 'credits', () => {
    const bitmap = new Bitmap(width, lead + lines, surface.brushFor);
    const right = 2 * Math.ceil((width + DUNGEON[0].length * tiles.width) / 4);
    paintTiles(bitmap, tiles, DUNGEON, right, lead, Tile.Floor);
    return bitmap;
  });
  picture.copy(surface, 0, lead);
  surface.scroll(picture, 0, y, lines);
}

/** The view leaves the page that has been drawn, looks back along the road, and returns, again and again. */
export function scrollEnding(canvas: Canvas, surface: PixelSurface, elapsedMs: number): void {
  const { width, height } = surface;
  const lead = Math.min(2 * width, 32 * Math.floor(PLANE_PIXELS / height / 32) - width);
  const oneWayMs = (ENDING.screenMs * lead) / width;
  const movingMs = (elapsedMs % (ENDING.restMs + 2 * oneWayMs)) - ENDING.restMs;
  if (movingMs <= 0) return;
  const tiles = mapTiles(canvas, surface);
  const picture = pictureFor(canvas, 'ending', () => {
    const road = new Bitmap(lead, height, surface.brushFor);
    const horizon = surface.cells({ x: 0, y: HORIZONS.ending, width: 0, height: 0 }).y;
    road.fill(road.whole, canvas.inks.paper);
    if (canvas.look.decor) canvas.look.decor.landscape(road, width);
    else
      paintTiles(
        road,
        tiles,
        ['#', '~'].map((letter) => letter.repeat(PROCESSION[0].length)),
        lead,
        horizon + 2 * tiles.height,
      );
    paintTiles(road, tiles, PROCESSION, lead, horizon);
    const bitmap = new Bitmap(lead + width, height, surface.brushFor);
    bitmap.copy(road, 0, 0);
    return bitmap;
  });
  picture.copy(surface, lead, 0);
  // EGA and VGA can pan only the whole screen, so the status line goes too, and cannot be clicked meanwhile.
  surface.scroll(picture, Math.round(lead * Math.abs(1 - movingMs / oneWayMs)), 0);
  surface.hotspots.clear();
  canvas.hotspot({ kind: 'screen' });
}
