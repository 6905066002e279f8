import { blend, type Bitmap, type Ink, type PixelSurface } from '../../../system/index.ts';
import { BOX_INKS, FOUR_COLOUR_BOXES, INK, marble, type BoxInks } from './inks.ts';
import type { BoxLook } from './scenery.ts';

const { abs, hypot } = Math;

/** Whether a point is inside a mark. u runs right and v down, each from -1 to 1. */
type Mark = (u: number, v: number) => boolean;

/** Heart, ring, clover, diamond, square and triangle: no two colours depend on hue alone. */
const MARKS: readonly Mark[] = [
  (u, v) => hypot(abs(u) - 0.47, v + 0.38) < 0.53 || (v > -0.2 && abs(u) + v < 0.98),
  (u, v) => hypot(u, v) < 0.98 && hypot(u, v) > 0.4,
  (u, v) => hypot(abs(u) - 0.56, v) < 0.43 || hypot(u, abs(v) - 0.56) < 0.43 || hypot(u, v) < 0.3,
  (u, v) => abs(u) + abs(v) < 1.05,
  (u, v) => abs(u) < 0.75 && abs(v) < 0.75,
  (u, v) => v < 0.75 && 2 * abs(u) < v + 1.1,
];

/** The same marks in four colours, where a box has too few lines to sample a shape: the left half of each line. */
const SMALL_MARKS: readonly string[] = [
  '..... ..##. .#### .#### ..### ...## ....# .....',
  '..... ...## ..##. ..#.. ..#.. ..##. ...## .....',
  '...## ...## ##..# ##### ##### ##..# ...## ...##',
  '..... ....# ...## ..### ..### ...## ....# .....',
  '##### #.... #.... #..## #..## #.... #.... #####',
  '....# ....# ...## ...## ..### .#### .#### #####',
];

/** x and y count from the box's middle, in units that are about square on the tube. A stroke is two wide. */
type Hatch = (x: number, y: number, fewLines: boolean) => boolean;

/** They differ in brightness, coarseness and direction, which the eye catches in motion where it misses texture. */
const CROSSHATCHES: readonly Hatch[] = [
  () => true,
  (_, y, fewLines) => ((y + 2) & (fewLines ? 2 : 4)) === 0,
  (x) => (x & 2) === 0,
  (x, y) => abs(x + 0.5) < 2 && abs(y + 0.5) < 2,
  (x, y) => ((x + y) & 7) < 3,
  (x, y) => x < 0 === y < 0,
];

/** Paints a box. The picture's last column and line stay black, to part it from its neighbours. */
export function paintBox(picture: Bitmap, look: BoxLook, { aspect, monochrome, depth }: PixelSurface): void {
  const area = { x: 0, y: 0, width: picture.width - 1, height: picture.height - 1 };
  if (look === 'flash') picture.fill(area, monochrome ? INK.black : INK.white);
  else if (look === 'stone') picture.shade(area, bevelled(area, aspect, marble(0.85), marble(0.5), marble(0.35)));
  else if (monochrome) picture.shade(area, crosshatched(area, aspect, CROSSHATCHES[look]));
  else if (depth === 4) picture.shade(area, flat(area, look));
  else picture.shade(area, embossed(area, aspect, BOX_INKS[look], MARKS[look]));
}

interface Size {
  readonly width: number;
  readonly height: number;
}

type Shader = (x: number, y: number) => Ink;

/** Lit from the top left. */
function bevelled({ width, height }: Size, aspect: number, light: Ink, face: Ink, dark: Ink): Shader {
  const depth = width > 16 ? 2 : 1;
  return (x, y) => {
    const toLight = Math.min(x, Math.round(y / aspect));
    const toDark = Math.min(width - 1 - x, Math.round((height - 1 - y) / aspect));
    if (Math.min(toLight, toDark) >= depth) return face;
    return toLight < toDark ? light : dark;
  };
}

function embossed(size: Size, aspect: number, { deep, bright }: BoxInks, mark: Mark): Shader {
  const dark = blend(deep, INK.black, 0.5);
  const box = bevelled(size, aspect, bright, deep, dark);
  const radius = 0.31 * size.width;
  const marked = (x: number, y: number): boolean =>
    mark((x - (size.width - 1) / 2) / radius, (y - (size.height - 1) / 2) / (radius * aspect));
  return (x, y) => {
    if (x + y <= 1) return INK.white;
    if (marked(x, y)) return marked(x, y - 1) || x > size.width / 2 + 2 ? bright : INK.white;
    return marked(x - 1, y - 1) ? dark : box(x, y);
  };
}

function flat({ width, height }: Size, colour: number): Shader {
  const [face, mark] = FOUR_COLOUR_BOXES[colour];
  const lines = SMALL_MARKS[colour].split(' ');
  // Narrow pixels need two for a gap that looks as wide as a line.
  const shown = width > 10 ? width - 1 : width;
  return (x, y) => {
    if (x >= shown) return INK.black;
    const column = Math.floor((10 * Math.min(x + 0.5, shown - x - 0.5)) / shown);
    return lines[Math.floor((8 * (y + 0.5)) / height)][Math.min(column, 4)] === '#' ? mark : face;
  };
}

function crosshatched({ width, height }: Size, aspect: number, hatch: Hatch): Shader {
  const unitsPerLine = Math.round(1 / aspect);
  // A small box shows the same hatch at half the size.
  const unit = width > 10 ? 1 : 2;
  return (x, y) => {
    // A wider gap than in colour, or the frames of neighbours would run together.
    if (x === width - 1 && unit === 1) return INK.black;
    const isEdge = x === 0 || y === 0 || x === width - 3 + unit || y === height - 1;
    return isEdge || hatch((x - (width >> 1)) * unit, (y - (height >> 1)) * unitsPerLine * unit, height < 12)
      ? INK.white
      : INK.black;
  };
}

/** A plain box for lettering, too small for a mark. */
export function paintBlock(picture: Bitmap, { deep, bright }: BoxInks, aspect: number): void {
  const area = { x: 0, y: 0, width: picture.width - 1, height: picture.height - 1 };
  picture.shade(area, bevelled(area, aspect, INK.white, bright, deep));
}
