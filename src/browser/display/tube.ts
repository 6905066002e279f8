import type { Video } from '../../hardware/video.ts';
import type { Display } from './display.ts';
import { GlDisplay } from './gl-display.ts';
import { SoftwareDisplay } from './software-display.ts';

/** Below this the browser shrinks the canvas instead, which bounds the monitor shader's work. */
const SMALLEST_WIDTH = 160;

/**
 * Keeps a picture in a 4:3 box, one canvas pixel to each device pixel. It uses WebGL when it can, and software when
 * it cannot or while the context is lost.
 */
export class Tube {
  readonly #box: HTMLElement;
  readonly #observer = new ResizeObserver(([entry]) => this.#resized(entry));
  readonly #gl: GlDisplay | undefined;
  #software: SoftwareDisplay | undefined;
  #size = { width: SMALLEST_WIDTH, height: 0.75 * SMALLEST_WIDTH };
  #shown: { video: Video; key: string } | undefined;

  constructor(box: HTMLElement) {
    this.#box = box;
    try {
      this.#gl = new GlDisplay(() => this.#redraw());
    } catch {
      this.#gl = undefined;
    }
    // Only this box is exact at fractional zoom, and only it reports a change of zoom. Safari does not have it.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#observer.observe(box, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  }

  /** Does nothing if the picture is the one already shown. */
  show(video: Video): void {
    const key = video.pictureKey;
    if (this.#shown?.video === video && this.#shown.key === key) return;
    this.#shown = { video, key };
    this.#redraw();
  }

  /** The mode's own pixels. */
  picture(): ImageData {
    // The context may have been lost so lately that we have not been told.
    if (this.#display.canvas.parentNode !== this.#box) this.#redraw();
    return this.#display.picture();
  }

  destroy(): void {
    this.#shown = undefined;
    this.#observer.disconnect();
    this.#gl?.destroy();
    this.#software?.destroy();
    this.#box.replaceChildren();
  }

  get #display(): Display {
    return this.#gl && !this.#gl.lost ? this.#gl : (this.#software ??= new SoftwareDisplay());
  }

  #resized({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const [across, down] = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
    // An emulated device reports the real screen's pixels here, so the exact size must agree with the ratio.
    const exact = devicePixelContentBoxSize?.find(({ inlineSize }) => Math.abs(inlineSize - across) < 2);
    this.#size = {
      width: Math.max(exact?.inlineSize ?? Math.round(across), SMALLEST_WIDTH),
      height: Math.max(exact?.blockSize ?? Math.round(down), 0.75 * SMALLEST_WIDTH),
    };
    this.#redraw();
  }

  #redraw(): void {
    if (!this.#shown) return;
    const display = this.#display;
    const { canvas } = display;
    if (canvas.width !== this.#size.width || canvas.height !== this.#size.height) Object.assign(canvas, this.#size);
    if (canvas.parentNode !== this.#box) this.#box.replaceChildren(canvas);
    display.show(this.#shown.video);
  }
}
