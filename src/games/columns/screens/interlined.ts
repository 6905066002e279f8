import { channels, rgb, type Rgb } from '../../../system/index.ts';

/** The Amiga's nearest colour, rounded up and down on alternate lines, which doubles the steps of a copper sky. */
export function interlined(colour: Rgb, line: number): Rgb {
  const [red, green, blue] = channels(colour).map((level) => 17 * Math.floor(level / 17 + (line & 1 ? 0.65 : 0.35)));
  return rgb(red, green, blue);
}
