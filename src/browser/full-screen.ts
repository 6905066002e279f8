import { messageOf } from '../system/errors.ts';

/** Takes an element to full screen and back. */
export class FullScreen {
  /** The program has asked for the full screen, and gets it at the next gesture. */
  isRequested = false;
  readonly #host: HTMLElement;
  readonly #report: (message: string) => void;

  constructor(host: HTMLElement, stage: HTMLElement, report: (message: string) => void, onLeave: () => void) {
    this.#host = host;
    this.#report = report;
    host.addEventListener('fullscreenchange', () => this.isOn || onLeave());
    // Touch counts as a gesture only when the finger lifts.
    for (const type of ['keydown', 'pointerup']) stage.addEventListener(type, () => this.#grantRequest());
  }

  get isOn(): boolean {
    return this.#host.matches(':fullscreen');
  }

  toggle(): void {
    const change = this.isOn ? document.exitFullscreen() : this.#host.requestFullscreen();
    change.catch((error: unknown) => this.#report(`Full screen is not available: ${messageOf(error)}`));
    this.#host.focus({ preventScroll: true });
  }

  /** Browsers allow full screen only during a gesture, and Esc is not one. */
  #grantRequest(): void {
    if (!this.isRequested || !navigator.userActivation?.isActive) return;
    this.isRequested = false;
    if (document.fullscreenEnabled && !this.isOn) this.toggle();
  }
}
