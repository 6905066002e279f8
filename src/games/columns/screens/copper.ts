/** What the copper adds to the Amiga's four pens: a sky for each level, steps of sandstone, and a name in metal. */
import { mix, type PixelSurface, type Rgb } from '../../../system/index.ts';
import { interlined } from './interlined.ts';
import { floorOf } from './pixel-scenery.ts';

/** From the top down. The sky is pen 0, which is also behind the boxes and the words, so it stays dark. */
const SKIES: readonly (readonly Rgb[])[] = [
  [0x000000, 0x000033, 0x002255, 0x004455],
  [0x000011, 0x110033, 0x440044, 0x661122],
  [0x000000, 0x000022, 0x000055, 0x222277],
  [0x000022, 0x001133, 0x003333, 0x114411],
  [0x000011, 0x002233, 0x332233, 0x553311],
  [0x004455, 0x002255, 0x001144, 0x000022],
  [0x000000, 0x001100, 0x003311, 0x334400],
  [0x000011, 0x004422, 0x001122, 0x112255],
  [0x000000, 0x220011, 0x440000, 0x662200],
  [0x000022, 0x110055, 0x331166, 0x552255],
];

/** Pen 1 grows paler as the sky brightens, so that its words can still be read. */
const PANELS = [0x3377ff, 0x88ccff];

const SANDSTONE = [0x221100, 0xaa6633, 0xaa6633, 0xffcc88];

/** Pens 1 to 3 across the game's name. */
const METALS = [
  [0xaaeeff, 0x4488ff, 0x2233aa, 0x66ccff],
  [0xffbbaa, 0xff4444, 0x991122, 0xff7744],
  [0xffffff, 0xffdd55, 0xbb6600, 0xffee99],
];

const GRADIENTS = new Map<string, Rgb[]>();

export function colourLines(surface: PixelSurface, isTopTen: boolean, level: number): void {
  const { effects, height } = surface;
  const floor = floorOf(surface);
  effects.gradient(0, 0, gradient(SKIES[level], floor));
  effects.gradient(1, 0, gradient(PANELS, floor));
  effects.panel(0, floor, height - floor, SANDSTONE);
  // In the game, the name shares its lines with the tile that enters, whose colours must not change.
  if (!isTopTen) return;
  const [top, lines] = [surface.down(20), surface.down(88)];
  METALS.forEach((metal, at) => effects.gradient(1 + at, top, gradient(metal, lines)));
}

function gradient(stops: readonly Rgb[], lines: number): Rgb[] {
  const key = `${stops.join()} ${lines}`;
  if (!GRADIENTS.has(key)) {
    const colours = Array.from({ length: lines }, (_, line) => {
      const place = ((stops.length - 1) * line) / lines;
      return interlined(mix(stops[Math.floor(place)], stops[Math.floor(place) + 1], place % 1), line);
    });
    GRADIENTS.set(key, colours);
  }
  return GRADIENTS.get(key)!;
}
