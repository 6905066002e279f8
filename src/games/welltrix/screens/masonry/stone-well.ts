/** The well as dressed stone, with the moon shining into it from the top left. */
import type { Rect } from '../../../../system/index.ts';
import { SIDE, WALL_DEPTH } from '../../rules/well.ts';
import { FLOOR, perspectiveOf, type Cell, type Size } from '../perspective.ts';
import { isOnChevron, type PlacePainter } from '../well.ts';
import { scatter, type Canvas } from './canvas.ts';
import { TOP_TONE } from './palette.ts';
import { CLEAR, MOSS, slicesOf, STONE_LENGTH, STONE_ROWS, STONES, TILE_SIZE, TILES, type Tile } from './tiles.ts';

/** The tone of each wall at the rim, and the share of it that is left at the floor. */
const WALL_TONES = [100, 146, 152, 116];
const DEEPEST_LIGHT = 0.5;
/** The top and left walls throw a shadow on the others, which takes this share of their lanes at the floor. */
const SHADOW_REACH = 0.7;
const SHADOW_LIGHT = 0.68;
const PENUMBRA = 0.07;
/** Moss grows only below this depth. */
const MOSS_DEPTH = 4;
/** How much lighter a falling piece makes what lies in its path. */
const PATH_GLOW = 22;
/** The tone of the kerb that outlines the floor. */
const KERB_TONE = 186;
const [CHEVRON_TONE, SOOT_TONE] = [246, 44];

export function stoneWell(canvas: Canvas, floor: Size): PlacePainter {
  const cellOf = perspectiveOf(canvas, floor);
  return (place, ground, look) => {
    const cell = cellOf(place);
    const glow = look === 'path' || look === 'landing' ? PATH_GLOW : 0;
    if (look === 'flash') return paintGlints(canvas, cell);
    if (cell.wall === FLOOR && (!look || glow)) paintTile(canvas, cell, TILES.floor, glow + floorLight(canvas, cell));
    else if (!look || glow) paintStone(canvas, cell, ground === 'locked', glow);
    if (look && look !== 'path') paintTile(canvas, cell, TILES[look]);
  };
}

/** The moonlight just reaches the bottom right of the floor. */
function floorLight({ palette }: Canvas, { lane, depth }: Cell): number {
  return palette.kit.isRich ? lane + depth - 12 + 6 * ((lane + depth) % 2) : 0;
}

/** A piece's square that is not in the well. */
export function paintSquare(canvas: Canvas, { x, y, width, height }: Rect): void {
  const strips = Array.from({ length: height }, (_, line) => ({ x, y: y + line, length: width }));
  paintTile(canvas, { strips, isUpright: false }, TILES.moving);
}

function paintTile(canvas: Canvas, cell: Pick<Cell, 'strips' | 'isUpright'>, tile: Tile, light = 0): void {
  const { strips, isUpright } = cell;
  const shades = canvas.palette.solids[tile.material];
  const rows = slicesOf(strips.length, canvas.down);
  const [alongStep, rowStep] = isUpright ? [TILE_SIZE, 1] : [1, TILE_SIZE];
  strips.forEach(({ x, y, length }, row) => {
    const along = slicesOf(length, canvas.down);
    for (let at = 0; at < length; at++) {
      const tone = tile.tones[along[at] * alongStep + rows[row] * rowStep];
      if (tone !== CLEAR) canvas.dot(isUpright ? x : x + at, isUpright ? y + at : y, shades, tone + light);
    }
  });
}

/** Diamonds in the pens that cycle, which makes them ripple outward. */
function paintGlints(canvas: Canvas, { strips }: Cell): void {
  const { glint, kit } = canvas.palette;
  strips.forEach(({ x, y, length }, row) => {
    for (let at = 0; at < length; at++) {
      const fromMiddle = Math.abs((at + 0.5) / length - 0.5) + Math.abs((row + 0.5) / strips.length - 0.5);
      canvas.pen(x + at, y, glint + (Math.floor(1.5 * kit.glints.length * fromMiddle) % kit.glints.length));
    }
  });
}

function paintStone(canvas: Canvas, cell: Cell, isLocked: boolean, glow: number): void {
  const { wall, lane, depth, isUpright, strips } = cell;
  const { shades, solids, kit } = canvas.palette;
  const { grain, isRich } = kit;
  const chance = scatter(wall * SIDE + lane, depth);
  const marks = STONES[chance % (depth > MOSS_DEPTH && isRich && !isLocked ? STONES.length : STONES.length - 1)];
  const own = 0.7 * grain * ((chance >> 3) - 16) + glow;
  const isSmooth = kit.fineness > 1;
  const isInMoonlight = wall === 1 || wall === 2;
  const [rows, material] = [strips.length, isLocked ? 'fire' : 'stone'] as const;
  const [stone, mortar] = [shades[material], isRich ? 0.25 : 0];
  strips.forEach(({ x, y, length }, row) => {
    const fromRim = isInMoonlight ? rows - 1 - row : row;
    const deep = (depth + (fromRim + 0.5) / rows) / WALL_DEPTH;
    if (depth === WALL_DEPTH - 1 && fromRim === rows - 1) {
      const kerb = { x, y, width: isUpright ? 1 : length, height: isUpright ? length : 1 };
      return canvas.fill(kerb, solids[material], isLocked ? TOP_TONE : KERB_TONE);
    }
    const fall = 1 - (1 - DEEPEST_LIGHT) * (isSmooth ? deep : (depth + 0.5) / WALL_DEPTH);
    const marksFrom = STONE_LENGTH * Math.floor((row * STONE_ROWS) / rows);
    const isJoint = row === rows - 1 && rows > 2;
    const isBevel = row === 0 && rows > 3;
    for (let at = 0; at < length; at++) {
      const along = (lane + (at + 0.5) / length) / SIDE;
      let tone = WALL_TONES[wall] * fall;
      if (isLocked)
        tone = (isOnChevron(along * SIDE, deep * WALL_DEPTH) ? CHEVRON_TONE : SOOT_TONE) * (0.7 + 0.3 * fall);
      else if (isInMoonlight) tone *= moonlight(along - SHADOW_REACH * deep, isSmooth);
      const mark = marks[marksFrom + (((at * STONE_LENGTH) / length) | 0)];
      if (isJoint || at === length - 1) canvas.dot(x, y, stone, mortar * tone);
      else if (isBevel || at === 0) canvas.dot(x, y, stone, 1.22 * tone + own);
      else if (mark === MOSS) canvas.dot(x, y, shades.moss, 0.8 * tone + 20);
      else canvas.dot(x, y, stone, tone + own + mark * grain + (isSmooth ? (scatter(x, y) >> 5) - 4 : 0));
      if (isUpright) y++;
      else x++;
    }
  });
}

/** The share of the light that reaches a point which is `beyond` the shadow's edge, by a share of the wall's width. */
function moonlight(beyond: number, isSoft: boolean): number {
  if (beyond >= (isSoft ? PENUMBRA : 0)) return 1;
  return beyond <= 0 ? SHADOW_LIGHT : SHADOW_LIGHT + ((1 - SHADOW_LIGHT) * beyond) / PENUMBRA;
}
