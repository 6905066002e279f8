import type { Rgb } from './palette.ts';

/** The colour of each kind of monitor's phosphor at full drive. These are choices by eye, not measurements. */
export const PHOSPHORS = {
  /** The P39 phosphor, with its peak at 525 nm. */
  green: 0x33ff40,
  /** The P3 phosphor. */
  amber: 0xffb000,
  // The colour tubes' whites lean only part of the way, since the eye adapts to a real tube and not to its picture.
  white6500: 0xffffff,
  white7800: 0xfbfeff,
  white9300: 0xf8fdff,
} as const satisfies Record<string, Rgb>;
