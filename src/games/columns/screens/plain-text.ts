import { inset, printCentred, wholeScreen, type Ink, type Rect, type TextSurface } from '../../../system/index.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, type Colour } from '../rules/board.ts';
import { INK } from './inks.ts';
import { TITLE } from './lettering.ts';
import type { BoxLook, Scenery } from './scenery.ts';

const BOX_CELLS = 3;
export const WELL_WIDTH = BOARD_WIDTH * BOX_CELLS;
export const FLOOR_ROW = 23;

/** Enough to play by in a text mode, until its own scenery has loaded. */
export class PlainText implements Scenery {
  constructor(protected readonly surface: TextSurface) {}

  protected get wellLeft(): number {
    return (this.surface.columns - WELL_WIDTH) / 2;
  }

  temple(): void {
    this.surface.clear(wholeScreen(this.surface), INK.black);
    this.surface.transcript.add(0, 0, TITLE);
  }

  well(): void {
    this.temple();
    for (let column = 0; column < BOARD_WIDTH; column++) this.lane(column, 0, BOARD_HEIGHT);
  }

  lane(column: number, fromHeight: number, toHeight: number): void {
    for (let height = fromHeight; height < toHeight; height++) {
      this.surface.put(this.wellLeft + BOX_CELLS * column, FLOOR_ROW - 1 - height, ' · ', INK.stone);
    }
  }

  box(look: BoxLook, column: number, height: number): void {
    this.face(this.wellLeft + BOX_CELLS * column, FLOOR_ROW - 1 - Math.round(height), look);
  }

  tile(area: Rect, boxes: readonly Colour[]): void {
    const bottom = area.y + Math.floor((area.height + boxes.length) / 2) - 1;
    const left = area.x + Math.floor((area.width - BOX_CELLS) / 2);
    boxes.forEach((colour, height) => this.face(left, bottom - height, colour));
  }

  panel(area: Rect, title: string): void {
    this.surface.clear(area, INK.black);
    this.surface.frame(area, INK.frame);
    printCentred(this.surface, inset(area, 1, 0), area.y, ` ${title} `, INK.white);
  }

  figure(area: Rect, value: number, ink: Ink): void {
    printCentred(this.surface, area, area.y + 1, String(value), ink);
  }

  meter(_area: Rect, _share: number): void {}

  protected face(x: number, y: number, look: BoxLook): void {
    this.surface.put(x, y, `[${String(look)[0]}]`, INK.white);
  }
}
