import { DARK, dither, LIT, mix, pattern, TEXT } from '../../../system/index.ts';
import type { Ink, Pattern, Pens, Rgb } from '../../../system/index.ts';

/** COLOR0 to COLOR3, and after them the pens of the inks that four colours can only weave. */
export function withShades(colours: readonly Rgb[]): Rgb[] {
  const [background, wire, square, lock] = colours;
  return [
    ...colours,
    mix(background, wire, 0.62),
    mix(background, wire, 0.16),
    mix(background, lock, 0.38),
    mix(square, lock, 0.4),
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

const DOTS = pattern((x) => x % 2 === 0);
const WEAVE = pattern((x, y) => (x + 2 * y) % 4 === 0);

export const INK = {
  background: ink(0, TEXT.black, DARK, 0),
  wire: ink(1, TEXT.cyan, LIT, 1),
  words: ink(1, TEXT.lightCyan, LIT, 1),
  square: ink(2, TEXT.yellow, LIT, 2),
  lock: ink(3, TEXT.lightRed, LIT, 3),
  shadow: ink(3, TEXT.red, DARK, 3),
  ghost: ink(0, TEXT.darkGrey, DARK, 0),
  joint: ink(1, TEXT.black, LIT, 1),
  grid: ink(4, TEXT.blue, LIT, 1),
  dottedGrid: ink(4, TEXT.blue, DOTS, 0, 1, DOTS),
  wall: ink(5, TEXT.blue, DARK, 0),
  lockedWall: ink(6, TEXT.red, dither(0.5), 0, 3, WEAVE),
  // CGA's pixels are too coarse to show one weave on another.
  trapped: { ...ink(7, TEXT.lightMagenta, LIT, 2, 3), fixed: { pen: 3 } },
  frozen: ink(8, TEXT.grey, dither(0.75), 2, 1),
  shine: ink(9, TEXT.white, LIT, 2),
  settled: ink(10, TEXT.yellow, dither(0.25), 0, 2),
  settledShade: ink(11, TEXT.brown, LIT, 2),
} satisfies Record<string, Ink>;
