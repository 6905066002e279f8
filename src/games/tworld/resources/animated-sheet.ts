/** Tile World's large layout: 75 entries of any number of frames, marked off along guide lines. */
import { Direction, directionIndex } from '../rules/geometry.ts';
import { figureFacing, figureKind, isFigure, Tile } from '../rules/tiles.ts';
import { colourAt, type Image } from './bmp.ts';
import { checkTileSize, CLEAR, ONE_TILE, type Picture, type TileSheet } from './tile-sheet.ts';

const codes = (hex: string): Tile[] => hex.split(' ').map((code) => parseInt(code, 16));

const GROUNDS = codes(
  '00 12 14 0d 13 32 0c 1c 1d 1b 1a 2d 0b 03 04 2a 2b 21 2f 28 23 24 27 29 01 06 07 08 09 30 1f 26 25 2e 31 17 16 19 18 22 15 02',
);
const TOOLS = codes('65 64 67 66 6a 6b 69 68');
const STILLS = codes('3a 3b 34 35 39 33 3c 3d 3e 3f');
/** Not a code of the map: it stands for Chip as he pushes. */
const PUSHING = 0xff;
const CREATURES = codes('6c ff 0a 4c 48 50 44 40 60 54 5c 58');
const EFFECTS = [Tile.Splash, Tile.Blast, Tile.Explosion];
const ORDER = [...GROUNDS, ...TOOLS, ...STILLS, ...CREATURES, ...EFFECTS];

const MOST_FRAMES = 16;
const EFFECT_TICKS = 12;

/** In pixels, and then its size in tiles. */
interface Entry {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
}

/** For each shape of a creature's entry: its frames a facing, and the tile at which each facing's first one is. */
const CREATURE_SHAPES: Readonly<Partial<Record<string, readonly [frames: number, starts: string]>>> = {
  '1x1': [1, '0,0 0,0 0,0 0,0'],
  '2x1': [1, '0,0 1,0 0,0 1,0'],
  '1x2': [1, '0,0 0,1 0,0 0,1'],
  '4x1': [1, '0,0 1,0 2,0 3,0'],
  '2x2': [1, '0,0 1,0 0,1 1,1'],
  '8x2': [4, '0,0 4,0 0,1 4,1'],
  '16x2': [4, '0,0 8,0 4,0 8,1'],
};

/** A frame that covers the creature's cell and the one behind it, by facing. */
const OVERSIZED = [{ down: 2 }, { across: 2 }, { down: 2, top: -1 }, { across: 2, left: -1 }].map((size) => ({
  ...ONE_TILE,
  ...size,
  showsMovement: true,
}));

/** Throws the cause if the picture is not such a sheet. */
export function readAnimatedSheet(image: Image): TileSheet {
  const key = colourAt(image, 1, 0);
  const { tileWidth, tileHeight, entries } = findEntries(image, (x, y) => colourAt(image, x, y) !== key);
  const floor = entries[0];

  /** Each code's frames from the left, for each facing if it has any. */
  const frames = new Map<number, Picture[][]>();
  ORDER.forEach((code, place) => {
    const entry = entries[place];
    const showsFloor = GROUNDS.includes(code) || STILLS.includes(code);
    const strip = (count: number, size: Omit<Picture, 'colourAt'>, column = 0, row = 0): Picture[] =>
      Array.from({ length: count }, (_, frame) => {
        const [left, top] = [entry.x + (column + frame * size.across) * tileWidth, entry.y + row * tileHeight];
        const beneath = (x: number, y: number): number =>
          showsFloor ? colourAt(image, floor.x + x, floor.y + y) : CLEAR;
        return {
          ...size,
          colourAt(x, y) {
            const colour = colourAt(image, left + x, top + y);
            return colour === key ? beneath(x, y) : colour;
          },
        };
      });

    const { across, down } = entry;
    const shape = CREATURE_SHAPES[`${across}x${down}`];
    if (CREATURES.includes(code) && shape) {
      const starts = shape[1].split(' ').map((start) => start.split(',').map(Number));
      const facings = starts.map(([x, y], facing) =>
        strip(shape[0], across === 16 ? OVERSIZED[facing] : ONE_TILE, x, y),
      );
      frames.set(code, facings);
    } else if (EFFECTS.includes(code) && down === 3 && across % 3 === 0 && across <= 3 * MOST_FRAMES) {
      frames.set(code, [strip(across / 3, { across: 3, down: 3, left: -1, top: -1 })]);
    } else if (!CREATURES.includes(code) && down === 1 && across <= MOST_FRAMES) {
      frames.set(code, [strip(across, ONE_TILE)]);
    } else {
      throw new Error(`entry ${place + 1} is ${across} x ${down} tiles, which is no shape for it`);
    }
  });

  const creature = (kind: number, facing: Direction, distance: number): Picture => {
    const walk = (frames.get(kind) ?? frames.get(Tile.Chip)!)[directionIndex(facing)];
    return walk[Math.max(walk.length - 1 - (Math.max(distance, 0) >> 1), 0)];
  };
  return {
    tileWidth,
    tileHeight,
    tile(code, tick) {
      if (code === Tile.Block) return creature(code, Direction.North, 0);
      if (isFigure(code) && !STILLS.includes(code)) return creature(figureKind(code), figureFacing(code), 0);
      const [all] = frames.get(code === Tile.FakeBlueWall ? Tile.RealBlueWall : code) ?? frames.get(Tile.Floor)!;
      const frame = tick === undefined ? 0 : (tick + 1) % all.length;
      return all[TOOLS.includes(code) ? all.length - 1 - frame : frame];
    },
    actor({ kind, facing, distance, frame }, pushing) {
      if (!EFFECTS.includes(kind)) return creature(pushing ? PUSHING : kind, facing, distance);
      const [all] = frames.get(kind)!;
      return all[all.length - 1 - Math.floor((Math.max(frame, 0) * Math.min(all.length, EFFECT_TICKS)) / EFFECT_TICKS)];
    },
  };
}

function findEntries(
  { width, height }: Image,
  isMark: (x: number, y: number) => boolean,
): { tileWidth: number; tileHeight: number; entries: Entry[] } {
  let [tileWidth, tileHeight] = [1, 0];
  while (tileWidth < width && !isMark(tileWidth, 0)) tileWidth++;
  while (tileHeight + 1 < height && !isMark(0, tileHeight + 1)) tileHeight++;
  if (tileWidth >= width || tileHeight + 1 >= height) throw new Error('its width is odd, but it has no guide marks');
  checkTileSize(tileWidth, tileHeight);

  const entries: Entry[] = [];
  for (let guide = 0, down = 1; guide + 1 + down * tileHeight < height && entries.length < ORDER.length; down++) {
    if (!isMark(0, guide + 1 + down * tileHeight)) continue;
    for (let x = tileWidth, start = 0; x < width; x += tileWidth) {
      if (!isMark(x, guide)) continue;
      entries.push({ x: start + 1, y: guide + 1, across: (x - start) / tileWidth, down });
      start = x;
    }
    [guide, down] = [guide + 1 + down * tileHeight, 0];
  }
  if (entries.length < ORDER.length) throw new Error(`it has ${entries.length} of the ${ORDER.length} entries`);
  return { tileWidth, tileHeight, entries };
}
