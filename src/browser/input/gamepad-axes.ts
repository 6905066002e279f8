/** Each end of a gamepad's axis has a button number of its own, so that it is bound and stored as a button is. */
import { WAYS, type Way } from '../../system/pad.ts';

const FIRST_NUMBER = 1000;
const NUMBERS_PER_AXIS = 10;

/** A plain axis has two ends. A hat is one axis with an end for each way. */
export type AxisEnd = 'minus' | 'plus' | Way;

const ENDS: readonly AxisEnd[] = ['minus', 'plus', ...WAYS];
const END_LEGENDS = ['−', '+', '↑', '→', '↓', '←'];

export function axisButton(axis: number, end: AxisEnd): number {
  return FIRST_NUMBER + NUMBERS_PER_AXIS * axis + ENDS.indexOf(end);
}

export function isAxisButton(button: number): boolean {
  return button >= FIRST_NUMBER;
}

/** An axis's end as the sheet of commands shows it, such as `Axis 3+`. */
export function axisLegend(button: number): string {
  const axis = Math.floor((button - FIRST_NUMBER) / NUMBERS_PER_AXIS);
  return `Axis ${axis + 1}${END_LEGENDS[button % NUMBERS_PER_AXIS] ?? ''}`;
}
