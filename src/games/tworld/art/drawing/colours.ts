/** The art's palette for each number of colours. */
import { penCount, mix, type GraphicsMode, type Rgb } from '../../../../system/index.ts';
import type { ArtPalette } from '../tile-set.ts';
import { times } from './shapes.ts';

export const enum Ramp {
  Slate,
  Stone,
  Steel,
  White,
  Red,
  Orange,
  Gold,
  Wood,
  Green,
  Blue,
  Ice,
  Purple,
  Teal,
  Pink,
}

/** Each ramp's five tones. Shadows lean to blue and lights to yellow. */
const RAMPS: readonly (readonly Rgb[])[] = [
  [0x04040c, 0x1e2440, 0x2e3858, 0x424e74, 0x6878a0],
  [0x201c2c, 0x5c5468, 0x98908c, 0xc8c0ac, 0xf8f0d8],
  [0x161a28, 0x4a5470, 0x8894ac, 0xc4d0e0, 0xffffff],
  [0x505878, 0x9ca8c4, 0xdce2ee, 0xf8f8fc, 0xffffff],
  [0x380818, 0x901828, 0xe03030, 0xff7860, 0xffe0d0],
  [0x601008, 0xc04010, 0xf88820, 0xffc040, 0xfff8c0],
  [0x503008, 0xb07818, 0xf0c030, 0xffe870, 0xfffff0],
  [0x281410, 0x643820, 0x9c6430, 0xcc9450, 0xf0d090],
  [0x082818, 0x18703c, 0x38b848, 0x90e860, 0xf0ffd0],
  [0x081048, 0x143898, 0x2864d8, 0x60a8f8, 0xe0f4ff],
  [0x3060a0, 0x68a8d8, 0xa0d8f0, 0xd0f0fc, 0xffffff],
  [0x200c40, 0x582890, 0x9848c8, 0xd088f0, 0xfce8ff],
  [0x041c24, 0x0c4c58, 0x18948c, 0x50e0c8, 0xe0fff8],
  [0x481030, 0xa02868, 0xf058a0, 0xffa0c8, 0xfff0f8],
];

/** In 256 colours: the pens from one tone to the next, and those of a whole ramp. */
export const TONE_PENS = 3;
export const RAMP_PENS = 4 * TONE_PENS + 1;

/** What moves by colour cycling. */
export const enum Flow {
  Water,
  Fire,
  Belt,
  Glint,
}

/** In 256 colours, the cycles follow the ramps. Each runs smoothly through four colours. */
export const [FIRST_FLOW_PEN, FLOW_PENS] = [RAMPS.length * RAMP_PENS, 8];

const FLOWS: readonly (readonly [stepMs: number, ...colours: Rgb[]])[] = [
  [130, 0x245cc8, 0x3c7ce4, 0xa0d0fc, 0x3474e0],
  [60, 0xe86818, 0xffa830, 0xffe070, 0xf88820],
  [60, 0x20a498, 0x48dcc0, 0xc0fff0, 0x30bca8],
  [150, 0xe8b42c, 0xf0c030, 0xfffff0, 0xf8d450],
];

/** Evenly spaced colours along a line through some. */
export function rampThrough(stops: readonly Rgb[], count: number): Rgb[] {
  return times(count, (step) => {
    const at = (step * (stops.length - 1)) / (count - 1);
    return mix(stops[Math.floor(at)], stops[Math.ceil(at)], at % 1);
  });
}

export const SHADED: ArtPalette = {
  colours: [
    ...RAMPS.flatMap((tones) => rampThrough(tones, RAMP_PENS)),
    ...FLOWS.flatMap(([, ...stops]) => rampThrough([...stops, stops[0]], FLOW_PENS + 1).slice(0, -1)),
  ],
  cycles: FLOWS.map(([stepMs], flow) => [FIRST_FLOW_PEN + flow * FLOW_PENS, FLOW_PENS, stepMs]),
};

/** The sixteen pens: the letter that materials know each by, its colour on VGA, and on EGA. */
const SIXTEEN: readonly (readonly [string, Rgb, Rgb])[] = [
  ['.', 0x080810, 0x000000],
  ['n', 0x28304c, 0x000055], // navy
  ['m', 0x646c88, 0x555555], // mid grey
  ['l', 0xa8acb8, 0xaaaaaa], // light grey
  ['w', 0xffffff, 0xffffff],
  ['r', 0xe43434, 0xff0000],
  ['o', 0xec9030, 0xffaa00],
  ['y', 0xfcdc48, 0xffff55],
  ['u', 0x94502c, 0xaa5500], // umber
  ['g', 0x50c848, 0x55ff55],
  ['b', 0x245cd0, 0x0055ff],
  ['c', 0x8cd0f8, 0xaaffff],
  ['p', 0xb050d0, 0xaa55ff],
  // The one cycle, which water, force floors and the exit share.
  ['1', 0x2c70e0, 0x0055ff],
  ['2', 0x54a0f4, 0x55aaff],
  ['3', 0xb8e8fc, 0xaaffff],
];
export const SIXTEEN_LETTERS = SIXTEEN.map(([letter]) => letter).join('');
export const SIXTEEN_CYCLE = [SIXTEEN_LETTERS.indexOf('1'), 3, 170] as const;
const VGA: ArtPalette = { colours: SIXTEEN.map((pen) => pen[1]), cycles: [SIXTEEN_CYCLE] };
const EGA: ArtPalette = { colours: SIXTEEN.map((pen) => pen[2]), cycles: [SIXTEEN_CYCLE] };

/** The letters that materials know the pens by in four colours: dark, cool, warm (`h` for hot) and bright. */
export const FOUR_LETTERS = '.ch#';
const FOUR: ArtPalette = { colours: [0x000011, 0x4488cc, 0xee7722, 0xffffee], cycles: [] };
const TWO: ArtPalette = { colours: [0x000000, 0xffffff], cycles: [] };

export function artPalette(mode: GraphicsMode): ArtPalette {
  const pens = penCount(mode);
  if (pens === 256) return SHADED;
  if (pens >= 16) return mode.adapter === 'ega' ? EGA : VGA;
  return pens === 4 ? FOUR : TWO;
}
