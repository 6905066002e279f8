const FADE_MS = 200;
/** A fade starts above black, so that a card with a palette answers a key on the very next frame. */
const FIRST_LIGHT = 0.2;

/** Brings each new screen up from the dark. It goes by the host's frames, so it has no part in a machine's state. */
export class Fade {
  #screen: string | undefined;
  #remainingMs = 0;

  /** The picture's brightness, up to 1. A frame with no `frameMs` is a still, which ends any fade. */
  light(screen: string, frameMs: number | undefined): number {
    const isNew = this.#screen !== undefined && screen !== this.#screen;
    this.#screen = screen;
    this.#remainingMs = frameMs === undefined ? 0 : isNew ? FADE_MS : Math.max(this.#remainingMs - frameMs, 0);
    return 1 - ((1 - FIRST_LIGHT) * this.#remainingMs) / FADE_MS;
  }
}
