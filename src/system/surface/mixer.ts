import { mix, type Rgb } from '../../../palettes/palette.ts';
import { colourBrush, type Brush } from './bitmap.ts';
import type { Ink } from './ink.ts';

const REGISTERS = 256;
const STEPS = 32;

/** With 256 colours, a blend needs no dither: it takes a spare register, counting down from the last, while any are left. */
export class Mixer {
  /** The mixes that have a register, by their two pens and their step. */
  readonly #brushes = new Map<number, Brush>();
  #colours: readonly Rgb[] = [];

  constructor(readonly load: (register: number, colour: Rgb) => void) {}

  /** Takes the program's own colours, and mixes again each blend that has a register. */
  set colours(colours: readonly Rgb[]) {
    this.#colours = colours;
    for (const [key, { gap }] of this.#brushes) if (gap >= colours.length) this.#mix(key, gap);
  }

  brushFor(ink: Ink): Brush {
    if (ink.weave?.share === undefined) return colourBrush(ink);
    const step = Math.round(STEPS * ink.weave.share);
    if (step % STEPS === 0) return colourBrush({ pen: step ? ink.weave.pen : ink.pen });
    const key = (ink.pen << 16) | (ink.weave.pen << 8) | step;
    const known = this.#brushes.get(key);
    if (known) return known;
    const pen = REGISTERS - 1 - this.#brushes.size;
    if (pen < this.#colours.length) return colourBrush(ink);
    this.#mix(key, pen);
    const brush = colourBrush({ pen });
    this.#brushes.set(key, brush);
    return brush;
  }

  #mix(key: number, register: number): void {
    this.load(register, mix(this.#colours[key >> 16], this.#colours[(key >> 8) & 0xff], (key & 0xff) / STEPS));
  }
}
