export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Browsers give some of their errors a name and no message.
  return error.message || (error.name === 'QuotaExceededError' ? "the browser's storage is full" : error.name);
}

const LONGEST_EXCERPT = 100;

/** As much of a stranger's text as a message should repeat. */
export function excerpt(text: string): string {
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}...` : text;
}
