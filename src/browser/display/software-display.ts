import type { DisplayMode } from '../../../display-modes/index.ts';
import { traceBeam } from '../../hardware/beam.ts';
import { scanOut } from '../../hardware/scan-out.ts';
import type { Video } from '../../hardware/video.ts';
import { sized } from './canvas.ts';
import type { Display, MonitorParams } from './display.ts';
import { CORNER_RADIUS, lineDepth, pixelsDrawnBy, rasterOf, resolved } from './geometry.ts';
import { driveOf, packed, seen } from './light.ts';
import { decodesSignal } from './monitors.ts';

/** Every colour of the Amiga fits. VGA's fades would go on adding more. */
const MOST_KNOWN_PIXELS = 4096;

/**
 * Scan-out in plain TypeScript, on a simplified monitor: its colours, knobs, border, scan lines and composite decoding,
 * but no curvature, mask or glow.
 */
export class SoftwareDisplay implements Display {
  readonly canvas = document.createElement('canvas');
  readonly #raster = document.createElement('canvas');
  readonly #enlarged = document.createElement('canvas');
  readonly #lines = document.createElement('canvas');
  #composite: typeof import('./software-composite.ts') | undefined;
  /** The mode, monitor, knobs and size that the scan lines and `#drawRaster` were made for. */
  #look = '';
  #drawRaster!: (video: Video) => void;

  /** Until this has succeeded, a composite monitor shows the dots undecoded. */
  async loadDecoder(): Promise<void> {
    this.#composite = await import('./software-composite.ts').catch(() => undefined);
    this.#look = '';
  }

  show(video: Video, params: MonitorParams): void {
    const [{ mode }, { crt }] = [video, params];
    const { width, height } = this.canvas;
    const pitch = height / rasterOf(mode, crt).scanLines;
    const depth = crt ? lineDepth(crt, mode, pitch) : 0;
    const look = JSON.stringify([mode.id, height, params]);
    if (look !== this.#look) {
      const painter = (decodesSignal(crt, mode) && this.#composite?.compositePainter) || rasterPainter;
      this.#look = look;
      this.#drawRaster = painter(this.#raster, mode, params);
      sized(this.#lines, 2, height).putImageData(waves(height, pitch, depth), 0, 0);
    }
    this.#drawRaster(video);

    // Whole multiples first and only then smoothing, which keeps edges hard and every pixel the same size.
    const size = [this.#raster.width, this.#raster.height];
    const [across, down] = [Math.ceil(width / size[0]), Math.ceil(height / size[1])];
    stretch(this.#raster, sized(this.#enlarged, size[0] * across, size[1] * down), false);
    const screen = sized(this.canvas, width, height);
    stretch(this.#enlarged, screen, true);
    if (depth > 0) {
      screen.imageSmoothingEnabled = false;
      // An overlay adds to a line's middle what it takes from its edges, but does nothing to white.
      (['overlay', 'multiply'] as const).forEach((blend, column) => {
        screen.globalCompositeOperation = blend;
        screen.drawImage(this.#lines, column, 0, 1, height, 0, 0, width, height);
      });
      screen.globalCompositeOperation = 'source-over';
    }
    if (crt) roundCorners(screen);
  }

  picture(video: Video): ImageData {
    return new ImageData(scanOut(video), video.mode.width);
  }

  destroy(): void {
    // Safari keeps a canvas's memory until it is shrunk.
    for (const canvas of [this.canvas, this.#raster, this.#enlarged, this.#lines]) canvas.width = 0;
  }
}

/** Returns a function that paints the picture in its border on the canvas, one pixel to each of the mode's. */
function rasterPainter(canvas: HTMLCanvasElement, mode: DisplayMode, params: MonitorParams): (video: Video) => void {
  const raster = rasterOf(mode, params.crt);
  const { size, border, litBorder } = raster;
  const [left, top] = [border[0] - litBorder[0], border[1] - litBorder[1]];
  const target = sized(canvas, ...size);
  const picture = new ImageData(mode.width, mode.height);
  const surround = new ImageData(...size);
  const known = new Map<number, number>();
  const pixelOf = (register: number): number => {
    if (!known.has(register)) known.set(register, packed(seen(driveOf(mode, register, params.crt), params)));
    return known.get(register)!;
  };
  // Register value 0 is black on every adapter.
  const pixels = new Uint32Array(surround.data.buffer).fill(pixelOf(0));
  target.putImageData(surround, 0, 0);
  return (video) => {
    if (known.size > MOST_KNOWN_PIXELS) known.clear();
    let [from, colour] = [0, video.border];
    for (const { time, pen, value } of mode.kind === 'graphics' ? traceBeam(video, mode).colourWrites : []) {
      if (pen !== mode.borderPen) continue;
      const to = pixelsDrawnBy(time, raster);
      pixels.fill(pixelOf(colour), from, to);
      [from, colour] = [to, value];
    }
    pixels.fill(pixelOf(colour), from);
    target.putImageData(surround, 0, 0, left, top, size[0] - 2 * left, size[1] - 2 * top);
    scanOut(video, picture.data, pixelOf);
    target.putImageData(picture, ...border);
  };
}

/** Two columns of grey that are darkest between the scan lines: one to overlay, and one to multiply. */
function waves(height: number, pitch: number, depth: number): ImageData {
  const image = new ImageData(2, height);
  const data = image.data.fill(255);
  for (let y = 0; y < height; y++) {
    const wave = Math.cos((2 * Math.PI * (y + 0.5)) / pitch);
    data.fill(127.5 - 36 * depth * wave, 8 * y, 8 * y + 3);
    data.fill(255 - 8 * resolved(pitch) * (1 + wave), 8 * y + 4, 8 * y + 7);
  }
  return image;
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
