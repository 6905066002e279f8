import { scanOut } from '../../hardware/scan-out.ts';
import type { Video } from '../../hardware/video.ts';
import { sized } from './canvas.ts';
import type { Display, MonitorParams } from './display.ts';
import { CORNER_RADIUS, lineDepth, rasterOf, resolved } from './geometry.ts';
import { borderDrive, driveOf, drives, rgbaOf, seen } from './light.ts';

/**
 * Scan-out in plain TypeScript, on a simplified monitor: its colours, knobs, border and scan lines, but no curvature,
 * mask, glow or composite decoding.
 */
export class SoftwareDisplay implements Display {
  readonly canvas = document.createElement('canvas');
  readonly #raster = document.createElement('canvas');
  readonly #enlarged = document.createElement('canvas');
  readonly #lines = document.createElement('canvas');
  #image = new ImageData(1, 1);

  show(video: Video, params: MonitorParams): void {
    const { mode } = video;
    const { width, height } = this.canvas;
    const { size, border } = rasterOf(mode, params.crt);
    const pens = drives(video, params.crt);
    if (this.#image.width !== mode.width || this.#image.height !== mode.height) {
      this.#image = new ImageData(mode.width, mode.height);
    }
    const pixelOf = (register: number): number =>
      new Uint32Array(rgbaOf([seen(driveOf(mode, register, params.crt), params)]).buffer)[0];
    scanOut(video, this.#image.data, pixelOf);
    const raster = sized(this.#raster, ...size);
    const [red, green, blue] = rgbaOf([seen(borderDrive(video, pens), params)]);
    raster.fillStyle = `rgb(${red} ${green} ${blue})`;
    raster.fillRect(0, 0, ...size);
    raster.putImageData(this.#image, ...border);

    // Whole multiples first and only then smoothing, which keeps edges hard and every pixel the same size.
    const [across, down] = [Math.ceil(width / size[0]), Math.ceil(height / size[1])];
    stretch(this.#raster, sized(this.#enlarged, size[0] * across, size[1] * down), false);
    const screen = sized(this.canvas, width, height);
    stretch(this.#enlarged, screen, true);
    if (!params.crt) return;
    const pitch = height / size[1];
    const depth = params.crt.gaps * lineDepth(pitch);
    if (depth > 0) {
      // An overlay adds to a line's middle what it takes from its edges, but does nothing to white.
      this.#blendWave(screen, 'overlay', pitch, 127.5, 36 * depth);
      this.#blendWave(screen, 'multiply', pitch, 255 - 8 * resolved(pitch), 8 * resolved(pitch));
    }
    roundCorners(screen);
  }

  picture(video: Video): ImageData {
    return new ImageData(scanOut(video), video.mode.width);
  }

  destroy(): void {
    // Safari keeps a canvas's memory until it is shrunk.
    for (const canvas of [this.canvas, this.#raster, this.#enlarged, this.#lines]) canvas.width = 0;
  }

  /** Blends in a grey that swings about `mean`, and is darkest between the lines. */
  #blendWave(
    screen: CanvasRenderingContext2D,
    blend: GlobalCompositeOperation,
    pitch: number,
    mean: number,
    swing: number,
  ): void {
    const wave = new ImageData(1, this.canvas.height);
    for (let y = 0; y < wave.height; y++) {
      wave.data.fill(mean - swing * Math.cos((2 * Math.PI * (y + 0.5)) / pitch), 4 * y, 4 * y + 3);
      wave.data[4 * y + 3] = 255;
    }
    sized(this.#lines, 1, wave.height).putImageData(wave, 0, 0);
    screen.globalCompositeOperation = blend;
    stretch(this.#lines, screen, false);
    screen.globalCompositeOperation = 'source-over';
  }
}

function roundCorners(screen: CanvasRenderingContext2D): void {
  const { width, height } = screen.canvas;
  screen.beginPath();
  screen.rect(0, 0, width, height);
  screen.roundRect(0, 0, width, height, CORNER_RADIUS * height);
  screen.fill('evenodd');
}

function stretch(source: HTMLCanvasElement, target: CanvasRenderingContext2D, smooth: boolean): void {
  target.imageSmoothingEnabled = smooth;
  target.drawImage(source, 0, 0, target.canvas.width, target.canvas.height);
}
