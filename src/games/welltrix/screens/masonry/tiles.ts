/** The pictures of squares and stones. Each is lit from the top left. */
import type { Look } from '../well.ts';
import type { Material } from './kits.ts';

export const TILE_SIZE = 12;
/** This many lines and columns at each side keep their size when a tile is stretched. */
const TILE_BORDER = 3;
/** What lies under a tile shows through this tone. */
export const CLEAR = -1;

export interface Tile {
  readonly material: Material;
  readonly tones: Int16Array;
}

/** A hex digit is a tone, and a full stop is clear. */
function tile(material: Material, picture: string): Tile {
  const tones = Int16Array.from(picture.match(/\S/g)!, (digit) => (digit === '.' ? CLEAR : 17 * parseInt(digit, 16)));
  return { material, tones };
}

export const TILES = {
  moving: tile(
    'gold',
    `ffeeeeeeeec0
     fdddddddcc90
     edffdcccbb80
     edfdccccbb80
     eddccccbbb80
     edccccbbbb80
     edcccbbbbb80
     edccbbbbbc80
     ecbbbbbbcd80
     ecbbbbbcdd80
     c98888888860
     000000000000`,
  ),
  pivot: tile(
    'gold',
    `ffeeeeeeeec0
     fdddddddcc90
     edffdcccbb80
     edfdccccbb80
     eddc1111bb80
     edcc1111bb80
     edcc1111bb80
     edcc1111bc80
     ecbbbbbbcd80
     ecbbbbbcdd80
     c98888888860
     000000000000`,
  ),
  settled: tile(
    'gold',
    `eddddcccca80
     d99999888750
     d95555556840
     d957778ab840
     c957788ab840
     c9578889b740
     c8588899b740
     c8589999b740
     c86bbbbbb740
     a78877777640
     854444444430
     000000000000`,
  ),
  trapped: tile(
    'gold',
    `edddddddddb0
     dbbbbbbbba70
     dbaaaaaaaa70
     dbaaaaaaaa70
     dbaaaaaaaa70
     dbaaaaaaaa70
     dbaaaaaaaa70
     dbaaaaaaaa70
     dbaaaaaaaa70
     daaaaaaaa970
     b77777777750
     000000000000`,
  ),
  fragment: tile(
    'stone',
    `ffffffffffd0
     feeeeeeeedb0
     fefffeeddda0
     feffeeddfda0
     fefeeddfdda0
     feeeddfddda0
     feeddfddcda0
     feddfddccda0
     feddddcccda0
     fddddddddda0
     dbaaaaaaaa90
     000000000000`,
  ),
  landing: tile(
    'gold',
    `ddddddddddd.
     d.........b.
     d.........b.
     d.........b.
     d...ddb...b.
     d...dcb...b.
     d...bbb...b.
     d.........b.
     d.........b.
     d.........b.
     dbbbbbbbbbb.
     ............`,
  ),
  trapping: tile(
    'fire',
    `fffffffffff0
     feeeeeeeeef0
     fedddddddef0
     fedddddddef0
     feddcccddef0
     feddcccddef0
     feddcccddef0
     fedddddddef0
     fedddddddef0
     feeeeeeeeef0
     fffffffffff0
     000000000000`,
  ),
  floor: tile(
    'stone',
    `444444443330
     422222222220
     422222122220
     422322222220
     422222222220
     422222222220
     422222223220
     322222222220
     322222122220
     322222222220
     322222222210
     000000000000`,
  ),
} satisfies Partial<Record<Look | 'floor', Tile>>;

const slices = new Map<number, Uint8Array>();

/** The line or column of a tile to show at each dot of a side that is `length` dots long, at `zoom` dots to its one. */
export function slicesOf(length: number, zoom: number): Uint8Array {
  const key = zoom * 1000 + length;
  if (!slices.has(key))
    slices.set(
      key,
      Uint8Array.from({ length }, (_, at) => sliceOf(at, length, zoom)),
    );
  return slices.get(key)!;
}

function sliceOf(at: number, length: number, zoom: number): number {
  const border = Math.max(Math.min(TILE_BORDER, Math.floor(length / zoom / 3)), 1);
  const [fromStart, fromEnd] = [Math.floor(at / zoom), Math.floor((length - 1 - at) / zoom)];
  if (fromStart < border) return fromStart;
  if (fromEnd < border) return TILE_SIZE - 1 - fromEnd;
  const share = (at + 0.5 - border * zoom) / (length - 2 * border * zoom);
  return TILE_BORDER + Math.floor(share * (TILE_SIZE - 2 * TILE_BORDER));
}

export const [STONE_LENGTH, STONE_ROWS] = [24, 5];
/** Stands for moss among a stone's marks. */
export const MOSS = 100;

const MARKS: Readonly<Record<string, number>> = { '#': -44, '-': -16, '.': 0, '+': 14, '*': 30, m: MOSS };

/** The faces of the walls' stones: how much lighter or darker each dot is. The last one is mossy. */
export const STONES: readonly Int8Array[] = [
  `++.+.....+.........-....
   +....-........+.........
   ..........-.........-..-
   ...+...........-.......-
   .......-..--......--.---`,
  `+++...+.....#*..........
   +...........#*....-.....
   ....-......#*..........-
   ..........#*....+......-
   ..-.....--#......-...---`,
  `.+++.+......+......+..##
   +......--*.............#
   .......**.......-.......
   ..-...............--*..-
   ......-....--......*..--`,
  `++..++....+......+......
   ...........--...........
   +...+.....-..--.....+...
   ......--.......-........
   ##*....-..-........--.--`,
  `+.+.....+++.............
   ....-.........+...#*....
   .........-.........#*..-
   .+..................##*.
   ....--.......--..-....#-`,
  `++....+........+........
   +........+..........-...
   .....-..........+.......
   ............-..........-
   ..-...-...-....--...----`,
  `+.+.mm....+......+......
   ...mmmm.m....-..........
   .-...m...........-.....-
   ...........+......m....-
   ...--....-......mmmm.---`,
].map((picture) => Int8Array.from(picture.match(/\S/g)!, (mark) => MARKS[mark]));
