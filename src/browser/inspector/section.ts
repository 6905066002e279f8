import type { DisplayMode } from '../../../display-modes/index.ts';
import { channels, type Rgb } from '../../../palettes/palette.ts';
import type { Video } from '../../hardware/video.ts';
import { element } from '../dom.ts';
import { patch, tag, type Markup } from './markup.ts';
import { cssColour } from './notation.ts';
import type { GraphicsFrame } from './pixel.ts';
import type { Introduction } from './sentences.ts';

/** What the sections show: the adapter now, and the pixel that has been chosen. */
export interface Subject {
  readonly video: Video;
  readonly mode: DisplayMode;
  /** In a graphics mode. */
  readonly frame: GraphicsFrame | undefined;
  /** Changes whenever the picture does. */
  readonly pictureKey: string;
  readonly x: number;
  readonly y: number;
}

/** One topic of the inspector, under a heading and a sentence. */
export abstract class Section {
  readonly element: HTMLElement;
  isInView = true;
  protected readonly header = element('header');
  protected readonly body = element('div', { class: 'body' });
  #key: string | undefined;

  constructor(name: string) {
    this.element = element('section', { class: name }, this.header, this.body);
  }

  /** Draws, unless nothing that the section shows has changed. */
  show(subject: Subject): void {
    const key = this.keyOf(subject);
    if (key === this.#key) return;
    this.#key = key;
    this.draw(subject);
  }

  protected keyOf({ pictureKey, x, y }: Subject): string {
    return `${pictureKey} ${x} ${y}`;
  }

  protected introduce([heading, sentence]: Introduction, aside?: Markup): void {
    patch(this.header, [tag('h3', '', heading), ...(aside ? [aside] : []), tag('p', '', sentence)]);
  }

  protected abstract draw(subject: Subject): void;
}

/** A style with that background, and with black or white text, whichever stands out from it. */
export function painted(colour: Rgb): string {
  const [red, green, blue] = channels(colour).map((level) => (level / 255) ** 2.2);
  return `background:${cssColour(colour)};color:${0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000' : '#fff'}`;
}

export const swatch = (colour: Rgb): Markup => tag('i', { class: 'swatch', style: `background:${cssColour(colour)}` });
