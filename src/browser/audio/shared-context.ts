import { AudioContext } from 'standardized-audio-context';
import { Context } from 'tone/build/esm/core/context/Context.js';

/** The length of a browser's shortest audio buffer, and of the longest that it grants. */
const USUAL_BUFFER_SECONDS = 0.01;
const LONGEST_BUFFER_SECONDS = 1;

/** The silence after which the context is suspended. It outlasts the longest buffer, and most gaps in play. */
const IDLE_MS = 2000;

/** How long to wait for a browser to resume the context, which it may never do without a gesture. */
const RESUME_LIMIT_MS = 1000;

/** The audio context of all the games on a page. It is suspended while none of them has anything to play. */
export class SharedContext {
  readonly context: Context;
  readonly #raw: AudioContext;
  readonly #holders = new Set<symbol>();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  /** True from the request to suspend, which is a moment before the context's own state says so. */
  #isIdle = false;

  constructor(bufferDoublings: number) {
    const seconds = Math.min(USUAL_BUFFER_SECONDS * 2 ** bufferDoublings, LONGEST_BUFFER_SECONDS);
    this.#raw = new AudioContext({ latencyHint: bufferDoublings > 0 ? seconds : 'interactive' });
    const context = this.#raw as unknown as globalThis.AudioContext;
    // Nothing is scheduled through Tone's clock, so it need not tick.
    this.context = new Context({ context, clockSource: 'offline', lookAhead: 0 });
  }

  /** Resumes the context, which then runs until `holder` releases it. */
  hold(holder: symbol): void {
    this.#holders.add(holder);
    this.wake();
  }

  release(holder: symbol): void {
    if (this.#holders.delete(holder)) this.#restartIdleTimer();
  }

  /** Resumes the context, for `IDLE_MS` unless it is held. */
  wake(): void {
    if (this.#isIdle || this.#raw.state !== 'running') {
      this.#raw.resume().then(
        () => this.#restartIdleTimer(),
        () => {},
      );
    }
    this.#isIdle = false;
    this.#restartIdleTimer();
  }

  /** Resolves when the context runs, or has had long enough to. */
  async whenRunning(): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const limit = new Promise((resolve) => (timer = setTimeout(resolve, RESUME_LIMIT_MS)));
    await Promise.race([this.#raw.resume().catch(() => {}), limit]);
    clearTimeout(timer);
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.context.dispose();
  }

  #restartIdleTimer(): void {
    clearTimeout(this.#idleTimer);
    if (this.#holders.size > 0) return;
    this.#idleTimer = setTimeout(() => {
      // Chromium, told to suspend a context that is still resuming, stops it and then ignores the next resume.
      if (this.#raw.state !== 'running') return;
      this.#isIdle = true;
      this.#raw.suspend().catch(() => {});
    }, IDLE_MS);
  }
}
