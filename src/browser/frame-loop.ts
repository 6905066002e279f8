/** Calls back on each of a window's frames with the time since the last. */
export class FrameLoop {
  readonly #window: Window;
  readonly #onFrame: (ms: number) => void;
  #request: number | undefined;
  #lastMs: number | undefined;

  constructor(window: Window, onFrame: (ms: number) => void) {
    this.#window = window;
    this.#onFrame = onFrame;
  }

  get running(): boolean {
    return this.#request !== undefined;
  }

  set running(wanted: boolean) {
    if (wanted === this.running) return;
    if (this.#request !== undefined) this.#window.cancelAnimationFrame(this.#request);
    this.#request = wanted ? this.#window.requestAnimationFrame(this.#frame) : undefined;
    this.#lastMs = undefined;
  }

  readonly #frame = (nowMs: number): void => {
    const ms = nowMs - (this.#lastMs ?? nowMs);
    this.#lastMs = nowMs;
    this.#request = this.#window.requestAnimationFrame(this.#frame);
    this.#onFrame(ms);
  };
}
