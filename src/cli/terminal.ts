/** All that the command writes. Titles and file names come from strangers, so nothing is written as it came. */

/** Control characters, line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** How long a job runs before its progress shows, and how often that is redrawn. */
const PROGRESS_INTERVAL_MS = 250;
const ERASE_LINE = '\r\x1b[K';

let progressShows = false;

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Prints a value as JSON, with unprintable characters escaped rather than replaced. With no indent it is one line. */
export function printJson(value: unknown, indent = 2): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(
    JSON.stringify(value, undefined, indent)
      .split('\n')
      .map((line) => line.replace(UNPRINTABLE, escape)),
  );
}

export function complain(severity: 'warning' | 'error', message: string): void {
  eraseProgress();
  process.stderr.write(`${severity}: ${printable(message)}\n`);
}

export function advise(advice: string): void {
  process.stderr.write(`${printable(advice)}\n`);
}

/** Runs a job that yields how far it has got, which is shown if it takes long and someone is watching. */
export function withProgress<Result>(job: Generator<string, Result>, isQuiet: boolean): Result {
  let shownAt = performance.now();
  try {
    for (let step = job.next(); ; step = job.next()) {
      if (step.done) return step.value;
      if (isQuiet || !process.stderr.isTTY || performance.now() - shownAt < PROGRESS_INTERVAL_MS) continue;
      process.stderr.write(ERASE_LINE + printable(step.value));
      progressShows = true;
      shownAt = performance.now();
    }
  } finally {
    eraseProgress();
  }
}

function eraseProgress(): void {
  if (progressShows) process.stderr.write(ERASE_LINE);
  progressShows = false;
}

/** Replaces each unprintable character with one `?`, so that tables keep their shape. */
function printable(text: string): string {
  return text.replace(UNPRINTABLE, '?');
}
