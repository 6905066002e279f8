import { Direction, MAP_SIDE, opposite } from './geometry.ts';

/** An input and the tick on which the rules took it. */
export interface Move {
  readonly tick: number;
  /** A direction (north 1, west 2, south 4, east 8), two at right angles added, or the result of `clickCode`. */
  readonly code: number;
}

export const NO_INPUT = 0;

/** Solution files count ticks in 23 bits, which is nearly five days of play. */
export const TICK_LIMIT = 1 << 23;

const FIRST_CLICK = 16;
export const CLICK_REACH = 9;
const CLICK_SPAN = 2 * CLICK_REACH + 1;

/** The move code of a mouse click that many cells east and south of Chip, each from -9 to 9. */
export function clickCode(dx: number, dy: number): number {
  if (![dx, dy].every((offset) => Number.isInteger(offset) && Math.abs(offset) <= CLICK_REACH)) {
    throw new RangeError(`a click must be a whole number of cells from -9 to 9 away from Chip, not (${dx}, ${dy})`);
  }
  return FIRST_CLICK + (dy + CLICK_REACH) * CLICK_SPAN + dx + CLICK_REACH;
}

export function isClick(code: number): boolean {
  return code >= FIRST_CLICK;
}

/** The cell that a click's move code points at. A click past the side of the map wraps into the next row. */
export function clickedCell(chipCell: number, code: number): number {
  const dx = ((code - FIRST_CLICK) % CLICK_SPAN) - CLICK_REACH;
  const dy = Math.floor((code - FIRST_CLICK) / CLICK_SPAN) - CLICK_REACH;
  return chipCell + dy * MAP_SIDE + dx;
}

/** Whether a number is a move code or no input. */
export function isInput(code: number): boolean {
  if (!Number.isInteger(code) || code < 0) return false;
  return isClick(code) ? code < FIRST_CLICK + CLICK_SPAN * CLICK_SPAN : (code & opposite(code)) === Direction.None;
}
