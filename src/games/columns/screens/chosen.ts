/** A puzzle's number has room only for brackets. */
export function markedAsChosen(text: string): string {
  return /^\d+\*?$/.test(text) ? `[${text}]` : `► ${text} ◄`;
}
