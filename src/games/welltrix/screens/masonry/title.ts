/** The title's picture: pieces fall through the dusk behind the city, which is seen through the well. */
import { inset, type Bitmap, type PixelSurface, type Rect } from '../../../../system/index.ts';
import { SHAPES_BY_LEVEL, spun } from '../../rules/shapes.ts';
import { FLOOR_PLACES, PLACES, SIDE } from '../../rules/well.ts';
import { Canvas } from './canvas.ts';
import { paintChromeLogo } from './chrome-logo.ts';
import { paintCity } from './city.ts';
import { paintFrame } from './fittings.ts';
import { paletteOf } from './palette.ts';
import { paintHeavens, paintMoon } from './sky.ts';
import { paintSquare, stoneWell } from './stone-well.ts';

/** The foreground has this pen where the sky shows through it. No palette reaches so far. */
const CLEAR_PEN = 255;
const STEP_MS = 400;
const STEPS_PER_SPIN = 4;
/** How far across the sky each piece falls, and how far down it is when the clock is at 0, as shares. */
const FALLERS = [
  [0.16, 0.42],
  [0.36, 0.97],
  [0.68, 0.33],
  [0.85, 0.45],
];

/**
 * Fills `screen`, and returns the part that is sky. The city stands on the line `ground`, where the words begin.
 * Without one there are no words, and no name or pieces either.
 */
export function drawTitlePicture(surface: PixelSurface, screen: Rect, ground: number | undefined): Rect {
  const { width, height } = screen;
  const palette = paletteOf(surface.mode);
  const lines = SIDE * Math.round((0.66 * height) / SIDE);
  const opening = inset({ ...screen, y: 0 }, surface.across(80), (height - lines) / 2);
  const sky = { ...opening, height: Math.min((ground ?? Infinity) - screen.y - opening.y, lines) };
  const logo = { ...inset(screen, surface.across(72), 0), y: surface.down(26), height: surface.down(104) };
  const layer = (name: string, paint: (canvas: Canvas, picture: Bitmap) => void): Bitmap =>
    surface.picture(`title ${name} ${height} ${ground}`, width, height, (picture) =>
      paint(new Canvas(picture, surface, palette), picture),
    );

  const foreground = layer('foreground', (canvas, picture) => {
    picture.pens.fill(CLEAR_PEN);
    paintForeground(canvas, canvas.dotsOf(opening), canvas.dotsOf(sky), logo.y + logo.height);
    if (ground) paintChromeLogo(canvas, canvas.dotsOf(logo));
  });
  const whole = layer('whole', (canvas, picture) => {
    const area = canvas.dotsOf(sky);
    const radius = Math.round(0.035 * area.width * canvas.aspect);
    picture.copy(foreground, 0, 0);
    paintHeavens(canvas, area);
    paintMoon(canvas, area.x + Math.round(0.3 * area.width), logo.y + logo.height + radius + 3 * canvas.down, radius);
    layOver(picture, foreground, sky, 0);
  });
  surface.copy(whole, 0, screen.y);

  const canvas = new Canvas(surface, surface, palette);
  for (const square of ground ? fallingSquares(sky, surface.aspect, surface.effects.moment.timeMs) : []) {
    paintSquare(canvas, canvas.dotsOf({ ...square, y: screen.y + square.y }));
    layOver(surface, foreground, square, screen.y);
  }
  return { ...sky, y: screen.y + sky.y };
}

/** The towers reach no higher than the line `ceiling`. */
function paintForeground(canvas: Canvas, opening: Rect, sky: Rect, ceiling: number): void {
  const paintPlace = stoneWell(canvas, opening);
  for (let place = FLOOR_PLACES; place < PLACES; place++) paintPlace(place, 'wall', undefined);
  paintCity(canvas, sky, Math.min(sky.y + sky.height - ceiling, 0.39 * sky.width * canvas.aspect));
  paintFrame(canvas, inset(opening, -Math.ceil(2 * canvas.across), -2 * canvas.down), false);
}

/** Copies what is not clear in an area of the foreground to a picture of the same width, `drop` lines lower. */
function layOver({ pens }: Bitmap, foreground: Bitmap, { x, y, width, height }: Rect, drop: number): void {
  const [source, offset] = [foreground.pens, drop * foreground.width];
  for (let line = y; line < y + height; line++) {
    for (let at = line * foreground.width + x, end = at + width; at < end; at++)
      if (source[at] !== CLEAR_PEN) pens[at + offset] = source[at];
  }
}

/** Their places and widths are even, as a composite monitor needs. */
function fallingSquares(sky: Rect, aspect: number, timeMs: number): Rect[] {
  const width = 2 * Math.round(sky.width / 64);
  const height = Math.round(width * aspect);
  const [rows, shapes] = [Math.floor(sky.height / height), SHAPES_BY_LEVEL[2]];
  return FALLERS.flatMap(([across, down], faller) => {
    // A piece starts and ends two rows beyond the sky, where none of it shows.
    const steps = Math.round(down * rows) + 2 + Math.floor(timeMs / STEP_MS);
    let shape = shapes[(2 * faller + 1 + Math.floor(steps / (rows + 4))) % shapes.length];
    for (let spins = Math.floor(steps / STEPS_PER_SPIN) % 4; spins > 0; spins--) shape = spun(shape);
    const [left, pivotRow] = [sky.x + 2 * Math.round((across * sky.width) / 2), (steps % (rows + 4)) - 2];
    return shape
      .filter(([, below]) => pivotRow + below >= 0 && pivotRow + below < rows)
      .map(([column, below]) => ({ x: left + column * width, y: sky.y + (pivotRow + below) * height, width, height }));
  });
}
