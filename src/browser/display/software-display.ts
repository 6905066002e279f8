import { scanOut } from '../../hardware/scan-out.ts';
import type { Video } from '../../hardware/video.ts';
import type { Display } from './display.ts';

/** Scan-out in plain TypeScript, for a page that cannot use WebGL. */
export class SoftwareDisplay implements Display {
  readonly canvas = document.createElement('canvas');
  readonly #scanned = document.createElement('canvas');
  readonly #enlarged = document.createElement('canvas');
  #image = new ImageData(1, 1);

  show(video: Video): void {
    const { width, height } = video.mode;
    if (this.#image.width !== width || this.#image.height !== height) this.#image = new ImageData(width, height);
    scanOut(video, this.#image.data);
    sized(this.#scanned, width, height).putImageData(this.#image, 0, 0);
    // Whole multiples first and only then smoothing, which keeps edges hard and every pixel the same size.
    const across = Math.ceil(this.canvas.width / width);
    const down = Math.ceil(this.canvas.height / height);
    stretch(this.#scanned, sized(this.#enlarged, width * across, height * down), false);
    stretch(this.#enlarged, sized(this.canvas, this.canvas.width, this.canvas.height), true);
  }

  picture(): ImageData {
    return new ImageData(this.#image.data.slice(), this.#image.width, this.#image.height);
  }

  destroy(): void {
    // Safari keeps a canvas's memory until it is shrunk.
    for (const canvas of [this.canvas, this.#scanned, this.#enlarged]) canvas.width = 0;
  }
}

function sized(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser can draw neither with WebGL nor on a 2D canvas');
  return context;
}

function stretch(source: HTMLCanvasElement, target: CanvasRenderingContext2D, smooth: boolean): void {
  target.imageSmoothingEnabled = smooth;
  target.drawImage(source, 0, 0, target.canvas.width, target.canvas.height);
}
