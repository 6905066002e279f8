/** Paints in characters, in the style of a DOS program. Pictures are made of half blocks. */
import { CELL_FONT, cellCount, inset } from '../../../system/index.ts';
import type { Bitmap, Font, Ink, Rect, TextSurface } from '../../../system/index.ts';
import { SIDE, WALL_DEPTH } from '../rules/well.ts';
import type { Button } from '../state.ts';
import { Painter, type Layout } from './painter.ts';
import { INK } from './inks.ts';
import { repaint, type WellView } from './well.ts';
import { wireWell } from './wire-well.ts';

/** A square of the floor is three characters in a row. */
export const SQUARE_WIDTH = 3;

export class TextPainter extends Painter {
  declare readonly surface: TextSurface;

  constructor(surface: TextSurface) {
    const { columns: width, rows: height } = surface;
    const aspect = (8 * height) / (3 * width);
    super(surface, { width, height, systemFont: CELL_FONT, font: CELL_FONT, lead: 0, edge: [1, 1], aspect });
  }

  across(dots: number): number {
    return Math.ceil(dots / 8);
  }

  down(dots: number): number {
    return Math.round(dots / 18);
  }

  fill({ x, y, width, height }: Rect, ink: Ink): void {
    for (let row = y; row < y + height; row++) this.surface.put(x, row, ' '.repeat(width), ink, ink);
  }

  frame(area: Rect, ink: Ink): void {
    this.surface.frame(area, ink, '┌─┐│└┘');
  }

  box(area: Rect, title: string, ink: Ink): Rect {
    this.frame(area, ink);
    this.write({ ...inset(area, 1, 0), height: 1 }, ` ${title} `, ink, 'centre');
    return inset(area, 1);
  }

  window(area: Rect, title: string, _font: Font, close?: Button): Rect {
    const gadget = { x: area.x + 1, y: area.y, width: close ? 3 : 0, height: 1 };
    this.cover(area, INK.background);
    this.surface.frame(area, INK.shine);
    this.write({ ...inset(area, 1 + gadget.width, 0), height: 1 }, ` ${title} `, INK.shine, 'centre');
    if (close) {
      this.letters(gadget.x, gadget.y, '[■]', INK.shine);
      this.target(gadget, { kind: 'button', button: close });
    }
    return inset(area, 1);
  }

  button(area: Rect, label: string): void {
    this.fill(area, INK.square);
    this.write(area, label, INK.background, 'centre');
  }

  field(area: Rect, text: string): void {
    this.fill(area, INK.wall);
    this.write(area, text, INK.square);
    this.surface.cursor(area.x + cellCount(text), area.y, INK.square);
  }

  checkmark(row: Rect, ink: Ink): void {
    this.letters(row.x + 1, row.y, '√', ink);
  }

  /** Grey letters are dim enough. */
  ghost(_row: Rect): void {}

  picture(name: string, { x, y, width, height }: Rect, paint: (picture: Bitmap) => void): void {
    this.surface.halfBlocks(this.surface.picture(name, width, 2 * height, paint), x, y);
  }

  well(area: Rect, floor: Rect, view: WellView): void {
    const picture = this.surface.picture(`well ${area.width}`, area.width, 2 * area.height, () => {});
    repaint(picture, view, () => wireWell(picture, { ...floor, height: 2 * floor.height }, 1));
    this.surface.halfBlocks(picture, area.x, area.y);
  }

  layOut(): Layout {
    const { screen } = this;
    const wallRows = (screen.height - SIDE) / 2;
    const well = { ...screen, x: 1, width: SIDE * SQUARE_WIDTH + 4 * wallRows };
    const x = well.x + well.width + 1;
    return { well, floor: inset(well, 2 * wallRows, wallRows), panel: { ...screen, x, width: screen.width - x } };
  }

  titleFloor(): Rect {
    return inset(this.screen, WALL_DEPTH, WALL_DEPTH / 2);
  }

  protected letters(x: number, y: number, text: string, ink: Ink): void {
    this.surface.put(x, y, text, ink);
  }
}
