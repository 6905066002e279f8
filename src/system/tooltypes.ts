/** Workbench's `NAME=value` entries, and the four that set the pens of any program on the Amiga. */
import { AMIGA } from '../../palettes/amiga.ts';
import type { Rgb } from '../../palettes/palette.ts';
import { excerpt } from './errors.ts';

/** A bracketed or quoted entry, or a name with perhaps a value. After a blank, the next `NAME=` is no value. */
const ENTRY =
  /\([^)\n]{0,256}\)|"([^"\n]*)"|[^\s=]+(?:[ \t]*=(?:[ \t]+(?![\s(]|\w+[ \t]*=))?(?:"[^"\n]*"|'[^'\n]*'|\S*))?/g;

/** Entries separated by blanks or new lines, without the disabled ones. */
export function splitEntries(text: string): string[] {
  return Array.from(text.matchAll(ENTRY), (match) => match[1] ?? match[0]).filter((entry) => /^\s*[^\s(]/.test(entry));
}

/** Ignores case and blanks. An entry in brackets gets a name that matches nothing, which is how it is disabled. */
export function nameOf(entry: string): string {
  return entry.split('=')[0].replace(/\s/g, '').toUpperCase();
}

/** The value of the first entry with a name. */
export function findTooltype(entries: readonly string[], wanted: string): string | undefined {
  const entry = entries.find((each) => nameOf(each) === wanted);
  return entry
    ?.replace(/^[^=]*=?/, '')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
}

/** Six hex digits, cut to the Amiga's twelve bits. */
export function readColour(text: string): Rgb | undefined {
  const digits = /^(?:#|\$|0x)?([\da-f]{6})$/i.exec(text)?.[1];
  return digits === undefined ? undefined : AMIGA.toRgb(AMIGA.fromRgb(parseInt(digits, 16)));
}

/** COLOR0 to COLOR3, which take the place of a program's own colours. */
export class PenTooltypes {
  readonly problems: string[] = [];
  /** The pens that have been given a colour. */
  readonly fixed: readonly number[];
  readonly #pens: readonly (Rgb | undefined)[];
  #own: readonly Rgb[] = [];
  #colours: readonly Rgb[] = [];

  constructor(readonly tooltypes: string) {
    const entries = splitEntries(tooltypes);
    this.#pens = [0, 1, 2, 3].map((pen) => {
      const text = findTooltype(entries, `COLOR${pen}`);
      const colour = readColour(text ?? '');
      if (text && colour === undefined) this.problems.push(`COLOR${pen}=${excerpt(text)}: it takes six hex digits.`);
      return colour;
    });
    this.fixed = [0, 1, 2, 3].filter((pen) => this.#pens[pen] !== undefined);
  }

  /** Gives the same array for as long as it is given the same one. */
  over(own: readonly Rgb[]): readonly Rgb[] {
    if (own !== this.#own) this.#colours = own.map((colour, pen) => this.#pens[pen] ?? colour);
    this.#own = own;
    return this.#colours;
  }
}
