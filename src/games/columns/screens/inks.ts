import { blend, DARK, dither, LIT, MDA, pattern, TEXT, type Ink, type Pens, type Rgb } from '../../../system/index.ts';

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

/** The Amiga's, in the order of CGA's. */
export const FOUR_COLOURS: readonly Rgb[] = [0x000011, 0x4488ff, 0xee3333, 0xffeebb];

const [dark, cool, warm, light]: Pens[] = [0, 1, 2, 3].map((pen) => ({ pen }));

const woven = ({ pen }: Pens, other: Pens, share: number): Pens => ({
  pen,
  weave: { pen: other.pen, pattern: dither(share) },
});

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
  deep: { pen: 4 + 2 * colour, text: deep, mono: LIT, four: [warm, warm, cool][colour % 3] },
  bright: { pen: 5 + 2 * colour, text: bright, mono: LIT, four: [warm, light, cool][colour % 3] },
}));

const [red, yellow, green, cyan, blue, purple] = BOX_INKS;

const black: Ink = { pen: 0, text: TEXT.black, mono: DARK };
const night: Ink = { pen: 1, text: TEXT.blue, mono: DARK, four: dark };
const stone: Ink = { pen: 2, text: TEXT.grey, mono: LIT, four: cool };
const white: Ink = { pen: 3, text: TEXT.white, mono: LIT };

const LANE_DOTS = pattern((x, y) => y % 4 === 0 && x === y);

export const INK = {
  black,
  night,
  stone,
  white,
  shadow: { ...night, text: TEXT.darkGrey },
  faintStar: { ...stone, mono: DARK },
  farHill: { ...night, four: woven(dark, cool, 0.5) },
  frame: { ...stone, text: TEXT.lightBlue },
  unlit: { ...night, mda: MDA.dark },
  typed: { ...white, mda: MDA.brightUnderlined },
  figure: yellow.bright,
  key: { ...cyan.bright, four: light },
  good: { ...green.bright, four: warm },
  alarm: red.bright,
  ceiling: red.bright,
  newest: { ...yellow.bright, blink: true },
  lane: { ...blend(black, night, 0.5, LANE_DOTS), four: { pen: 0, weave: { pen: 1, pattern: LANE_DOTS } } },
  grid: { ...blue.deep, mono: DARK, four: dark },
} satisfies Record<string, Ink>;

/** In four colours, three boxes are solid and three are bare shapes: the face and the mark of each. */
export const FOUR_COLOUR_BOXES: readonly (readonly Ink[])[] = [
  [warm, light],
  [light, warm],
  [dark, cool],
  [cool, dark],
  [dark, light],
  [dark, warm],
].map((pens) => pens.map((four) => ({ ...white, four })));

/** The sky, from 0 at the top to 1 at the horizon. */
export function sky(depth: number): Ink {
  const glow = (depth - 0.55) * 1.5;
  const ink = depth < 0.3 ? blend(black, night, depth / 0.3) : blend(night, purple.deep, glow, dither(glow / 3));
  // The Amiga's sky is its copper's.
  return { ...ink, four: dark, fixed: woven(dark, warm, glow * 1.2) };
}

const MARBLE_STOPS = [black, night, stone, white];
const MARBLE_STEPS = 16;

/** Dithers go by quarters, which stay crisp. Only 256 colours show the steps between. */
const MARBLE: readonly Ink[] = Array.from({ length: 3 * MARBLE_STEPS + 1 }, (_, step) => {
  const stop = Math.min(Math.floor(step / MARBLE_STEPS), 2);
  const quarters = Math.round((4 * step) / MARBLE_STEPS);
  return {
    ...MARBLE_STOPS[stop],
    weave: { pen: stop + 1, pattern: dither(quarters / 4 - stop), share: step / MARBLE_STEPS - stop },
    four: quarters < 8 ? woven(dark, cool, (quarters - 5) / 2) : woven(cool, light, (quarters - 8) / 2),
    mono: dither([0, 0, 0, 0, 0, 0, 0.25, 0.5, 0.5, 1, 1, 1, 1][quarters]),
  };
});

/** Stone in light from 0 (none) to 1. */
export function marble(brightness: number): Ink {
  return MARBLE[Math.round(Math.min(Math.max(brightness, 0), 1) * (MARBLE.length - 1))];
}
