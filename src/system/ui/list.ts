/** A list of which one row is chosen. */
import type { Press, StandardCommand } from '../input.ts';
import { stepWithin } from './steps.ts';

export const PAGE_ROWS = 10;

const STANDARD_STEPS: Readonly<Partial<Record<StandardCommand, number>>> = {
  up: -1,
  down: 1,
  left: -PAGE_ROWS,
  right: PAGE_ROWS,
  first: -Infinity,
  last: Infinity,
};

export interface ListState {
  chosen: number;
}

/** `steps` says how many rows each of the game's commands moves. Returns whether the press was one that moves. */
export function moveInList<Command extends string>(
  list: ListState,
  count: number,
  { command, standard }: Press<Command>,
  steps: Readonly<Partial<Record<Command, number>>>,
): boolean {
  const step = (standard && STANDARD_STEPS[standard]) ?? (command && steps[command]) ?? 0;
  list.chosen = stepWithin(list.chosen, step, count);
  return step !== 0;
}

/** The first click on a row marks it, and the second picks it. */
export function clickInList(list: ListState, row: number, pick: (row: number) => void): void {
  if (row === list.chosen) pick(row);
  else list.chosen = row;
}

/** The first row to show in a window of that height, so that the chosen one is as near its middle as can be. */
export function firstRowShown(chosen: number, count: number, height: number): number {
  return stepWithin(chosen, -(height >> 1), count - height + 1);
}
