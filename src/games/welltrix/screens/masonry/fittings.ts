/** The stonework round the well: the panel's wall, the plaques that are set into it, and the small well. */
import { inset, type Rect } from '../../../../system/index.ts';
import { wallsIn } from '../miniatures.ts';
import { eachRun } from '../polygon.ts';
import { scatter, type Canvas } from './canvas.ts';
import { paintChromeLogo } from './chrome-logo.ts';
import { paintCity } from './city.ts';
import { paintHeavens } from './sky.ts';

const [BRICK_WIDTH, BRICK_LINES] = [12, 5];
/** The tone of each wall of the small well, which is lit as the large one is. */
const SMALL_WALL_TONES = [84, 128, 144, 100];

function paintBricks(canvas: Canvas): void {
  const { shades, kit } = canvas.palette;
  const [across, down] = [BRICK_WIDTH * canvas.across, BRICK_LINES * canvas.down];
  canvas.fill(canvas.whole, shades.stone, 20);
  for (let course = 0; course * down < canvas.height; course++) {
    for (let x = (-(course % 2) * across) / 2; x < canvas.width; x += across) {
      const brick = { x, y: course * down, width: across - 1, height: down - 1 };
      const tone = 70 + (kit.grain * scatter(x, course)) / 10;
      canvas.fill(brick, shades.stone, tone);
      canvas.fill({ ...brick, height: 1 }, shades.stone, tone + 24);
    }
  }
}

/** The panel's wall, with a window at its top that is `lines` high and shows the name over the city. */
export function paintPanel(canvas: Canvas, lines: number): void {
  const frame = inset({ ...canvas.whole, height: lines }, 2 * canvas.across, 2 * canvas.down);
  const sky = inset(frame, Math.ceil(canvas.across), canvas.down);
  const logoLines = Math.round(0.235 * sky.width * canvas.aspect);
  // The name needs more colour pixels than a composite monitor has here, and more lines than a tall font leaves.
  const hasLogo = canvas.across >= 1 && sky.height > 2.2 * logoLines;
  const logo = { ...sky, y: sky.y + 3 * canvas.down, height: hasLogo ? logoLines : 0 };
  paintBricks(canvas);
  paintHeavens(canvas, sky);
  paintCity(canvas, sky, Math.min(sky.y + sky.height - logo.y - logo.height, 0.62 * sky.width * canvas.aspect));
  paintFrame(canvas, frame, false);
  if (hasLogo) paintChromeLogo(canvas, logo);
}

/** A raised frame of `gold` or steel, round whatever is there. */
export function paintFrame(canvas: Canvas, area: Rect, isGold: boolean): void {
  const { gold, stone } = canvas.palette.solids;
  const shades = isGold ? gold : stone;
  canvas.bevel(area, shades, 215, 100);
  if (canvas.across >= 1) canvas.bevel(inset(area, canvas.across, canvas.down), shades, 60, 160);
}

/** A dark slate in a frame. It may have a riveted brass plate along its top, `plateLines` high, for a title. */
export function paintPlaque(canvas: Canvas, plateLines: number, isGold: boolean): void {
  const { whole, palette } = canvas;
  const { stone, gold } = palette.solids;
  for (let y = 0; y < whole.height; y++)
    canvas.fill({ ...whole, y, height: 1 }, stone, palette.kit.fineness > 1 ? 14 + (26 * y) / whole.height : 0);
  paintFrame(canvas, whole, isGold);
  if (plateLines === 0) return;
  const shades = isGold ? gold : stone;
  for (let y = 0; y < plateLines; y++)
    canvas.fill({ ...whole, y, height: 1 }, shades, palette.kit.isRich ? 116 - (64 * y) / plateLines : 76);
  canvas.bevel({ ...whole, height: plateLines }, shades, 215, 40);
  if (isGold) return;
  const [size, y] = [Math.ceil(2 * canvas.across), (plateLines >> 1) - canvas.down];
  for (const x of [2 * size, whole.width - 3 * size]) {
    const rivet = { x, y, width: size, height: 2 * canvas.down };
    canvas.fill({ ...rivet, x: x + 1, y: y + 1 }, stone, 0);
    canvas.bevel(rivet, gold, 235, 140);
  }
}

export function paintSmallWell(canvas: Canvas, locks: readonly number[]): void {
  const { stone, fire } = canvas.palette.shades;
  wallsIn(canvas).forEach((corners, wall) => {
    eachRun(corners, (left, y, width) => {
      for (let x = left; x < left + width; x++) {
        const near = Math.abs(wall % 2 ? (2 * x + 1) / canvas.width - 1 : (2 * y + 1) / canvas.height - 1);
        if (locks[wall]) canvas.dot(x, y, fire, 130 + 110 * near);
        else canvas.dot(x, y, stone, SMALL_WALL_TONES[wall] * (0.35 + 0.8 * near));
      }
    });
  });
}
