import { LIT, type PixelSurface } from '../../../system/index.ts';
import { MAP_SIDE } from '../rules/geometry.ts';
import { figureTile, FIXED_FORCE_FLOORS, Tile } from '../rules/tiles.ts';
import { TileCanvas } from './drawing/canvas.ts';
import { paintTile } from './pictures/index.ts';
import { paintMiniature } from './pictures/miniatures.ts';
import type { Sprite, TileSet } from './tile-set.ts';

const CODE_COUNT = Tile.Explosion + 1;
const LOOP_FRAMES = 8;
const STEP_FRAMES = 4;
const EFFECT_FRAMES = 12;
/** The cache's room for each tile code's frames. The player's pushing frames follow his walking ones. */
const SLOTS = EFFECT_FRAMES;

/** How many ticks each frame of a tile's loop lasts, or 0 if it is still. */
const FRAME_TICKS = new Uint8Array(CODE_COUNT);
for (const code of FIXED_FORCE_FLOORS) FRAME_TICKS[code] = 1;
for (const code of [Tile.Fire, Tile.Teleport, Tile.Exit, Tile.Bomb, Tile.ForceRandom]) FRAME_TICKS[code] = 2;
FRAME_TICKS[Tile.Water] = 4;

const FLOWING = [Tile.Water, Tile.Fire, Tile.ForceRandom, ...FIXED_FORCE_FLOORS];

/** Our own tiles, of a size in a surface's pixels. Each picture is drawn when it is first asked for. */
export function drawnTiles(surface: PixelSurface, width: number, height: number): TileSet {
  const litPen = surface.brushFor({ pen: 0, text: 0, mono: LIT }).dot;
  // At the whole map's size, a drawing in so few colours would be a smudge.
  const needsSigns = surface.depth <= 4 && width * MAP_SIDE <= surface.width;
  const sprites = Array<Sprite | undefined>(CODE_COUNT * SLOTS).fill(undefined);
  const canvas = new TileCanvas(width, height, surface.depth === 32 ? 16 : surface.depth);

  function draw(code: Tile, phase: number, pushing: boolean): Sprite {
    if (needsSigns && code < Tile.Splash) paintMiniature(canvas, code);
    else paintTile(canvas, code, phase, pushing);
    return canvas.sprite(litPen);
  }

  function sprite(code: Tile, frame: number, frames: number, pushing = false): Sprite {
    return (sprites[code * SLOTS + frame + (pushing ? STEP_FRAMES : 0)] ??= draw(code, frame / frames, pushing));
  }

  return {
    width,
    height,
    // Four pens have no room for a cycle. Sixteen have room for one, and it is blue.
    redrawn: surface.depth <= 4 ? FLOWING : surface.depth < 256 ? [Tile.Fire] : [],
    tile(code, tick = 0) {
      // In colour, the cycle alone moves water.
      const ticks = code === Tile.Water && surface.depth > 4 ? 0 : FRAME_TICKS[code];
      return sprite(code, ticks ? Math.floor(tick / ticks) & (LOOP_FRAMES - 1) : 0, LOOP_FRAMES);
    },
    actor({ kind, facing, distance, frame }, pushing) {
      if (kind === Tile.Block) return sprite(kind, 0, 1);
      if (kind >= Tile.Splash) return sprite(kind, EFFECT_FRAMES - 1 - Math.max(frame, 0), EFFECT_FRAMES);
      const step = -(Math.max(distance, 0) >> 1) & (STEP_FRAMES - 1);
      return sprite(figureTile(kind, facing), step, STEP_FRAMES, pushing && kind === Tile.Chip);
    },
  };
}
