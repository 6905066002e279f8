import { TEXT } from '../../../../palettes/rgbi.ts';
import { blend, DARK, dither, LIT, pattern, type Ink } from '../../../system/surface/ink.ts';

const background: Ink = { pen: 0, text: TEXT.black, mono: DARK };
const wire: Ink = { pen: 1, text: TEXT.lightBlue, mono: LIT };
const square: Ink = { pen: 2, text: TEXT.yellow, mono: LIT };
const lock: Ink = { pen: 3, text: TEXT.lightRed, mono: LIT };

const DOTS = pattern((x) => x % 2 === 0);

/** COLOR0 to COLOR3, and what can be woven from them. */
export const INK = {
  background,
  wire,
  square,
  lock,
  shadow: { ...lock, mono: DARK },
  dottedWire: { ...background, weave: { pen: 1, pattern: DOTS }, mono: DOTS },
  trapped: blend(square, lock, 0.5, dither(0.75)),
  frozen: blend(square, wire, 0.5, dither(0.5)),
  settled: blend(background, square, 0.5, dither(0.25)),
  lockedWall: {
    ...background,
    weave: { pen: 3, pattern: pattern((x, y) => (x + 2 * y) % 4 === 0) },
    mono: pattern((x, y) => (x + 2 * y) % 8 < 2),
  },
} satisfies Record<string, Ink>;
