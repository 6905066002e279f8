/** Chooses the few colours that best stand for a sheet's many. */
import { channels, rgb, type Rgb } from '../../../system/index.ts';
import { TILE_COUNT } from '../rules/tiles.ts';
import { CLEAR, type TileSheet } from './tile-sheet.ts';

interface Swatch {
  readonly guns: readonly number[];
  readonly weight: number;
}

const SAMPLES_A_SIDE = 24;

/** By median cut: the box of colours with the most error in it is split, until there are enough boxes. */
export function sheetColours(sheet: TileSheet, count: number): Rgb[] {
  const boxes = [boxOf(swatchesOf(sheet))];
  while (boxes.length < count) {
    const worst = boxes.reduce((one, other) => (other.error > one.error ? other : one));
    if (worst.error < 1) break;
    const isLow = ({ guns }: Swatch): boolean => guns[worst.gun] <= worst.mean[worst.gun];
    const halves = [worst.swatches.filter(isLow), worst.swatches.filter((swatch) => !isLow(swatch))];
    boxes.splice(boxes.indexOf(worst), 1, ...halves.map(boxOf));
  }
  return boxes.map(({ mean: [red, green, blue] }) => rgb(Math.round(red), Math.round(green), Math.round(blue)));
}

/** A colour's weight grows slower than its area, so that a small red key is not outvoted by grey floor. */
function swatchesOf(sheet: TileSheet): Swatch[] {
  // Colours too near to tell apart count as the first of them.
  const counts = new Map<Rgb, { colour: Rgb; count: number }>();
  const samples = (pixels: number): number[] =>
    Array.from({ length: SAMPLES_A_SIDE }, (_, n) => Math.floor((n * pixels) / SAMPLES_A_SIDE));
  for (let code = 0; code < TILE_COUNT; code++) {
    const picture = sheet.tile(code, undefined, false);
    const columns = samples(picture.across * sheet.tileWidth);
    for (const y of samples(picture.down * sheet.tileHeight)) {
      for (const x of columns) {
        const colour = picture.colourAt(x, y);
        if (colour === CLEAR) continue;
        const known = counts.get(colour & 0xf8f8f8);
        if (known) known.count++;
        else counts.set(colour & 0xf8f8f8, { colour, count: 1 });
      }
    }
  }
  return Array.from(counts.values(), ({ colour, count }) => ({ guns: channels(colour), weight: count ** 0.75 }));
}

function boxOf(swatches: readonly Swatch[]): {
  swatches: readonly Swatch[];
  mean: number[];
  gun: number;
  error: number;
} {
  const sum = (value: (guns: readonly number[]) => number): number =>
    swatches.reduce((total, { guns, weight }) => total + weight * value(guns), 0);
  const weight = sum(() => 1);
  const mean = [0, 1, 2].map((gun) => sum((guns) => guns[gun]) / weight);
  const errors = mean.map((middle, gun) => sum((guns) => (guns[gun] - middle) ** 2));
  const error = Math.max(...errors);
  return { swatches, mean, gun: errors.indexOf(error), error };
}
