import { messageOf } from '../system/errors.ts';
import { windowOf } from './dom.ts';

/** The Keyboard Lock API, which only Chromium has. */
interface KeyboardLock {
  lock(codes: readonly string[]): Promise<void>;
  unlock(): void;
}

/** Esc, and the letters for chords such as Ctrl-N. A lock on every key would take Alt-Tab from the player too. */
const LOCKED_KEYS = ['Escape', ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`)];

/** Takes an element to full screen and back. */
export class FullScreen {
  /** The program has asked for the full screen, and gets it at the next gesture. */
  isRequested = false;
  readonly #host: HTMLElement;
  readonly #report: (message: string) => void;
  #lock: KeyboardLock | undefined;

  constructor(host: HTMLElement, stage: HTMLElement, report: (message: string) => void, onLeave: () => void) {
    this.#host = host;
    this.#report = report;
    host.addEventListener('fullscreenchange', () => {
      if (this.isOn) return this.#lockKeyboard();
      this.unlockKeyboard();
      onLeave();
    });
    // Touch counts as a gesture only when the finger lifts.
    for (const type of ['keydown', 'pointerup']) stage.addEventListener(type, () => this.#grantRequest());
  }

  get isOn(): boolean {
    return this.#host.matches(':fullscreen');
  }

  toggle(): void {
    const change = this.isOn ? this.#host.ownerDocument.exitFullscreen() : this.#host.requestFullscreen();
    change.catch((error: unknown) => this.#report(`Full screen is not available: ${messageOf(error)}`));
    this.#host.focus({ preventScroll: true });
  }

  /** Gives back the keyboard lock, if this element took it. */
  unlockKeyboard(): void {
    this.#lock?.unlock();
    this.#lock = undefined;
  }

  #lockKeyboard(): void {
    this.#lock = (windowOf(this.#host).navigator as { keyboard?: KeyboardLock }).keyboard;
    // A frame is refused the lock, and then the browser just keeps its keys.
    this.#lock?.lock(LOCKED_KEYS).catch(() => {});
  }

  /** Browsers allow full screen only during a gesture, and Esc is not one. */
  #grantRequest(): void {
    const { navigator, document } = windowOf(this.#host);
    if (!this.isRequested || !navigator.userActivation?.isActive) return;
    this.isRequested = false;
    if (document.fullscreenEnabled && !this.isOn) this.toggle();
  }
}
