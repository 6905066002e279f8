/** Works out how each of an author's colours looks on every kind of hardware. */
import type { GraphicsMode } from '../../../display-modes/index.ts';
import { channels, type Rgb } from '../../../palettes/palette.ts';
import { RGBI, TEXT } from '../../../palettes/rgbi.ts';
import { blend, dither, type Ink } from '../surface/ink.ts';
import { faultIn, FOUR, type GameDefinition, type InkDefinition } from './definition.ts';

const MOST_INKS = 16;

export interface NamedInk extends Ink {
  readonly colour: Rgb;
  readonly four: { readonly pen: number };
  /** The share of `mono` that is lit. */
  readonly light: number;
}

export class Inks {
  /** The name of the ink for titles and frames. */
  readonly accent: string;
  readonly #id: string;
  readonly #inks = new Map<string, NamedInk>();
  readonly #colours: readonly Rgb[];
  readonly #fourColours: readonly Rgb[];

  constructor({ id, inks }: GameDefinition) {
    this.#id = id;
    this.accent = Object.keys(inks)[0] ?? 'white';
    // Black must be pen 0, which the border shows. An object would list any names that are numbers before it.
    const definitions = new Map<string, InkDefinition>([
      ['black', 0x000000],
      ['white', 0xffffff],
      ...Object.entries(inks),
    ]);
    for (const [name, given] of definitions) {
      const ink = inkFor(typeof given === 'number' ? { colour: given } : given, this.#inks.size);
      if (typeof ink === 'string') throw faultIn(id, `inks.${name} ${ink}`);
      this.#inks.set(name, ink);
    }
    if (this.#inks.size > MOST_INKS) throw faultIn(id, 'there may be only 14 inks besides black and white');
    const all = [...this.#inks.values()];
    this.#colours = all.map(({ colour }) => colour);
    this.#fourColours = [0x000000, 0x4488ff, 0xee3333, 0xffffff].map(
      (usual, pen) => all.find(({ four }) => four.pen === pen)?.colour ?? usual,
    );
  }

  named(name: string): NamedInk {
    const ink = this.#inks.get(name);
    if (!ink) throw faultIn(this.#id, `there is no ink called "${name}"`);
    return ink;
  }

  /** With four pens to load, each takes the colour of the first ink that is drawn with it. */
  colours({ registers, artifacts }: GraphicsMode): readonly Rgb[] {
    return registers.length > 4 || artifacts ? this.#colours : this.#fourColours;
  }
}

/** `from` with a share of `to` in it, in every kind of mode. */
export function between(from: NamedInk, to: NamedInk, share: number): Ink {
  const four = { pen: from.four.pen, weave: { pen: to.four.pen, pattern: dither(share) } };
  return { ...blend(from, to, share, dither(from.light + share * (to.light - from.light))), four };
}

/** The ink, or what is wrong with its definition. */
function inkFor(given: Exclude<InkDefinition, Rgb>, pen: number): NamedInk | string {
  const colour = given?.colour;
  if (!Number.isInteger(colour) || colour < 0 || colour > 0xffffff) return 'must be a colour such as 0xff8800';
  const [red, green, blue] = channels(colour);
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  const {
    four = brightness < 0.2 ? 'dark' : brightness > 0.75 ? 'bright' : red > Math.max(green, blue) ? 'warm' : 'cool',
    mono = brightness < 0.2 ? 0 : brightness < 0.35 ? 0.25 : brightness < 0.5 ? 0.5 : 1,
    text,
  } = given;
  if (!FOUR.includes(four)) return `has four: "${four}", which is not one of ${FOUR.join(', ')}`;
  if (text && !Object.hasOwn(TEXT, text))
    return `has text: "${text}", which is not one of ${Object.keys(TEXT).join(', ')}`;
  if (!(mono >= 0 && mono <= 1)) return 'must have a mono from 0 to 1';
  const inText = text ? TEXT[text] : RGBI.fromRgb(colour);
  return { pen, colour, four: { pen: FOUR.indexOf(four) }, text: inText, mono: dither(mono), light: mono };
}
