import type { Canvas } from '../canvas.ts';
import type { RampColours } from '../tones.ts';

/** The line of a 320 x 200 screen where a landscape ends and the parapet begins. */
export const PARAPET = 152;

/**
 * A picture behind the game, down to the parapet. The well hides its left, so its subject is at the right, and its
 * light comes from the left as the gems' does.
 */
export interface Landscape {
  readonly name: string;
  readonly ramps: Readonly<Record<'sky' | 'cloud' | 'far' | 'land' | 'leaf' | 'wall' | 'water', RampColours>> & {
    /** Only VGA and the Amiga see through the glass. */
    readonly smoke: string;
  };
  /** The seven colours that it may choose for itself on the Amiga. Its ramps take the nearest of all the pens. */
  readonly amiga: string;
  /** Pairs of a line and the sky's shade there, from the top down. Still water is the sky again. */
  readonly sky: readonly (readonly number[])[];
  /** Paints over the sky. */
  paint(canvas: Canvas): void;
}

export function skyShade({ sky }: Landscape, y: number): number {
  const next = sky.findIndex(([line]) => line > y);
  if (next < 0) return sky.at(-1)![1];
  const [[top, from], [bottom, to]] = [sky[next - 1], sky[next]];
  return from + ((to - from) * (y - top)) / (bottom - top);
}
