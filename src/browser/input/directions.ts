import { WAYS, type Pad, type Way } from '../../system/pad.ts';

/** Of each quarter turn, the part that is diagonal. It is small, since a slip costs more than a missed diagonal. */
const DIAGONAL_DEGREES = 30;

/** The directions that a thumb or a stick points in, when it is `dx` right of the middle and `dy` below it. */
export function waysOf(dx: number, dy: number, shape: Pad['shape']): Way[] {
  if (shape === 'rocker') return [dx < 0 ? 'left' : 'right'];
  const degrees = (Math.atan2(dx, -dy) * 180) / Math.PI;
  const reach = 45 + (shape === 'compass' ? DIAGONAL_DEGREES / 2 : 0);
  const near = WAYS.filter((_, quarter) => Math.abs(((degrees - 90 * quarter + 540) % 360) - 180) <= reach);
  return shape === 'compass' ? near : near.slice(0, 1);
}
