import {
  cellCount,
  textWidth,
  type Bitmap,
  type Font,
  type Ink,
  type Rect,
  type Surface,
} from '../../../system/index.ts';
import type { Polyomino } from '../rules/shapes.ts';
import type { Button, Target } from '../state.ts';
import { INK } from './inks.ts';
import { paintLogo } from './logo.ts';
import { paintLocks, squaresIn } from './miniatures.ts';
import type { WellView } from './well.ts';

export type Align = 'left' | 'centre' | 'right';

/** What a painter is measured in: pixels, or in a text mode cells. */
export interface Measures {
  readonly width: number;
  readonly height: number;
  readonly systemFont: Font;
  readonly font: Font;
  /** What a bar has beyond the height of its font. */
  readonly lead: number;
  /** The thickness of a frame at the sides, and at the top and bottom. */
  readonly edge: readonly [across: number, down: number];
  /** The width of a picture's pixel divided by its height. */
  readonly aspect: number;
}

/** Where the parts of a game lie on the screen. */
export interface Layout {
  readonly well: Rect;
  readonly floor: Rect;
  readonly panel: Rect;
}

/** Draws words, windows and menus in WellTrix's style, in pixels or in characters. */
export abstract class Painter {
  readonly bar: Rect;
  /** There are only 40 columns, so words must be few. */
  readonly narrow: boolean;
  /** What the bar leaves. */
  readonly screen: Rect;

  constructor(
    readonly surface: Surface,
    readonly measures: Measures,
  ) {
    const { width, font, systemFont, lead } = measures;
    this.bar = { x: 0, y: 0, width, height: Math.max(font.height, systemFont.height) + lead };
    // A well needs an even number of lines.
    const top = lead && this.bar.height % 2 ? this.bar.height + 1 : this.bar.height;
    this.screen = { x: 0, y: top, width, height: measures.height - top };
    this.narrow = surface.columns < 80;
  }

  /** Whether full lines are shown by drawing and removing their mark in turn. */
  get blinks(): boolean {
    return !this.surface.reducedMotion;
  }

  /** A length in the pixels of a 640 x 480 screen, in the painter's own measure. */
  abstract across(dots: number): number;
  abstract down(dots: number): number;
  abstract fill(area: Rect, ink: Ink): void;
  /** Draws a line just inside the area. */
  abstract frame(area: Rect, ink: Ink): void;
  /** A frame with a title. Returns the inside. */
  abstract box(area: Rect, title: string, ink: Ink, font: Font): Rect;
  /** A box over what is there. It may have a close gadget, and one that sends it to the back. Returns the inside. */
  abstract window(area: Rect, title: string, font: Font, close?: Button, back?: Button): Rect;
  abstract button(area: Rect, label: string, font: Font): void;
  /** Draws text that is being typed, and the cursor. */
  abstract field(area: Rect, text: string, font: Font): void;
  /** Draws a checkmark at the left of a menu's row. */
  abstract checkmark(row: Rect, ink: Ink): void;
  /** Dims a menu's row that has been written in `INK.ghost`. */
  abstract ghost(row: Rect): void;
  /** Fills an area with a picture, which is painted the first time its name is asked for. */
  abstract picture(name: string, area: Rect, paint: (picture: Bitmap) => void): void;
  /** The well that fills an area, and whose floor fills `floor`. */
  abstract well(area: Rect, floor: Rect, view: WellView): void;
  /** With the well as large as it can be. */
  abstract layOut(): Layout;
  /** The floor of the title's well, which is large enough for the name and three lines of words. */
  abstract titleFloor(): Rect;
  protected abstract letters(x: number, y: number, text: string, ink: Ink, font: Font): void;

  /** Clears the screen for the title or a game. */
  backdrop(): void {
    this.fill({ ...this.bar, height: this.measures.height }, INK.background);
  }

  /** Paints the screen's bar, and returns the part that its gadgets leave for words. */
  screenBar(): Rect {
    this.barFace(this.bar);
    this.target(this.bar, { kind: 'bar' });
    return this.bar;
  }

  barFace(bar: Rect): void {
    this.fill(bar, INK.wire);
  }

  /** The title's picture: a well with the name on its floor, unless it `isBare`. Returns the place for the words. */
  title(view: WellView, isBare: boolean): Rect {
    const floor = this.titleFloor();
    const height = 3 * Math.max(Math.floor(0.12 * floor.height), 2);
    const y = floor.y + Math.min(Math.floor(0.58 * floor.height), floor.height - height);
    this.well(this.screen, floor, view);
    this.fill(floor, INK.background);
    const margin = this.down(20) * Math.sign(this.measures.lead);
    if (!isBare) this.logo({ ...floor, y: floor.y + margin, height: y - floor.y - Math.round(1.5 * margin) });
    return { ...floor, y, height };
  }

  logo(area: Rect): void {
    this.picture('logo', area, paintLogo);
  }

  /** Paints what tops the panel, and returns the room that is left. */
  heading(panel: Rect): Rect {
    return panel;
  }

  /** The frame round the panel's figures. */
  tray(area: Rect): void {
    this.frame(area, INK.wire);
  }

  piece(area: Rect, shape: Polyomino): void {
    const { aspect, edge } = this.measures;
    this.picture(shape.join(), area, (picture) => {
      for (const square of squaresIn(picture, shape, aspect))
        picture.fill({ ...square, width: square.width - edge[0], height: square.height - edge[1] }, INK.square);
    });
  }

  /** A small well that shows which walls are locked. */
  locks(area: Rect, locks: readonly number[]): void {
    this.picture(`locks ${locks.join()}`, area, (picture) => paintLocks(picture, locks));
  }

  /** Writes a number on a locked wall of that well. */
  count(wall: Rect, text: string): void {
    this.write(wall, text, INK.background, 'centre');
  }

  /** The chosen font if something laid out in it `fits`, or else the system's. */
  fontThat(fits: (font: Font) => boolean): Font {
    const { font, systemFont } = this.measures;
    return font === systemFont || fits(font) ? font : systemFont;
  }

  /** The first of several wordings that the mode's own characters can fit in a width, or else the last. */
  wording(width: number, ...texts: string[]): string {
    return texts.find((text) => cellCount(text) <= this.columnsIn(width)) ?? texts[texts.length - 1];
  }

  /** The mode's columns in a width, whatever the font, so a screen says the same before and after its art comes. */
  columnsIn(width: number): number {
    return Math.floor((width * this.surface.columns) / this.measures.width);
  }

  /** Writes one line, in the middle of the box's height. If it is too long it takes the system font, and then is cut. */
  write(box: Rect, text: string, ink: Ink, align: Align = 'left', wanted = this.measures.font): void {
    const font = textWidth(wanted, text) <= box.width ? wanted : this.measures.systemFont;
    const characters = Array.from(text).slice(0, box.width);
    while (characters.length > 0 && textWidth(font, characters.join('')) > box.width) characters.pop();
    const shown = characters.join('');
    const width = textWidth(font, shown);
    const x = box.x + Math.floor((box.width - width) * { left: 0, centre: 0.5, right: 1 }[align]);
    const y = box.y + Math.ceil((box.height - font.height) / 2);
    this.surface.transcript.add(x, box.y, text, { x, y, width, height: font.height });
    this.letters(x, y, shown, ink, font);
  }

  /** Paints over an area, and over the words and targets there. */
  cover(area: Rect, ink: Ink, target: Target = { kind: 'nothing' }): void {
    this.fill(area, ink);
    this.surface.transcript.cover(area);
    this.target(area, target);
  }

  target(area: Rect, target: Target): void {
    this.surface.hotspots.add(area, this.measures, target);
  }
}
