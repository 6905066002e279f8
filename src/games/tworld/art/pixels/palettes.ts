/** Each machine's colours for the pixel art, and the pen that it gives a dot. */
import { ARTIFACT_COLOURS, channels, mix, rgb, RGBI_COLOURS, TEXT, type Rgb } from '../../../../system/index.ts';
import { rampThrough } from '../drawing/colours.ts';
import { times } from '../drawing/shapes.ts';
import type { ArtPalette } from '../tile-set.ts';
import { FIRST_FLOWING, PAINTS, PHASES } from './paints.ts';
import { dotOf } from './picture.ts';

export interface PixelPalette extends ArtPalette {
  /** For each dot, its pen where x + y is even, and then where it is odd. */
  readonly pens: readonly [Uint8Array, Uint8Array];
  /** The pen that each pen becomes in a shadow. */
  readonly shaded?: Uint8Array;
  /** Whether each paint has a lighter pen just before its own, and a darker just after. */
  readonly hasTints?: boolean;
  /** Whether a colour takes two pixels side by side. Dithers then go by lines, and nothing can cycle. */
  readonly isWide?: boolean;
}

const LETTERS = Object.keys(PAINTS);

/** `flows` has the pens that each flow goes through. */
function pensBy(
  pensOf: (letter: string) => readonly number[],
  flows: readonly (readonly number[])[],
): PixelPalette['pens'] {
  const table = (odd: number): Uint8Array => {
    const pens = new Uint8Array(256);
    for (const letter of LETTERS) pens[dotOf(letter)] = pensOf(letter).at(-odd)!;
    pens.set(
      flows.flatMap((run) => times(PHASES, (phase) => run[Math.floor((phase * run.length) / PHASES)])),
      FIRST_FLOWING,
    );
    return pens;
  };
  return [table(0), table(1)];
}

const digits = (text: string): number[] => Array.from(text, (digit) => parseInt(digit, 32));

function listed(column: 1 | 2 | 3, flows: string): PixelPalette['pens'] {
  return pensBy((letter) => digits(PAINTS[letter][column]), flows.split(' ').map(digits));
}

/** Pairs of pens: one, and what it becomes. */
function shadedBy(pairs: string): Uint8Array {
  const shaded = Uint8Array.from({ length: 32 }, (_, pen) => pen);
  for (const [from, to] of pairs.split(' ').map(digits)) shaded[from] = to;
  return shaded;
}

/** Four pens for each paint: its own, a lighter, a darker, and one for shadows, which lean to blue. */
function tints(colour: Rgb): Rgb[] {
  const [red, green, blue] = channels(colour).map((level) => Math.min(Math.round(1.12 * level) + 6, 255));
  return [rgb(red, green, blue), colour, mix(colour, 0x080830, 0.13), mix(colour, 0x040418, 0.45)];
}

/** The milliseconds of a step, and the colours that a cycle runs through, in the order of `Flow`. */
const VGA_FLOWS: readonly (readonly [stepMs: number, ...stops: Rgb[]])[] = [
  [100, 0x2c64dc, 0x4080e8, 0x78b8f8, 0xe8f8ff, 0x60a0f0, 0x2c64dc],
  [45, 0xe84818, 0xf88420, 0xffc838, 0xffe878, 0xfc9c28, 0xe84818],
  [35, 0x062430, 0x083c48, 0x107070, 0x20a898, 0x58ecd0, 0xd0fff4, 0x062430],
  [110, 0xe8a828, 0xf0b830, 0xfcd038, 0xfcd038, 0xffffff, 0xe8a828],
  [50, 0x200848, 0x60249c, 0xc060e8, 0xfce0ff, 0x7830b0, 0x200848],
];

/** Black comes first and alone, so that pen 0 is the outlines and the border. */
const VGA_PAINTS = [PAINTS.k[0], ...LETTERS.slice(1).flatMap((letter) => tints(PAINTS[letter][0]))];
const firstOfFlow = (flow: number): number => VGA_PAINTS.length + flow * PHASES;

export const VGA: PixelPalette = {
  colours: [...VGA_PAINTS, ...VGA_FLOWS.flatMap(([, ...stops]) => rampThrough(stops, PHASES + 1).slice(0, -1))],
  cycles: VGA_FLOWS.map(([stepMs], flow) => [firstOfFlow(flow), PHASES, stepMs]),
  pens: pensBy(
    (letter) => [Math.max(4 * LETTERS.indexOf(letter) - 2, 0)],
    VGA_FLOWS.map((_, flow) => times(PHASES, (phase) => firstOfFlow(flow) + phase)),
  ),
  shaded: Uint8Array.from({ length: 256 }, (_, pen) => (pen < VGA_PAINTS.length ? 4 * Math.ceil(pen / 4) : pen)),
  hasTints: true,
};

/** Pens 0 to 3 are dark, cool, warm and bright, as in four colours, and 17 to 19 are also the pointer's. */
const AMIGA_STILL = [
  0x000011, 0x3366dd, 0xee8822, 0xffffff, 0x112233, 0x334455, 0x556677, 0x8899aa, 0xbbccdd, 0x662299, 0xaa9988,
  0x881122, 0xffdd33, 0x553322, 0xaa6622, 0x117744, 0x44cc44, 0xee3333, 0x000000, 0xeeddbb, 0x113399, 0x99ddff,
  0xcc55dd,
];
const AMIGA_CYCLED = [0x4477ee, 0x66aaff, 0xddeeff, 0xee5511, 0xffaa22, 0xffee66, 0x003333, 0x119977, 0x88ffcc];

export const AMIGA: PixelPalette = {
  colours: [...AMIGA_STILL, ...AMIGA_CYCLED],
  cycles: [
    [23, 3, 220],
    [26, 3, 130],
    [29, 3, 110],
  ],
  pens: listed(1, 'nop qrs tuv qrs nop'),
  shaded: shadedBy('54 65 l7 38 ed 2e 1k'),
};

const { black, blue, darkGrey, grey, white, lightCyan, lightRed, brown, yellow, lightGreen, lightMagenta } = TEXT;

/** Five pens go to two cycles, which leaves eleven of the sixteen colours for all that is still. */
const RGBI_STILL = [black, blue, darkGrey, grey, white, lightCyan, lightRed, brown, yellow, lightGreen, lightMagenta];
const RGBI_CYCLED = [blue, TEXT.lightBlue, lightCyan, lightRed, yellow];

export const RGBI: PixelPalette = {
  colours: [...RGBI_STILL, ...RGBI_CYCLED].map((index) => RGBI_COLOURS[index]),
  cycles: [
    [11, 3, 150],
    [14, 2, 190],
  ],
  pens: listed(2, 'bcd ef bcd ef bcd'),
  shaded: shadedBy('20 53'),
};

export const COMPOSITE: PixelPalette = {
  colours: ARTIFACT_COLOURS,
  cycles: [],
  pens: listed(3, '37f cd 019b dddf 26e'),
  isWide: true,
};
