import type { Rgb } from '../../../../palettes/palette.ts';
import { TEXT } from '../../../../palettes/rgbi.ts';
import { blend, DARK, dither, LIT, type Ink } from '../../../system/surface/ink.ts';

/** Four for the scenery, then a deep and a bright shade of each box. Each also lies close to one of EGA's 64. */
export const COLOURS: readonly Rgb[] = [
  [0x000000, 0x141848, 0x9c98b4, 0xfff8e8],
  [0xc41428, 0xff7070],
  [0xf0a800, 0xfff070],
  [0x109428, 0x68ec60],
  [0x089cb4, 0x78f4fc],
  [0x2028dc, 0x6898ff],
  [0x9420bc, 0xec78fc],
].flat();

export interface BoxInks {
  readonly deep: Ink;
  readonly bright: Ink;
}

export const BOX_INKS: readonly BoxInks[] = [
  [TEXT.red, TEXT.lightRed],
  [TEXT.brown, TEXT.yellow],
  [TEXT.green, TEXT.lightGreen],
  [TEXT.cyan, TEXT.lightCyan],
  [TEXT.blue, TEXT.lightBlue],
  [TEXT.magenta, TEXT.lightMagenta],
].map(([deep, bright], colour) => ({
  deep: { pen: 4 + 2 * colour, text: deep, mono: LIT },
  bright: { pen: 5 + 2 * colour, text: bright, mono: LIT },
}));

const [red, yellow, green, cyan, blue, purple] = BOX_INKS;

const black: Ink = { pen: 0, text: TEXT.black, mono: DARK };
const night: Ink = { pen: 1, text: TEXT.blue, mono: DARK };
const stone: Ink = { pen: 2, text: TEXT.grey, mono: LIT };
const white: Ink = { pen: 3, text: TEXT.white, mono: LIT };

export const INK = {
  black,
  night,
  stone,
  white,
  shadow: { ...night, text: TEXT.darkGrey },
  faintStar: { ...stone, mono: DARK },
  dusk: { ...purple.deep, mono: DARK },
  frame: { ...stone, text: TEXT.lightBlue },
  figure: yellow.bright,
  key: cyan.bright,
  good: green.bright,
  alarm: red.bright,
  ceiling: red.bright,
  newest: { ...yellow.bright, blink: true },
  lane: blend(black, night, 0.5),
  grid: { ...blue.deep, mono: DARK },
} satisfies Record<string, Ink>;

const MARBLE_STOPS = [black, night, stone, white];
const MARBLE_STEPS = 4;

const MARBLE: readonly Ink[] = Array.from({ length: 3 * MARBLE_STEPS + 1 }, (_, step) => {
  const stop = Math.min(Math.floor(step / MARBLE_STEPS), 2);
  const mono = dither([0, 0, 0, 0, 0, 0, 0.25, 0.5, 0.5, 1, 1, 1, 1][step]);
  return blend(MARBLE_STOPS[stop], MARBLE_STOPS[stop + 1], step / MARBLE_STEPS - stop, mono);
});

/** Stone in light from 0 (none) to 1. */
export function marble(light: number): Ink {
  return MARBLE[Math.round(Math.min(Math.max(light, 0), 1) * (MARBLE.length - 1))];
}
