/** An action's result, or undefined if it throws. For faults that are reported elsewhere, or are no concern. */
export function unlessThrown<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
