/** The manual gives the ranges, the ten lines and the three pieces. Speeds and points are our choice. */

export const TICK_MS = 10;
export const TOP_LEVEL = 3;
export const TOP_SPEED = 6;
export const LINES_PER_SPEED = 10;
export const LOCK_PIECES = 3;

/** From speed 1. */
const TICKS_PER_STEP = [80, 62, 47, 35, 25, 17];

export function ticksPerStep(speed: number): number {
  return TICKS_PER_STEP[speed - 1];
}

export interface Difficulty {
  readonly level: number;
  readonly speed: number;
}

const multiplier = ({ level, speed }: Difficulty): number => (level + 1) * (speed + 1);

export function piecePoints(difficulty: Difficulty, squares: number): number {
  return squares * multiplier(difficulty);
}

export function linePoints(difficulty: Difficulty, lines: number): number {
  return 25 * lines ** 2 * multiplier(difficulty);
}

export function bonusPoints(difficulty: Difficulty): number {
  return 125 * multiplier(difficulty);
}
