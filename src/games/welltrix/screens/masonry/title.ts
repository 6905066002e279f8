/** The title's picture: pieces fall through the dusk behind the city, which is seen through the well. */
import { inset, type Rect } from '../../../../system/index.ts';
import { SHAPES_BY_LEVEL, spun } from '../../rules/shapes.ts';
import { FLOOR_PLACES, PLACES } from '../../rules/well.ts';
import type { Canvas } from './canvas.ts';
import { paintChromeLogo } from './chrome-logo.ts';
import { paintCity } from './city.ts';
import { paintFrame } from './fittings.ts';
import { paintHeavens, paintMoon } from './sky.ts';
import { paintSquare, stoneWell } from './stone-well.ts';
import { TILES } from './tiles.ts';

/** In pixels of the screen. The sky is the part of the well's opening that the words leave. */
export interface TitleLayout {
  readonly opening: Rect;
  readonly sky: Rect;
  readonly logo: Rect;
}

const STEP_MS = 400;
const STEPS_PER_SPIN = 4;
/** How far across the sky each piece falls, and how far down it is when the clock is at 0, as shares. */
const FALLERS = [
  [0.16, 0.42],
  [0.36, 0.97],
  [0.68, 0.33],
  [0.85, 0.45],
];

export function paintBackground(canvas: Canvas, { sky, logo }: TitleLayout): void {
  const area = canvas.dotsOf(sky);
  const radius = Math.round(area.width * canvas.aspect * 0.035);
  paintHeavens(canvas, area);
  paintMoon(canvas, area.x + Math.round(0.3 * area.width), logo.y + logo.height + radius + 3 * canvas.down, radius);
}

export function paintFallingPieces(canvas: Canvas, sky: Rect, timeMs: number): void {
  const area = canvas.dotsOf(sky);
  const height = Math.round(sky.width * 0.024);
  const width = Math.round(height / canvas.aspect);
  const [rows, shapes] = [Math.floor(area.height / height), SHAPES_BY_LEVEL[2]];
  FALLERS.forEach(([across, down], faller) => {
    // A piece starts and ends two rows beyond the sky, where none of it shows.
    const steps = Math.round(down * rows) + 2 + Math.floor(timeMs / STEP_MS);
    let shape = shapes[(2 * faller + 1 + Math.floor(steps / (rows + 4))) % shapes.length];
    for (let spins = Math.floor(steps / STEPS_PER_SPIN) % 4; spins > 0; spins--) shape = spun(shape);
    for (const [column, below] of shape) {
      const row = (steps % (rows + 4)) - 2 + below;
      const [x, y] = [area.x + Math.round(across * area.width) + column * width, area.y + row * height];
      if (row >= 0 && row < rows) paintSquare(canvas, { x, y, width, height }, TILES.moving);
    }
  });
}

export function paintForeground(canvas: Canvas, { opening, sky, logo }: TitleLayout, isBare: boolean): void {
  const paintPlace = stoneWell(canvas, canvas.dotsOf(opening));
  for (let place = FLOOR_PLACES; place < PLACES; place++) paintPlace(place, 'wall', undefined);
  const area = canvas.dotsOf(sky);
  paintCity(canvas, area, Math.min(sky.y + sky.height - logo.y - logo.height, 0.39 * area.width * canvas.aspect));
  paintFrame(canvas, inset(canvas.dotsOf(opening), -Math.ceil(2 * canvas.across), -2 * canvas.down), false);
  if (!isBare) paintChromeLogo(canvas, canvas.dotsOf(logo));
}
