/** The pixel art as a set of tiles, in one machine's pens. */
import { channels } from '../../../../system/index.ts';
import { figureTile, FIXED_FORCE_FLOORS, Tile } from '../../rules/tiles.ts';
import { wallShadows } from '../shadows.ts';
import { SHADOW, type Sprite, type TileSet } from '../tile-set.ts';
import { effect, EFFECT_FRAMES } from './effects.ts';
import { FIRST_FLOWING, PAINTS, PHASES } from './paints.ts';
import type { PixelPalette } from './palettes.ts';
import { dotIn, dotOf, laidOver, outlined, type Picture } from './picture.ts';
import { placedWide, plainGround, shrunk, widened } from './reducing.ts';
import { layersOf, type Layers } from './tiles.ts';

/** The size that the art is drawn for. Tiles of under `LEAST` pixels a side are shrunk from it. */
const [FULL_WIDTH, FULL_HEIGHT, LEAST] = [24, 21, 20];
const TINY = 10;

const [LOOP_FRAMES, TICKS_A_FRAME, STEP_FRAMES] = [4, 2, 4];
const FLOWING = [Tile.Water, Tile.Fire, Tile.Exit, Tile.Teleport, Tile.Bomb, Tile.ForceRandom, ...FIXED_FORCE_FLOORS];

const LIGHTNESS = new Int16Array(256);
for (const [letter, [colour]] of Object.entries(PAINTS))
  LIGHTNESS[dotOf(letter)] = channels(colour).reduce((sum, gun) => sum + gun);

export function pixelTiles(palette: PixelPalette, width: number, height: number): TileSet {
  const sprites = new Map<number, Sprite>();
  const { isWide, shaded } = palette;
  const isSmall = width < LEAST || height < LEAST;
  const [drawnWidth, drawnHeight] = isSmall ? [FULL_WIDTH, FULL_HEIGHT] : [width, height];
  const redrawn = palette.cycles.length > 0 ? [] : FLOWING;

  /** `turn` moves the flows on by so many phases. */
  function spriteOf(code: Tile, { ground, figure }: Layers, turn = 0): Sprite {
    const clear = { width: drawnWidth, height: drawnHeight, dots: new Uint8Array(drawnWidth * drawnHeight) };
    const top = figure && (isWide && !isSmall ? placedWide(clear, figure) : laidOver(clear, outlined(figure)));
    let whole = top ? laidOver(ground ?? clear, top) : ground!;
    if (isSmall) whole = (width < TINY && plainGround(code, width, height)) || shrunk(whole, top, width, height);
    if (isWide) whole = widened(whole);
    const pens = pensOf(whole, palette, turn);
    const mask = ground ? undefined : whole.dots.map(Math.sign);
    for (let at = 0; top && shaded && !isSmall && at < pens.length; at++) {
      if (top.dots[at] || !dotIn(top, (at % width) - 2, Math.floor(at / width) - 1)) continue;
      if (mask) mask[at] = SHADOW;
      else pens[at] = shaded[pens[at]];
    }
    return { width, height, left: 0, top: 0, pens, mask, shaded };
  }

  function remembered(code: number, frame: number, make: () => Sprite): Sprite {
    const key = 16 * code + frame;
    if (!sprites.has(key)) sprites.set(key, make());
    return sprites.get(key)!;
  }

  function tile(code: Tile, tick = 0): Sprite {
    const frame = redrawn.includes(code) ? Math.floor(tick / TICKS_A_FRAME) & (LOOP_FRAMES - 1) : 0;
    return (
      sprites.get(16 * code + frame) ??
      remembered(code, frame, () =>
        spriteOf(code, layersOf(code, drawnWidth, drawnHeight), (frame * PHASES) / LOOP_FRAMES),
      )
    );
  }

  return {
    width,
    height,
    redrawn,
    tile,
    shadow: shaded && !isSmall ? wallShadows(width, height, shaded) : undefined,
    actor({ kind, facing, distance, frame }, pushing) {
      if (kind === Tile.Block) return tile(kind);
      if (kind >= Tile.Splash) {
        const age = EFFECT_FRAMES - 1 - Math.max(frame, 0);
        return remembered(kind, age, () => spriteOf(kind, { figure: effect(kind, age) }));
      }
      const [code, isPushing] = [figureTile(kind, facing), pushing && kind === Tile.Chip];
      const step = -(Math.max(distance, 0) >> 1) & (STEP_FRAMES - 1);
      return remembered(code, isPushing ? STEP_FRAMES : step, () =>
        spriteOf(code, layersOf(code, drawnWidth, drawnHeight, step, isPushing)),
      );
    },
  };
}

/** With tints, a pixel leans to the paints round it, and so three tones become a smooth curve. */
function pensOf({ width, height, dots }: Picture, palette: PixelPalette, turn: number): Uint8Array {
  const pens = new Uint8Array(dots.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      let dot = dots[at];
      if (dot >= FIRST_FLOWING) {
        const phase = (dot - FIRST_FLOWING) % PHASES;
        dot += ((phase + PHASES - turn) % PHASES) - phase;
      }
      pens[at] = palette.pens[(palette.isWide ? y : x + y) & 1][dot];
      if (!palette.hasTints || dot >= FIRST_FLOWING || pens[at] === 0) continue;
      // A little more light falls on the upper left.
      let lean = 24 * (1 - x / width - y / height) + ((x + y) & 1 ? 2 : -2);
      if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
        for (const near of [dots[at - 1], dots[at + 1], dots[at - width], dots[at + width]]) {
          if (LIGHTNESS[near] > 2 * LIGHTNESS[dotOf('k')]) lean += (LIGHTNESS[near] - LIGHTNESS[dot]) / 10;
        }
      }
      pens[at] += lean > 14 ? -1 : lean < -14 ? 1 : 0;
    }
  }
  return pens;
}
