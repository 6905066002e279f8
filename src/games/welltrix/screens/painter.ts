import { textWidth, type Bitmap, type Font, type Ink, type Rect, type Surface } from '../../../system/index.ts';
import type { Button, Target } from '../state.ts';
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

/** Draws words, windows and menus in WellTrix's style, in pixels or in characters. */
export abstract class Painter {
  readonly bar: Rect;
  /** There are only 40 columns, so words must be few. */
  readonly narrow: boolean;

  constructor(
    readonly surface: Surface,
    readonly measures: Measures,
  ) {
    const { width, font, systemFont, lead } = measures;
    this.bar = { x: 0, y: 0, width, height: Math.max(font.height, systemFont.height) + lead };
    this.narrow = surface.columns < 80;
  }

  /** A length in the pixels of a 640 x 480 screen, in the painter's own measure. */
  abstract across(dots: number): number;
  abstract down(dots: number): number;
  abstract fill(area: Rect, ink: Ink): void;
  /** Draws a line just inside the area. */
  abstract frame(area: Rect, ink: Ink): void;
  /** A frame with a title. Returns the inside. */
  abstract box(area: Rect, title: string, ink: Ink, font: Font): Rect;
  /** A box over what is there, perhaps with a close gadget. Returns the inside. */
  abstract window(area: Rect, title: string, font: Font, close?: Button): Rect;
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
  /** The largest well with square squares that fits at the left of an area. */
  abstract fitWell(room: Rect): { area: Rect; floor: Rect };
  protected abstract letters(x: number, y: number, text: string, ink: Ink, font: Font): void;

  /** The chosen font if something laid out in it `fits`, or else the system's. */
  fontThat(fits: (font: Font) => boolean): Font {
    const { font, systemFont } = this.measures;
    return font === systemFont || fits(font) ? font : systemFont;
  }

  /** The first of several wordings that the system font can fit in a width, or else the last. */
  wording(width: number, ...texts: string[]): string {
    return texts.find((text) => textWidth(this.measures.systemFont, text) <= width) ?? texts[texts.length - 1];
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
