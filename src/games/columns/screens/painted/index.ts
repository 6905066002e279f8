/** COLUMNS in front of a painted landscape, for the modes of 320 pixels across and those of 256 colours. */
import type { GraphicsMode, PixelSurface, Rgb } from '../../../../system/index.ts';
import type { SceneState } from '../../state.ts';
import type { Context, GameScene } from '../words.ts';
import { Easel } from './easel.ts';
import { LANDSCAPES } from './landscapes/index.ts';
import { paletteFor } from './palette.ts';
import { drawPlay } from './play.ts';
import { drawTopTen } from './top-ten.ts';

export function colours(mode: GraphicsMode, level: number): readonly Rgb[] {
  return paletteFor(mode, LANDSCAPES[level]).colours;
}

export function draw(
  surface: PixelSurface,
  scene: GameScene | SceneState<'top-ten'>,
  context: Context,
  level: number,
): void {
  const easel = new Easel(surface, LANDSCAPES[level]);
  const { effects } = surface;
  easel.palette.animate?.(effects);
  if (effects.flash !== undefined && easel.palette.lit) surface.loadColours(easel.palette.lit(effects.flash));
  if (scene.name === 'top-ten') drawTopTen(easel, scene, context);
  else drawPlay(easel, scene, context);
}
