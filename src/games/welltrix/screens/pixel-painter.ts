/** Paints in pixels, in the flat style of Intuition 1.3. */
import { eachDot, inset, romFont, textWidth } from '../../../system/index.ts';
import type { Bitmap, Font, Ink, PixelSurface, Rect } from '../../../system/index.ts';
import { SIDE } from '../rules/well.ts';
import type { Button } from '../state.ts';
import { Painter } from './painter.ts';
import { INK } from './inks.ts';
import { LOOKS } from './looks.ts';
import { perspectiveOf, type Perspective } from './perspective.ts';
import { paintWell, type WellView } from './well.ts';

const CLOSE_WIDTH = 24;
const FLOOR_SHARE = 0.44;

export class PixelPainter extends Painter {
  declare readonly surface: PixelSurface;

  constructor(surface: PixelSurface, font: Font | undefined) {
    const { width, height, aspect } = surface;
    const systemFont = romFont(surface.rom);
    const edge = [surface.across(2), surface.down(2)] as const;
    super(surface, { width, height, systemFont, font: font ?? systemFont, lead: 2, edge, aspect });
  }

  across(dots: number): number {
    return this.surface.across(dots);
  }

  down(dots: number): number {
    return this.surface.down(dots);
  }

  fill(area: Rect, ink: Ink): void {
    this.surface.fill(area, ink);
  }

  frame(area: Rect, ink: Ink): void {
    this.surface.outline(area, ink, ...this.measures.edge);
  }

  box(area: Rect, title: string, ink: Ink, font: Font): Rect {
    const bar = { ...area, height: font.height + this.down(4) };
    this.frame(area, ink);
    this.fill(bar, ink);
    this.write(inset(bar, this.across(4), 0), title, INK.background, 'centre', font);
    return this.#below(bar, area);
  }

  window(area: Rect, title: string, font: Font, close?: Button): Rect {
    const [side, line] = this.measures.edge;
    const bar = { ...area, height: font.height + 2 };
    const gadget = { ...bar, width: close ? this.across(CLOSE_WIDTH) : 0 };
    this.cover(inset(area, -2, -line), INK.background);
    this.frame(area, INK.wire);
    this.fill(bar, INK.wire);
    if (close) {
      this.target(gadget, { kind: 'button', button: close });
      this.frame(inset(gadget, 2 * side, line), INK.background);
      this.fill(inset(gadget, this.across(10), (bar.height - this.down(4)) >> 1), INK.background);
      this.fill({ ...bar, x: bar.x + gadget.width, width: side }, INK.background);
    }
    const x = bar.x + gadget.width + 4 * side;
    const end = bar.x + bar.width - 2 * side;
    this.write({ ...bar, x, width: end - x }, title, INK.background, 'left', font);
    const stripes = x + textWidth(font, title) + 4 * side;
    const thickness = Math.round(bar.height / 5);
    for (const y of [bar.y + thickness, bar.y + bar.height - 2 * thickness]) {
      this.fill({ x: stripes, y, width: end - stripes, height: thickness }, INK.background);
    }
    return this.#below(bar, area);
  }

  button(area: Rect, label: string, font: Font): void {
    this.frame(area, INK.square);
    this.write(area, label, INK.square, 'centre', font);
  }

  field(area: Rect, text: string, font: Font): void {
    this.frame(inset(area, -this.across(4), -this.down(4)), INK.wire);
    this.write(area, text, INK.square, 'left', font);
    this.fill({ ...area, x: area.x + Math.min(textWidth(font, text) + 1, area.width - 8), width: 8 }, INK.lock);
  }

  checkmark(row: Rect, ink: Ink): void {
    const middle = row.y + (row.height >> 1);
    for (let step = 0; step < 12; step++) {
      const rise = Math.round(((Math.abs(step - 4) * 1.8 - 6) * this.surface.height) / 480);
      const x = row.x + this.across(4 + step);
      this.fill({ x, y: middle - rise - 1, width: this.across(2), height: this.down(4) }, ink);
    }
  }

  ghost(row: Rect): void {
    this.surface.shade(row, (x, y) => ((x + 2 * y) % 4 === 0 ? INK.wire : undefined));
  }

  picture(name: string, { x, y, width, height }: Rect, paint: (picture: Bitmap) => void): void {
    this.surface.copy(this.surface.picture(`${name} ${width} ${height}`, width, height, paint), x, y);
  }

  well(area: Rect, floor: Rect, view: WellView): void {
    const { surface } = this;
    const picture = surface.picture(`well ${area.width} ${area.height}`, area.width, area.height, () => {});
    const project = (): Perspective => perspectiveOf(area, floor, this.measures.edge[0]);
    paintWell(picture, view, { project, looks: LOOKS, lit: surface.depth === 256 });
    surface.copy(picture, area.x, area.y);
  }

  fitWell(room: Rect): { area: Rect; floor: Rect } {
    const { aspect } = this.surface;
    const lines = Math.min(room.height, Math.floor(room.width * aspect)) & ~1;
    const height = Math.round((FLOOR_SHARE * lines) / SIDE);
    const width = Math.round(height / aspect);
    const area = {
      x: room.x,
      y: room.y + ((room.height - lines) >> 1),
      width: 2 * Math.floor(Math.min((lines * width) / height + 1, room.width) / 2),
      height: lines,
    };
    return { area, floor: inset(area, (area.width - SIDE * width) / 2, (lines - SIDE * height) / 2) };
  }

  protected letters(left: number, top: number, text: string, ink: Ink, font: Font): void {
    const { surface } = this;
    if (font === this.measures.systemFont) surface.glyphs(left, top, text, surface.rom, ink);
    else eachDot(font, text, (x, y) => surface.plot(left + x, top + y, ink));
  }

  /** What a frame holds below its bar. */
  #below(bar: Rect, area: Rect): Rect {
    const [side, line] = this.measures.edge;
    return { ...inset(area, side, 0), y: bar.y + bar.height, height: area.height - bar.height - line };
  }
}
