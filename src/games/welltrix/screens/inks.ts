import { DARK, dither, LIT, MDA, mix, pattern, TEXT } from '../../../system/index.ts';
import type { Ink, Pattern, Pens, Rgb } from '../../../system/index.ts';

/** COLOR0 to COLOR3, and after them the pens of the inks that four colours can only weave. */
export function withShades(colours: readonly Rgb[]): Rgb[] {
  const [background, wire, square, lock] = colours;
  return [
    ...colours,
    mix(background, wire, 0.55),
    mix(background, wire, 0.3),
    mix(square, lock, 0.25),
    mix(wire, 0xffffff, 0.6),
    mix(square, 0xffffff, 0.6),
    mix(mix(square, lock, 0.2), background, 0.25),
    mix(mix(square, lock, 0.52), background, 0.58),
  ];
}

/** CGA's warm colour suits the locks and its bright one the squares, so there pens 2 and 3 change places. */
const CGA_PENS = [0, 1, 3, 2];

/** `four` is the pen in four colours, and perhaps another to weave into it. */
function ink(pen: number, text: number, mono: Pattern, ...four: [number, number?, Pattern?]): Ink {
  const [base, other = base, dots = dither(0.5)] = four;
  const pens = (a: number, b: number): Pens => ({ pen: a, weave: { pen: b, pattern: dots } });
  return { pen, text, mono, four: pens(base, other), fixed: pens(CGA_PENS[base], CGA_PENS[other]) };
}

const SPARSE_ACROSS = pattern((x) => x % 4 === 0);
const SPARSE_DOWN = pattern((_, y) => y % 2 === 0);

export const INK = {
  background: ink(0, TEXT.black, DARK, 0),
  wire: { ...ink(1, TEXT.cyan, LIT, 1), mda: MDA.normal },
  words: ink(1, TEXT.lightCyan, LIT, 1),
  square: ink(2, TEXT.yellow, LIT, 2),
  lock: ink(3, TEXT.lightRed, LIT, 3),
  alarm: ink(3, TEXT.red, LIT, 3),
  shadow: ink(3, TEXT.red, DARK, 3),
  ghost: ink(0, TEXT.darkGrey, DARK, 0),
  grid: ink(4, TEXT.black, LIT, 1),
  faintLine: ink(4, TEXT.darkGrey, SPARSE_ACROSS, 0, 1, SPARSE_ACROSS),
  faintColumn: ink(4, TEXT.darkGrey, SPARSE_DOWN, 0, 1, SPARSE_DOWN),
  wall: ink(5, TEXT.blue, DARK, 0),
  openWall: ink(5, TEXT.blue, dither(0.125), 0, 1, dither(0.25)),
  // Red alone is no brighter than the copper's sky.
  chevron: { ...ink(3, TEXT.red, dither(0.5), 3, 2, dither(0.1875)), fixed: { pen: CGA_PENS[3] } },
  warning: ink(3, TEXT.lightRed, dither(0.5), 3),
  trapped: ink(6, TEXT.lightMagenta, LIT, 2),
  frozen: ink(7, TEXT.grey, dither(0.75), 1),
  shine: ink(8, TEXT.white, LIT, 2),
  settled: ink(9, TEXT.brown, dither(0.5), 0, 2),
  settledShade: ink(10, TEXT.brown, LIT, 2),
} satisfies Record<string, Ink>;
