/** What the Amiga's copper does down each screen. */
import type { Rgb } from '../../../system/index.ts';
import { rampThrough } from '../art/drawing/colours.ts';
import { HORIZONS, STATUS_ROW } from '../screens/layout.ts';
import type { Look, ScreenKind } from '../screens/look.ts';
import { DUSK, LAKE, lineOfRow } from './sky.ts';

/** From one row of the screen to another, a pen runs through some colours. */
export type Wash = readonly [pen: number, top: number, end: number, stops: readonly Rgb[]];

export const STATUS_BAR: Wash = [0, STATUS_ROW, 25, [0x5566cc, 0x223388, 0x112266, 0x112266, 0x001144]];

export const duskOver = (horizon: keyof typeof HORIZONS): Wash[] => [
  [0, 0, HORIZONS[horizon], DUSK],
  [0, HORIZONS[horizon], STATUS_ROW, LAKE],
];

/** `height` is the mode's. */
export function copperFor(height: number, washes: Readonly<Record<ScreenKind, readonly Wash[]>>): Look['copper'] {
  const lines = new Map<Wash, Rgb[]>();
  return (effects, screen) => {
    for (const wash of washes[screen]) {
      const [pen, top, end, stops] = wash;
      const first = lineOfRow(height, top);
      if (!lines.has(wash)) lines.set(wash, rampThrough(stops, lineOfRow(height, end) - first));
      effects.gradient(pen, first, lines.get(wash)!);
    }
  };
}
