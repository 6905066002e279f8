/**
 * The painted screens are drawn in tones. A tone is a shade, from 0 to 4, of a ramp such as marble or foliage, and each
 * mode has its own chosen colours for every ramp.
 */
import type { Rgb } from '../../../../system/index.ts';

export type Tone = number;
export type Ramp = number;

/**
 * A ramp's colours from dark to light: five of three hex digits for VGA and the Amiga, and then a hex digit for each
 * step in RGBI, in artifact colours and in CGA's four. Shades between two steps are dithered.
 */
export type RampColours = readonly [rgb: string, rgbi: string, artifacts: string, cga: string];

/** Each box's colour has one ramp from `GEM` on, and one from `GLEAM` on for the light that sweeps across it. */
export const [GEM, GLEAM] = [0, 6];
export const [RUBY, GOLD, EMERALD, AQUA] = [0, 1, 2, 3];
export const [BLACK, MARBLE, PANEL, GLINT, FIRE] = [12, 13, 14, 15, 16];
/** What shows of a landscape through the well and the plaques. Shades 0 to 1 are its land, and 2 to 4 its sky. */
export const SMOKE = 17;
/** Each landscape colours these for itself. */
export const [SKY, CLOUD, FAR, LAND, LEAF, WALL, WATER] = [18, 19, 20, 21, 22, 23, 24];

export const TOP_SHADE = 4;
const STEPS_PER_SHADE = 16;
const TONES_PER_RAMP = 128;
export const TONE_COUNT = (WATER + 1) * TONES_PER_RAMP;

export function tone(ramp: Ramp, shade: number): Tone {
  return ramp * TONES_PER_RAMP + ((Math.min(Math.max(shade, 0), TOP_SHADE) * STEPS_PER_SHADE + 0.5) | 0);
}

export function rampOf(given: Tone): Ramp {
  return (given / TONES_PER_RAMP) | 0;
}

export function shadeOf(given: Tone): number {
  return (given % TONES_PER_RAMP) / STEPS_PER_SHADE;
}

export const INK_BLACK = tone(BLACK, 0);

const GEMS: readonly RampColours[] = [
  ['601 a12 e22 f96 fff', '44ccf', '44cef', '22223'],
  ['730 c70 fb1 fe6 fff', '66eef', '8cddf', '23333'],
  ['042 073 2b3 9f6 fff', '22aaf', '119bf', '11113'],
  ['057 09b 4de bff fff', '33bff', '33bbf', '33333'],
  ['117 22b 35f 8af fff', '1199f', '2227f', '11113'],
  ['406 719 b3d f9f fff', '55ddf', '446ef', '22223'],
];

/** The ramps that are the same at every level, from `GEM` to `FIRE`. */
export const FIXED_RAMPS: readonly RampColours[] = [
  ...GEMS,
  ...GEMS.map(([colours, ...steps]): RampColours => [colours, steps[0][2], steps[1][2], steps[2][2]]),
  ['000 000 000 000 000', '0', '0', '0'],
  ['224 557 99a dde fff', '087ff', '057ff', '00133'],
  ['201 512 723 a43 e95', '1119b', '00044', '00022'],
  ['fff ffd dde 99c dde', 'f', 'f', '3'],
  ['ff8 fc2 f80 e41 f91', 'eeccc', 'ddccd', '33223'],
];

/** Colours of three hex digits each, parted by blanks. */
export function readColours(colours: string): Rgb[] {
  return colours.split(' ').map((digits) => parseInt(digits.replace(/./g, '$&$&'), 16));
}
