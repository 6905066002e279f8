/** Lets the browser draw and take keys in the midst of long work. */
export function yieldToHost(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
