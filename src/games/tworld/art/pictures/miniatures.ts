/** The whole map's tiles in two and four colours, where a few dots must stand for each. */
import {
  figureKind,
  forceDirection,
  isButton,
  isDoor,
  isFigure,
  isGround,
  isIce,
  isTool,
  Tile,
  walledSides,
} from '../../rules/tiles.ts';
import { directionFromIndex } from '../../rules/geometry.ts';
import type { TileCanvas } from '../drawing/canvas.ts';
import { BLUE, ICE, INK, RED, SOIL, STONE, WHITE, type Material } from '../drawing/materials.ts';
import { box, path, SIDE, WHOLE } from '../drawing/shapes.ts';
import { LOCKS } from './locks.ts';

/** Up to six rows of seven dots, each ended by a blank, so that an empty row is a blank alone. */
type Sign = readonly [material: Material, rows: string];

const MONSTER: Sign = [RED, '##...## .#####. .#.#.#. .#####. ##...##'];
const PLAYER: Sign = [WHITE, '..###.. ..###.. ####### ..###.. .##.##. .##.##.'];
const KEY = ' ###.... #.##### ###.#.#';
const BOOT: Sign = [WHITE, ' .##.... .##.... .#####. .#####.'];
const DOOR = '.#####. .#...#. .#...#. .##.##. .##.##. .#####.';
const BUTTON: Sign = [BLUE, '  ..###.. ..###..'];
const BLUE_WALL: Sign = [BLUE, '####### #...#.# #..#..# #.#...# #.....# #######'];

const SIGNS: Partial<Record<Tile, Sign>> = {
  [Tile.ComputerChip]: [WHITE, ' ..#.#.. .#####. .#####. ..#.#..'],
  [Tile.Water]: [BLUE, '.##.... #..#..# ....##. .##.... #..#..# ....##.'],
  [Tile.Fire]: [RED, '...#... ..##... ..###.# #.##### ####### .#####.'],
  [Tile.Block]: [RED, '######. #.##.#. ##..##. #.##.#. ######.'],
  [Tile.Exit]: [WHITE, '.#####. ##...## #..#..# #.###.# #..#..# #.###.#'],
  [Tile.FakeBlueWall]: BLUE_WALL,
  [Tile.RealBlueWall]: BLUE_WALL,
  [Tile.Thief]: [RED, '...#... ..###.. .#.#.#. ..###.. .#####.'],
  [Tile.Socket]: [WHITE, '##.#.## #.....# ..###.. ..###.. #.....# ##.#.##'],
  [Tile.ToggleClosed]: [BLUE, '####### #.#.#.# #.#.#.# #.#.#.# #.#.#.# #######'],
  [Tile.ToggleOpen]: [BLUE, '##...##     ##...##'],
  [Tile.Teleport]: [WHITE, '..###.. .#...#. .#.#.#. .#...#. ..###..'],
  [Tile.Bomb]: [RED, '....#.. ...#... ..###.. ..###.. ..###..'],
  [Tile.Trap]: [RED, '.#####. .#.#.#.  .#.#.#. .#####.'],
  [Tile.Gravel]: [WHITE, '#...#..  ..#...#  #...#..'],
  [Tile.PopUpWall]: [BLUE, ' .#####. .#...#. .#...#. .#####.'],
  [Tile.Hint]: [WHITE, '..###.. ....#.. ...#...  ...#...'],
  [Tile.CloneMachine]: [RED, '##.#.## #.....# ...#... ...#... #.....# ##.#.##'],
  [Tile.ForceRandom]: [BLUE, '...#...  .#.#.#.  ...#...'],
};

function signFor(code: Tile): Sign | undefined {
  if (isFigure(code)) {
    const kind = figureKind(code);
    return kind === Tile.Chip || kind === Tile.SwimmingChip ? PLAYER : (SIGNS[kind] ?? MONSTER);
  }
  if (isTool(code)) return code < Tile.Flippers ? [LOCKS[code - Tile.BlueKey].material, KEY] : BOOT;
  if (isDoor(code)) return [LOCKS[code - Tile.BlueDoor].material, DOOR];
  if (isButton(code)) return BUTTON;
  const isPlayersEnd = code >= Tile.DrownedChip && (code < Tile.FirstSpare || code > Tile.LastSpare);
  return isPlayersEnd ? PLAYER : SIGNS[code];
}

export function paintMiniature(canvas: TileCanvas, code: Tile): void {
  if (code === Tile.Wall || code === Tile.Unused) canvas.paint(WHOLE, STONE);
  else if (isIce(code)) canvas.paint(WHOLE, ICE);
  else if (code === Tile.Dirt) canvas.paint(WHOLE, SOIL);
  else if (isGround(code) || figureKind(code) === Tile.Block) canvas.ink(WHOLE);
  for (let side = 0; side < 4; side++) {
    canvas.within({ turn: -side / 4 }, () => {
      const direction = directionFromIndex(side);
      if (walledSides(code) & direction) canvas.paint(box(0, 0, SIDE, 8), isIce(code) ? INK : BLUE);
      if (forceDirection(code) === direction) canvas.paint(path('M24 8 42 36 6 36'), BLUE);
    });
  }
  const sign = signFor(code);
  sign?.[1].split(' ').forEach((dots, row) => {
    for (let column = 0; column < dots.length; column++) {
      if (dots[column] === '#') canvas.paint(box((column * SIDE) / 7, row * 8, SIDE / 7, 8), sign[0]);
    }
  });
}
