/** COLUMNS in front of a painted landscape, for the modes of 320 pixels across and those of 256 colours. */
import type { Card, GraphicsMode, PixelSurface, Rgb } from '../../../../system/index.ts';
import type { SceneState } from '../../state.ts';
import type { Context, GameScene } from '../words.ts';
import { drawBackdrop, drawCard, drawFigures } from './cards.ts';
import { Easel } from './easel.ts';
import { LANDSCAPES } from './landscapes/index.ts';
import { paletteFor } from './palette.ts';
import { drawPlay } from './play.ts';
import { drawTopTen } from './top-ten.ts';

export function colours(mode: GraphicsMode, level: number): readonly Rgb[] {
  return paletteFor(mode, LANDSCAPES[level]).colours;
}

/** Paints one frame, in the landscape of a level. */
export class Painter {
  constructor(private readonly surface: PixelSurface) {}

  drawScene(level: number, scene: GameScene | SceneState<'top-ten'>, context: Context): void {
    const easel = this.#animatedEasel(level);
    if (scene.name === 'top-ten') drawTopTen(easel, scene, context);
    else drawPlay(easel, scene, context);
  }

  drawBackdrop(level: number): void {
    drawBackdrop(this.#animatedEasel(level));
  }

  drawCard(level: number, card: Card, isResult: boolean): void {
    drawCard(new Easel(this.surface, LANDSCAPES[level]), card, isResult);
  }

  drawFigures(level: number, title: string, rows: Card['rows'], isAtTopTen: boolean): void {
    drawFigures(new Easel(this.surface, LANDSCAPES[level]), title, rows, isAtTopTen);
  }

  #animatedEasel(level: number): Easel {
    const { surface } = this;
    const [easel, { effects }] = [new Easel(surface, LANDSCAPES[level]), surface];
    easel.palette.animate?.(effects);
    if (effects.flash !== undefined && easel.palette.lit) surface.loadColours(easel.palette.lit(effects.flash));
    return easel;
  }
}
