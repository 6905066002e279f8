/** The letters that the pixel art is written in, and what each machine makes of them. */
import type { Rgb } from '../../../../system/index.ts';

/**
 * A paint's colour on VGA, then its pen on the Amiga, in RGBI and on the composite monitor. A pen is a digit of base 32,
 * and two of them make a dither.
 */
type Paint = readonly [vga: Rgb, amiga: string, rgbi: string, composite: string];

export const PAINTS: Readonly<Record<string, Paint>> = {
  k: [0x04040c, 'i', '0', '0'],
  // The floor's slate.
  n: [0x1c2038, '4', '0', '0'],
  N: [0x303a58, '5', '2', '0'],
  M: [0x465478, '6', '2', '2'],
  // Iron, steel and white.
  i: [0x545c78, '6', '2', '5'],
  I: [0x8c94b0, '7', '3', '5'],
  l: [0xc4cce0, '8', '3', '7'],
  w: [0xf8f8fc, '3', '4', 'f'],
  // Stone.
  t: [0x685860, '6', '2', '5'],
  s: [0xa8988c, 'a', '3', '5'],
  S: [0xe0d0b0, 'j', '4', 'f'],
  // Red.
  r: [0x8c1428, 'b', '7', '4'],
  R: [0xe03030, 'h', '6', 'c'],
  q: [0xff8870, '2', '6', 'e'],
  // Orange and gold.
  o: [0xc04c14, 'e', '7', 'c'],
  O: [0xf88c24, '2', '8', 'c'],
  y: [0xc08820, 'e', '7', '8'],
  Y: [0xfcd038, 'c', '8', 'd'],
  z: [0xfff4b0, '3', '4', 'f'],
  // Wood and earth.
  u: [0x54301c, 'd', '0', '8'],
  U: [0x985c2c, 'e', '7', 'c8'],
  V: [0xd09850, '2', '6', 'c'],
  // Green.
  g: [0x186c38, 'f', '2', '1'],
  G: [0x3cbc44, 'g', '9', '9'],
  H: [0xa4ec68, 'j', '9', 'b'],
  // Blue and ice.
  b: [0x142c88, 'k', '1', '2'],
  B: [0x2c64dc, '1', '1', '3'],
  C: [0x68acf8, 'l', '5', '3'],
  c: [0xa4dcf4, 'l', '5', '7'],
  j: [0xd8f4fc, '3', '4', 'f'],
  // Purple and pink.
  p: [0x542484, '9', '1', '4'],
  P: [0x9c4cd0, 'm', 'a', '6'],
  Q: [0xd898f4, '8', 'a', 'e'],
  m: [0xa82868, '9m', 'a1', '4'],
  K: [0xf460a8, 'm', 'a', 'e'],
  // Teal.
  e: [0x107878, 'f', '51', '1'],
  E: [0x48e4cc, 'l', '5', 'b'],
};

/** Each runs from dark to light. A paint that is in two takes its neighbours from the first. */
const RAMPS = ['nNM', 'niIlw', 'tsS', 'rRq', 'oOY', 'yYz', 'uUV', 'gGH', 'bBC', 'Ccj', 'pPQ', 'mKw', 'eEj'];

const NEIGHBOURS = [-1, 1].map((step) => {
  const table = Uint8Array.from({ length: 256 }, (_, dot) => dot);
  for (const ramp of RAMPS.toReversed()) {
    for (let at = 0; at < ramp.length; at++)
      if (ramp[at + step]) table[ramp.charCodeAt(at)] = ramp.charCodeAt(at + step);
  }
  return table;
});

/** For each dot, the next darker paint of its material, and the next lighter. */
export const [DARKER, LIGHTER] = NEIGHBOURS;

/** What moves by colour cycling. */
export const enum Flow {
  Water,
  Fire,
  Belt,
  Glint,
  Vortex,
}

export const PHASES = 12;

/** A dot is 0 if it is clear, or a paint's letter, or from here on one phase of a flow. */
export const FIRST_FLOWING = 128;

/** The dot that is so many turns round a flow's cycle. */
export function flowing(flow: Flow, turns: number): number {
  return FIRST_FLOWING + flow * PHASES + (Math.floor(PHASES * (turns - Math.floor(turns)) + 0.001) % PHASES);
}
