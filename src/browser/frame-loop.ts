/** Calls back on each of the browser's frames with the time since the last. */
export class FrameLoop {
  readonly #onFrame: (ms: number) => void;
  #request: number | undefined;
  #lastMs: number | undefined;

  constructor(onFrame: (ms: number) => void) {
    this.#onFrame = onFrame;
  }

  get running(): boolean {
    return this.#request !== undefined;
  }

  set running(wanted: boolean) {
    if (wanted === this.running) return;
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = wanted ? requestAnimationFrame(this.#frame) : undefined;
    this.#lastMs = undefined;
  }

  readonly #frame = (nowMs: number): void => {
    const ms = nowMs - (this.#lastMs ?? nowMs);
    this.#lastMs = nowMs;
    this.#request = requestAnimationFrame(this.#frame);
    this.#onFrame(ms);
  };
}
