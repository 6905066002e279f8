/** Paints in pixels, in the flat style of Intuition 1.3. */
import { eachDot, inset, romFont, textWidth } from '../../../system/index.ts';
import type { Bitmap, Font, Ink, PixelSurface, Rect } from '../../../system/index.ts';
import { SIDE } from '../rules/well.ts';
import type { Setup } from '../setup.ts';
import type { Button } from '../state.ts';
import { Copper } from './copper.ts';
import { Painter, type Layout } from './painter.ts';
import { INK } from './inks.ts';
import { repaint, type WellView } from './well.ts';
import { wireWell } from './wire-well.ts';

const GADGET_WIDTH = 24;
const FLOOR_SHARE = 0.42;
const PANEL_WIDTH = 168;
/** In 40 columns, the panel's eleven characters and its frame take more of the screen. */
const NARROW_PANEL_WIDTH = 188;

export class PixelPainter extends Painter {
  declare readonly surface: PixelSurface;
  protected readonly copper: Copper;

  constructor(surface: PixelSurface, { resources, chosenPens }: Setup, systemFont = romFont(surface.rom)) {
    const { width, height, aspect } = surface;
    const edge = [surface.across(2), surface.down(2)] as const;
    super(surface, { width, height, systemFont, font: resources.font ?? systemFont, lead: 2, edge, aspect });
    this.copper = new Copper(surface.effects, chosenPens);
  }

  override backdrop(): void {
    super.backdrop();
    this.copper.backdrop(this.bar, this.screen);
  }

  override screenBar(): Rect {
    return this.#depthGadgets(super.screenBar(), 'screen-back', 'screen-front');
  }

  override logo(area: Rect): void {
    super.logo(area);
    // The copper would colour the squares beside the panel's logo too.
    if (area.width > this.measures.width / 2) this.copper.logo(area);
  }

  override heading(panel: Rect): Rect {
    const [height, gap] = [this.down(38), this.down(8)];
    this.logo({ ...panel, y: panel.y + gap, height });
    return { ...panel, y: panel.y + height + 2 * gap, height: panel.height - height - 2 * gap };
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

  window(area: Rect, title: string, font: Font, close?: Button, back?: Button): Rect {
    const [side, line] = this.measures.edge;
    const bar = { ...area, height: font.height + 2 };
    const gadget = { ...bar, width: close ? this.across(GADGET_WIDTH) : 0 };
    this.cover(inset(area, -2, -line), INK.background);
    this.frame(area, INK.wire);
    this.barFace(bar);
    if (close) {
      this.target(gadget, { kind: 'button', button: close });
      this.frame(inset(gadget, 2 * side, line), INK.background);
      this.fill(inset(gadget, this.across(10), (bar.height - this.down(4)) >> 1), INK.background);
      this.fill({ ...bar, x: bar.x + gadget.width, width: side }, INK.background);
    }
    const x = bar.x + gadget.width + 4 * side;
    const end = bar.x + (back ? this.#depthGadgets(bar, back) : bar).width - 2 * side;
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
    repaint(picture, view, () => wireWell(picture, floor, this.measures.edge[0]));
    surface.copy(picture, area.x, area.y);
  }

  layOut(): Layout {
    const [margin, gap] = [this.across(2), this.across(8)];
    const room = inset(this.screen, margin, 1);
    const widest = room.width - gap - this.across(this.narrow ? NARROW_PANEL_WIDTH : PANEL_WIDTH);
    const { well, floor } = this.wellIn({ ...room, width: widest });
    return { well, floor, panel: { ...well, x: well.x + well.width + gap, width: room.width - well.width - gap } };
  }

  titleFloor(): Rect {
    const { width, height } = this.screen;
    const square = [Math.round(width / (this.narrow ? 10.3 : 14)), Math.round(height / 14)];
    return inset(this.screen, (width - SIDE * square[0]) / 2, (height - SIDE * square[1]) / 2);
  }

  /** The well at the left of an area. It takes all the height, and is as near to square as the width allows. */
  protected wellIn(room: Rect): Omit<Layout, 'panel'> {
    const well = { ...room, width: Math.min(room.width, room.height / this.surface.aspect) & ~1 };
    const lines = Math.round((FLOOR_SHARE * well.height) / SIDE);
    const pixels = Math.round(lines / this.surface.aspect);
    return { well, floor: inset(well, (well.width - SIDE * pixels) / 2, (well.height - SIDE * lines) / 2) };
  }

  protected letters(left: number, top: number, text: string, ink: Ink, font: Font): void {
    const { surface } = this;
    if (font === this.measures.systemFont) surface.glyphs(left, top, text, surface.rom, ink);
    else eachDot(font, text, (x, y) => surface.plot(left + x, top + y, ink));
  }

  /** On an Amiga, Intuition's two depth gadgets end a bar. Returns what they leave of it. */
  #depthGadgets(bar: Rect, back: Button, front?: Button): Rect {
    if (this.surface.mode.adapter !== 'amiga') return bar;
    const [width, [side]] = [this.across(GADGET_WIDTH + 2), this.measures.edge];
    [back, front].forEach((button, isFront) => {
      const gadget = { ...bar, x: bar.x + bar.width - (2 - isFront) * width, width };
      const sheet = { x: gadget.x + 2 * side, y: bar.y + 1, width: 6 * side, height: bar.height - 4 };
      // Of two sheets, the dark one is where the gadget would put the window.
      [sheet, { ...sheet, x: sheet.x + 3 * side, y: sheet.y + 2 }].forEach((each, isOnTop) => {
        this.fill(each, isOnTop === isFront ? INK.background : INK.wire);
        this.frame(each, INK.background);
      });
      this.fill({ ...gadget, width: side }, INK.background);
      if (button) this.target(gadget, { kind: 'button', button });
    });
    return { ...bar, width: bar.width - 2 * width };
  }

  /** What a frame holds below its bar. */
  #below(bar: Rect, area: Rect): Rect {
    const [side, line] = this.measures.edge;
    return { ...inset(area, side, 0), y: bar.y + bar.height, height: area.height - bar.height - line };
  }
}
