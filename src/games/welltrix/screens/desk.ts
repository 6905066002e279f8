import { contains, type Rect } from '../../../system/surface/bitmap.ts';
import type { Ink } from '../../../system/surface/ink.ts';
import type { PixelSurface } from '../../../system/surface/pixel-surface.ts';
import { eachDot, romFont, textWidth, type Font } from '../fonts.ts';
import type { Target } from '../session.ts';
import { INK } from './inks.ts';

export type Align = 'left' | 'centre' | 'right';

/** One frame's drawing: words in any font, and a record of what the pointer would hit where. */
export class Desk {
  readonly systemFont: Font;
  readonly font: Font;
  readonly bar: Rect;
  readonly #targets: { area: Rect; target: Target }[] = [];

  constructor(
    readonly surface: PixelSurface,
    font: Font | undefined,
  ) {
    this.systemFont = romFont(surface.rom);
    this.font = font ?? this.systemFont;
    this.bar = { x: 0, y: 0, width: surface.width, height: Math.max(this.font.height, this.systemFont.height) + 2 };
  }

  /** The chosen font if something laid out in it `fits`, or else the system's. */
  fontThat(fits: (font: Font) => boolean): Font {
    return fits(this.font) ? this.font : this.systemFont;
  }

  /** One line, in the middle of the box's height. If it is too long it takes the system font, and then is cut. */
  write(box: Rect, text: string, ink: Ink, align: Align = 'left', wanted = this.font): void {
    const font = textWidth(wanted, text) <= box.width ? wanted : this.systemFont;
    const characters = Array.from(text).slice(0, box.width);
    while (characters.length > 0 && textWidth(font, characters.join('')) > box.width) characters.pop();
    const shown = characters.join('');
    const left = box.x + Math.floor((box.width - textWidth(font, shown)) * { left: 0, centre: 0.5, right: 1 }[align]);
    const top = box.y + Math.ceil((box.height - font.height) / 2);
    this.surface.transcript.add(left, box.y, text);
    eachDot(font, shown, (x, y) => this.surface.plot(left + x, top + y, ink));
  }

  /** Paints over an area, and over the words and targets there. */
  cover(area: Rect, ink: Ink, target: Target = { kind: 'nothing' }): void {
    this.surface.fill(area, ink);
    this.surface.transcript.cover(area);
    this.target(area, target);
  }

  /** Lines that look equally thick all round. */
  frame(area: Rect, ink: Ink = INK.wire): void {
    this.surface.outline(area, ink, 2, this.surface.lines(2));
  }

  target(area: Rect, target: Target): void {
    this.#targets.push({ area, target });
  }

  /** x and y are shares of the screen. */
  targetAt(x: number, y: number): Target | undefined {
    return this.#targets.findLast(({ area }) => contains(area, x * this.surface.width, y * this.surface.height))
      ?.target;
  }
}
