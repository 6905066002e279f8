/** Draws a map on a canvas. Only the cells that have changed since the last time are drawn. */
import type { GameView } from '../../../games/tworld/rules/game.ts';
import { CELL_COUNT, column, Direction, MAP_SIDE, row } from '../../../games/tworld/rules/geometry.ts';
import { figureTile, isFigure, isTool, Tile } from '../../../games/tworld/rules/tiles.ts';
import type { Layers } from '../../../games/tworld/workshop/wiring.ts';
import { tilePicture } from './tile-pictures.ts';

export class MapPicture {
  readonly #drawn = new Int32Array(CELL_COUNT);
  #look = '';

  constructor(readonly canvas: HTMLCanvasElement) {}

  /** `side` is a cell's, in the canvas's own pixels. */
  draw({ upper, lower }: Layers, side: number, showsSecrets: boolean): void {
    const { canvas } = this;
    if (this.#look !== `${side} ${showsSecrets}`) {
      this.#look = `${side} ${showsSecrets}`;
      canvas.width = canvas.height = MAP_SIDE * side;
      this.#drawn.fill(-1);
    }
    const context = canvas.getContext('2d')!;
    const picture = (code: number): OffscreenCanvas => tilePicture(code, side, showsSecrets);
    upper.forEach((top, cell) => {
      const [beneath, x, y] = [lower[cell], column(cell) * side, row(cell) * side];
      if (this.#drawn[cell] === top * 256 + beneath) return;
      this.#drawn[cell] = top * 256 + beneath;
      const isSeeThrough = isFigure(top) || isTool(top);
      for (const code of isSeeThrough ? [Tile.Floor, beneath, top] : [top]) context.drawImage(picture(code), x, y);
      if (!showsSecrets || beneath === Tile.Floor || (isSeeThrough && !isFigure(beneath) && !isTool(beneath))) return;
      // What is buried shows small in a corner.
      const [small, start] = [Math.round(side / 2), side - Math.round(side / 2)];
      context.fillStyle = '#fff';
      context.fillRect(x + start - 1, y + start - 1, small + 1, small + 1);
      for (const code of [Tile.Floor, beneath]) context.drawImage(picture(code), x + start, y + start, small, small);
    });
  }
}

/** A game as two layers. Lynx's actors are not tiles, so each is put on the cell that it is in or is entering. */
export function layersOf({ upper, lower, actors }: GameView, isLynx: boolean): Layers {
  const layers = { upper: upper.slice(), lower: lower.slice() };
  for (const { cell, kind, facing } of isLynx ? actors : []) {
    if (kind >= Tile.Splash) continue;
    layers.lower[cell] = upper[cell];
    layers.upper[cell] = kind === Tile.Block ? kind : figureTile(kind, facing || Direction.South);
  }
  return layers;
}
