import { truePixels } from '../../../hardware/scan-out.ts';
import type { Video } from '../../../hardware/video.ts';
import { sized } from '../canvas.ts';
import type { Display, MonitorParams } from '../display.ts';
import { rasterOf } from '../geometry.ts';
import { amplifierOf, driveOf, packed } from '../light.ts';
import { decodesSignal } from '../monitors.ts';
import { averaging } from './average.ts';
import { CompositeDecoder } from './composite-decoder.ts';
import { CrtPasses } from './crt-passes.ts';
import flatMonitor from './flat-monitor.glsl?raw';
import { Gpu } from './gpu.ts';
import { Scanner } from './scanner.ts';
import { Store } from './store.ts';

/** Scan-out on the GPU, and then the monitor's passes. */
export class GlDisplay implements Display {
  readonly canvas: HTMLCanvasElement;
  readonly #onContextChange: () => void;
  readonly #gpu: Gpu;
  readonly #store: Store;
  readonly #scanner: Scanner;
  readonly #decoder: CompositeDecoder;
  readonly #crt: CrtPasses;

  /** Throws if there is no WebGL, or if a Content-Security-Policy forbids the code that regl generates. */
  constructor(onContextChange: () => void, isOneOfMany = false) {
    this.#onContextChange = onContextChange;
    const gpu = (this.#gpu = Gpu.acquire(onContextChange, isOneOfMany));
    this.canvas = gpu.isShared ? document.createElement('canvas') : gpu.canvas;
    this.#store = new Store(gpu.regl);
    this.#scanner = new Scanner(gpu, this.#store);
    this.#decoder = new CompositeDecoder(gpu, this.#store, this.#scanner);
    this.#crt = new CrtPasses(gpu, this.#store);
  }

  get lost(): boolean {
    return this.#gpu.lost;
  }

  show(video: Video, params: MonitorParams, ms: number): void {
    const [gpu, { mode }, { crt }] = [this.#gpu, video, params];
    const { width, height } = this.canvas;
    gpu.makeRoom(this.#onContextChange, [width, height]);
    const raster = rasterOf(mode, crt);
    const pixelOf = (register: number): number => packed(driveOf(mode, register, crt));
    const { picture, size } = decodesSignal(crt, mode)
      ? this.#decoder.decode(video, raster)
      : { picture: this.#scanner.scan(video, raster, pixelOf), size: raster.size };
    if (crt) {
      this.#crt.draw({ picture, size, mode }, { ...params, crt }, [width, height], ms);
    } else {
      const [shader, uniforms] = averaging(flatMonitor, picture, size, [width, height]);
      gpu.run(shader, null, [width, height], { ...uniforms, lastRow: height - 1, ...amplifierOf(params) });
    }
    // WebGL draws from the bottom of its canvas up.
    if (gpu.isShared) sized(this.canvas, width, height).drawImage(gpu.canvas, 0, height - gpu.canvas.height);
  }

  picture(video: Video): ImageData {
    const image = new ImageData(video.mode.width, video.mode.height);
    const framebuffer = this.#scanner.scan(video, rasterOf(video.mode), truePixels(video));
    this.#gpu.regl.read({ framebuffer, data: new Uint8Array(image.data.buffer) });
    return image;
  }

  destroy(): void {
    this.#store.destroy();
    this.#gpu.release(this.#onContextChange);
    // Safari keeps a canvas's memory until it is shrunk.
    this.canvas.width = 0;
  }
}
