/** The dusk that the title and the ending share, in every mode that can show it. */
import type { Rgb } from '../../../system/index.ts';

export const DUSK: readonly Rgb[] = [0x000022, 0x111166, 0x442288, 0x993388, 0xee5555, 0xff9944, 0xffdd77];
export const LAKE: readonly Rgb[] = [0x332266, 0x111155, 0x001133, 0x000022, 0x000011];

/** `height` is the screen's. */
export function lineOfRow(height: number, row: number): number {
  return Math.floor((row * height) / 25);
}
