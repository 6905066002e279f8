/** The splash, blast and explosion of the Lynx rules. */
import { Tile } from '../../rules/tiles.ts';
import { noise } from '../drawing/lighting.ts';
import { CLEAR, dotOf, painted, type Picture } from './picture.ts';

export const EFFECT_FRAMES = 12;

/** Each cloud's paints from its heart outwards, and how many lobes it has. */
const CLOUDS: Partial<Record<Tile, readonly [paints: string, lobes: number]>> = {
  [Tile.Splash]: ['wwjjcCCCB', 9],
  [Tile.Blast]: ['wzYYORrii', 6],
  [Tile.Explosion]: ['wwzYYOKPp', 8],
};

/** A cloud that swells, cools, and breaks up from the middle. `age` counts its frames. */
export function effect(kind: Tile, age: number): Picture {
  const [paints, lobes] = CLOUDS[kind]!;
  const done = (age + 1) / EFFECT_FRAMES;
  return painted(22, 19, (x, y) => {
    const [across, down] = [(x - 10.5) / 11, (y - 9) / 9.5];
    const reach = Math.sqrt(done) * (0.95 + 0.15 * Math.cos(lobes * Math.atan2(down, across)));
    const out = Math.hypot(across, down) / reach + 0.12 * noise(x >> 1, y >> 1);
    if (out > 1 || out < 1.7 * done - 0.8) return CLEAR;
    return dotOf(paints[Math.min(Math.max(Math.floor(4 * out + 5 * done), 0), paints.length - 1)]);
  });
}
