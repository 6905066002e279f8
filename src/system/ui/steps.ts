/** The row that many steps on, stopping at the list's ends. */
export function stepWithin(row: number, steps: number, count: number): number {
  return Math.max(Math.min(row + steps, count - 1), 0);
}

/** The row one step on or back, going round at the list's ends. */
export function stepRound(row: number, step: number, count: number): number {
  return (row + step + count) % count;
}
