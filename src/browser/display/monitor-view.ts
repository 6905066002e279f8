import type { DisplayMode } from '../../../display-modes/index.ts';
import type { Video } from '../../hardware/video.ts';
import { messageOf } from '../../system/errors.ts';
import { windowOf } from '../dom.ts';
import { resize } from './canvas.ts';
import type { Display, KnobValues, MonitorParams } from './display.ts';
import { pictureAt, type Pair } from './geometry.ts';
import type { GlDisplay } from './gl/gl-display.ts';
import { GpuSpeed } from './gpu-speed.ts';
import { decodesSignal, monitorFor, type MonitorChoice } from './monitors.ts';
import { SoftwareDisplay } from './software-display.ts';

/** Below this width the browser shrinks the canvas instead, which bounds the monitor shader's work. */
const SMALLEST_WIDTH = 160;
/** After this many times its `afterglowMs`, a phosphor is below the dimmest level that a screen has. */
const AFTERGLOW_SPANS = 6;

export interface MonitorSettings extends KnobValues {
  readonly monitor: MonitorChoice;
}

interface Shown {
  readonly video: Video;
  readonly settings: MonitorSettings;
  readonly key: string;
}

/**
 * Keeps a picture in a 4:3 box, one canvas pixel to each device pixel. Software draws it until the shaders have
 * loaded, where they cannot run, while their context is lost, and for `auto` on a GPU that is too slow.
 */
export class MonitorView {
  /** Set for a page whose policy forbids the code that regl generates, so that it is not even tried. */
  barsShaders = false;
  readonly #box: HTMLElement;
  readonly #onChange: () => void;
  readonly #report: (message: string) => void;
  readonly #observer: ResizeObserver;
  readonly #software = new SoftwareDisplay();
  readonly #speed = new GpuSpeed();
  #gl: GlDisplay | undefined;
  #loading: Promise<void> | undefined;
  #loadingDecoder: Promise<void> | undefined;
  /** Whether the software's composite decoder has loaded, or failed to. */
  #isDecoderSettled = false;
  /** Whether it is known what will draw: the shaders have loaded, or failed to, or are not wanted. */
  #isDecided = false;
  #size: Pair = [SMALLEST_WIDTH, 0.75 * SMALLEST_WIDTH];
  #shown: Shown | undefined;
  #fadingMs = 0;
  #shadedLastFrame = false;

  /** `onChange` hears when the view starts or stops using the shaders, and `report` why, if they have failed. */
  constructor(box: HTMLElement, onChange: () => void, report: (message: string) => void = () => {}) {
    this.#box = box;
    this.#report = report;
    this.#onChange = onChange;
    this.#observer = new (windowOf(box).ResizeObserver)(([entry]) => this.#resized(entry));
    // Only this box is exact at fractional zoom, and only it reports a change of zoom. Safari does not have it.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#observer.observe(box, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  }

  /** Whether the monitor is being shown without its shaders, and not just until they load. */
  get simplified(): boolean {
    return this.#isDecided && this.#display === this.#software;
  }

  /** Whether a monitor chosen by name is being drawn by a GPU that is too slow for it. */
  get isGpuTooSlow(): boolean {
    return this.#display === this.#gl && !this.#speed.isEnough;
  }

  /** Does nothing if the picture is the one already shown, and has no afterglow to fade in the `ms` gone by. */
  show(video: Video, settings: MonitorSettings, ms: number): void {
    const { monitor, brightness, contrast, curvature } = settings;
    const key = [video.pictureKey, monitor, brightness, contrast, curvature].join();
    if (this.#shown?.video !== video || this.#shown.key !== key) {
      this.#shown = { video, settings, key };
      this.#fadingMs = AFTERGLOW_SPANS * (paramsOf(this.#shown).crt?.afterglowMs ?? 0);
    } else if (ms === 0 || this.#fadingMs <= 0 || this.#display === this.#software) return;
    this.#fadingMs -= ms;
    this.#redraw(ms);
  }

  /** Loads the software's composite decoder, if this monitor needs it for this mode. It never rejects. */
  prepare(mode: DisplayMode, monitor: MonitorChoice): Promise<void> | undefined {
    if (this.#isDecoderSettled || !decodesSignal(monitorFor(monitor, mode).crt, mode)) return undefined;
    return (this.#loadingDecoder ??= this.#software.loadDecoder().then(() => {
      this.#isDecoderSettled = true;
      this.#redraw();
    }));
  }

  /**
   * Loads the shaders, if the monitor needs them. Resolves when the monitor has been drawn at its full size. A mirror
   * `isOneOfMany`, and takes no context of its own.
   */
  async warmUp(isOneOfMany = false): Promise<void> {
    if (!this.#shown) return;
    const { devicePixelRatio } = windowOf(this.#box);
    const { width, height } = getComputedStyle(this.#box);
    const [across, down] = [width, height].map((length) => (parseFloat(length) || 0) * devicePixelRatio);
    // The ResizeObserver has not reported this size yet.
    if (Math.abs(across - this.#size[0]) >= 2) this.#setSize([Math.round(across), Math.round(down)]);
    if (this.#wantsShaders) await (this.#loading ??= this.#loadShaders(isOneOfMany));
    await this.#loadingDecoder;
    if (this.#isDecided) return;
    this.#isDecided = true;
    this.#onChange();
  }

  /** Hears how long each of the browser's frames took, so that `auto` can step down. */
  frameTook(ms: number): void {
    if (!this.#shadedLastFrame) return;
    this.#shadedLastFrame = false;
    this.#speed.frameTook(ms);
    if (!this.#wantsShaders) this.#displayChanged();
  }

  /** The mode's own pixels, without border or monitor. */
  picture(video: Video): ImageData {
    return this.#drawWith((display) => display.picture(video));
  }

  /** The monitor's picture. WebGL keeps it only until the caller returns. */
  photograph(): HTMLCanvasElement {
    this.#redraw();
    return this.#display.canvas;
  }

  /** The place in the picture that shows at a place in the box, both in shares. */
  pictureAt(place: Pair): Pair {
    if (!this.#shown) return place;
    const params = paramsOf(this.#shown);
    return pictureAt(place, this.#shown.video.mode, this.#display === this.#gl ? params : { ...params, curvature: 0 });
  }

  destroy(): void {
    this.#shown = undefined;
    this.#observer.disconnect();
    this.#gl?.destroy();
    this.#software.destroy();
    this.#box.replaceChildren();
  }

  get #wantsShaders(): boolean {
    return !this.barsShaders && (this.#shown?.settings.monitor !== 'auto' || this.#speed.isEnough);
  }

  get #display(): Display {
    return this.#gl && !this.#gl.lost && this.#wantsShaders ? this.#gl : this.#software;
  }

  async #loadShaders(isOneOfMany: boolean): Promise<void> {
    this.#isDecided = false;
    try {
      const { GlDisplay } = await import('./gl/gl-display.ts');
      if (!this.#shown) return;
      this.#gl = new GlDisplay(() => this.#displayChanged(), isOneOfMany);
    } catch {
      // No network, no WebGL, or a Content-Security-Policy that forbids the code that regl generates.
      return;
    }
    this.#redraw();
  }

  #displayChanged(): void {
    this.#redraw();
    this.#onChange();
  }

  #resized({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const { devicePixelRatio } = windowOf(this.#box);
    const [across, down] = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
    // An emulated device reports the real screen's pixels here, so the exact size must agree with the ratio.
    const exact = devicePixelContentBoxSize?.find(({ inlineSize }) => Math.abs(inlineSize - across) < 2);
    this.#setSize([exact?.inlineSize ?? Math.round(across), exact?.blockSize ?? Math.round(down)]);
  }

  #setSize([width, height]: Pair): void {
    const size: Pair = [Math.max(width, SMALLEST_WIDTH), Math.max(height, 0.75 * SMALLEST_WIDTH)];
    if (size.join() === this.#size.join()) return;
    this.#size = size;
    this.#redraw();
  }

  #redraw(ms = 0): void {
    const shown = this.#shown;
    if (!shown) return;
    this.#drawWith((display) => {
      const { canvas } = display;
      resize(canvas, ...this.#size);
      if (canvas.parentNode !== this.#box) this.#box.replaceChildren(canvas);
      // Undecoded dots would flash as stripes, so the last picture stays until the decoder has come.
      const isWaiting = display === this.#software && this.prepare(shown.video.mode, shown.settings.monitor);
      if (!isWaiting) display.show(shown.video, paramsOf(shown), ms);
      this.#shadedLastFrame = display === this.#gl;
    });
  }

  /** If the shaders fail, software does the work, then and from then on. */
  #drawWith<Result>(work: (display: Display) => Result): Result {
    const [display, gl] = [this.#display, this.#gl];
    try {
      return work(display);
    } catch (error) {
      if (display !== gl) throw error;
      this.#gl = undefined;
      gl.destroy();
      this.#report(`The monitor is drawn without its shaders: ${messageOf(error)}.`);
      queueMicrotask(() => this.#displayChanged());
      return work(this.#software);
    }
  }
}

function paramsOf({ video, settings }: Shown): MonitorParams {
  return { ...settings, crt: monitorFor(settings.monitor, video.mode).crt };
}
