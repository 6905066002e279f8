import type { Rgb } from './palette.ts';

/** What a tube shows at full drive. These are choices by eye, not measurements. */
export const PHOSPHORS = {
  /** P39, with its peak at 525 nm. */
  green: 0x33ff40,
  /** P3. */
  amber: 0xffb000,
  // The colour tubes' whites lean only part of the way, since the eye adapts to a real tube and not to its picture.
  white6500: 0xffffff,
  white7800: 0xfbfeff,
  white9300: 0xf8fdff,
} as const satisfies Record<string, Rgb>;
