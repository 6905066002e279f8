const BUCKET_MS = 5;
const BUCKETS = 10;

/** For `-H`: how long the program was idle between the end of one frame's work and the start of the next. */
export class IdleHistogram {
  readonly #now: () => number;
  readonly #counts = Array.from({ length: BUCKETS }, () => 0);
  #idleSince: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  wake(): void {
    if (this.#idleSince === undefined) return;
    this.#counts[Math.min(Math.floor((this.#now() - this.#idleSince) / BUCKET_MS), BUCKETS - 1)]++;
    this.#idleSince = undefined;
  }

  rest(): void {
    this.#idleSince = this.#now();
  }

  toString(): string {
    const total = this.#counts.reduce((sum, count) => sum + count);
    const lines = this.#counts.map((count, bucket) => {
      const span = bucket === BUCKETS - 1 ? '+' : `-${(bucket + 1) * BUCKET_MS - 1}`;
      const share = count / (total || 1);
      const percent = `${(100 * share).toFixed(1)}%`;
      return `${`${bucket * BUCKET_MS}${span} ms`.padStart(8)} ${percent.padStart(6)} ${'#'.repeat(Math.ceil(20 * share))}`;
    });
    return `Histogram of idle time, ${total} frames\n${lines.join('\n')}\n\n`;
  }
}
