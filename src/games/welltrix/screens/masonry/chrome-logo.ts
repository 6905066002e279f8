import type { Rect } from '../../../../system/index.ts';
import { eachLogoRun } from '../logo.ts';
import { interpolated, type Canvas } from './canvas.ts';

/** Polished metal mirrors the sky above its horizon, and the ground below. These are the tones, from the top down. */
const SKY_TONES = [172, 184, 198, 214, 234, 255];
const GROUND_TONES = [95, 140, 175, 200, 225];
const HORIZON = 0.56;

/** The game's name in chrome, on red sides, with a black line round it all. */
export function paintChromeLogo(canvas: Canvas, area: Rect): void {
  const { stone, gold, fire } = area.height > 30 ? canvas.palette.shades : canvas.palette.solids;
  const relief = Math.max(Math.round(area.height / 13), 1);
  const [width, height] = [area.width, area.height - relief];
  const face = new Uint8Array(width * height);
  const runs: Rect[] = [];
  eachLogoRun({ width, height }, (x, y, length) => {
    face.fill(1, y * width + x, y * width + x + length);
    runs.push({ x: area.x + x, y: area.y + y, width: length, height: 1 });
  });

  const shiftAt = (drop: number): number => Math.round((0.6 * drop) / canvas.aspect);
  for (const { x, y, width: length } of runs)
    canvas.fill({ x: x - 1, y: y - 1, width: length + 2 + shiftAt(relief), height: relief + 3 }, stone, 0);
  for (let drop = relief; drop > 0; drop--) {
    const [shift, tone] = [shiftAt(drop), 190 - (90 * drop) / relief];
    for (const { x, y, width: length } of runs)
      canvas.fill({ x: x + shift, y: y + drop, width: length, height: 1 }, fire, tone);
  }

  const bevel = height > 30 ? canvas.down : 0;
  for (const run of runs) {
    const share = (run.y - area.y + 0.5) / height;
    const isSky = share < HORIZON;
    const tone = isSky ? toneAt(SKY_TONES, share / HORIZON) : toneAt(GROUND_TONES, (share - HORIZON) / (1 - HORIZON));
    for (let at = 0; at < run.width; at++) {
      const dot = (run.y - area.y) * width + run.x - area.x + at;
      const isLit = bevel > 0 && (at < bevel || !face[dot - bevel * width]);
      const isShaded = bevel > 0 && (at >= run.width - bevel || !face[dot + bevel * width]);
      const lift = bevel > 0 ? 0 : 28;
      canvas.dot(run.x + at, run.y, isSky ? stone : gold, isLit ? 255 : isShaded ? tone - 60 : tone + lift);
    }
  }
}

function toneAt(tones: readonly number[], share: number): number {
  return interpolated(tones, share * (tones.length - 1));
}
