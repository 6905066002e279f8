/** COLUMNS in front of a painted landscape, in the modes for which `isPainted` holds. */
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
  readonly #easel: Easel;

  constructor(surface: PixelSurface, level: number) {
    this.#easel = new Easel(surface, LANDSCAPES[level]);
  }

  drawScene(scene: GameScene | SceneState<'top-ten'>, context: Context): void {
    this.#animate();
    if (scene.name === 'top-ten') drawTopTen(this.#easel, scene, context);
    else drawPlay(this.#easel, scene, context);
  }

  drawBackdrop(): void {
    this.#animate();
    drawBackdrop(this.#easel);
  }

  drawCard(card: Card, isResult: boolean): void {
    drawCard(this.#easel, card, isResult);
  }

  drawFigures(title: string, rows: Card['rows'], isAtTopTen: boolean): void {
    drawFigures(this.#easel, title, rows, isAtTopTen);
  }

  #animate(): void {
    const { surface, palette } = this.#easel;
    const { effects } = surface;
    palette.animate?.(effects);
    if (effects.flash !== undefined && palette.lit) surface.loadColours(palette.lit(effects.flash));
  }
}
