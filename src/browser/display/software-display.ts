import { traceBeam } from '../../hardware/beam.ts';
import { scanOut, type PixelOf } from '../../hardware/scan-out.ts';
import type { Video } from '../../hardware/video.ts';
import { sized } from './canvas.ts';
import type { Display, MonitorParams } from './display.ts';
import { CORNER_RADIUS, lineDepth, pixelsDrawnBy, rasterOf, resolved, type Pair, type Raster } from './geometry.ts';
import { driveOf, packed, seen } from './light.ts';
import { decodesSignal, type Crt } from './monitors.ts';

/** Every colour of the Amiga fits. VGA's fades would go on adding more. */
const MOST_KNOWN_PIXELS = 4096;

/** What stays the same from frame to frame, until the mode, the monitor, a knob or the size changes. */
interface Look {
  readonly key: string;
  readonly crt: Crt | undefined;
  /** How each column of the scan lines' canvas is blended in. */
  readonly blends: readonly GlobalCompositeOperation[];
  readonly picture: ImageData;
  readonly border: ImageData;
  readonly pixelOf: PixelOf;
}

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
  #look: Look | undefined;

  /** Until this has succeeded, a composite monitor shows the dots undecoded. */
  async loadDecoder(): Promise<void> {
    this.#composite = await import('./software-composite.ts').catch(() => undefined);
  }

  show(video: Video, params: MonitorParams): void {
    const { width, height } = this.canvas;
    const raster = rasterOf(video.mode, params.crt);
    const key = [video.mode.id, width, height, params.brightness, params.contrast].join();
    if (this.#look?.key !== key || this.#look.crt !== params.crt)
      this.#look = this.#newLook(key, video, params, raster);
    const decoded = decodesSignal(params.crt, video.mode) && this.#composite?.decodedRaster(video, params);
    const size: Pair = decoded ? [decoded.width, decoded.height] : raster.size;
    if (decoded) sized(this.#raster, ...size).putImageData(decoded, 0, 0);
    else drawRaster(sized(this.#raster, ...size), video, raster, this.#look);

    // Whole multiples first and only then smoothing, which keeps edges hard and every pixel the same size.
    const [across, down] = [Math.ceil(width / size[0]), Math.ceil(height / size[1])];
    stretch(this.#raster, sized(this.#enlarged, size[0] * across, size[1] * down), false);
    const screen = sized(this.canvas, width, height);
    stretch(this.#enlarged, screen, true);
    if (!params.crt) return;
    screen.imageSmoothingEnabled = false;
    this.#look.blends.forEach((blend, column) => {
      screen.globalCompositeOperation = blend;
      screen.drawImage(this.#lines, column, 0, 1, height, 0, 0, width, height);
    });
    screen.globalCompositeOperation = 'source-over';
    roundCorners(screen);
  }

  picture(video: Video): ImageData {
    return new ImageData(scanOut(video), video.mode.width);
  }

  destroy(): void {
    // Safari keeps a canvas's memory until it is shrunk.
    for (const canvas of [this.canvas, this.#raster, this.#enlarged, this.#lines]) canvas.width = 0;
  }

  #newLook(key: string, { mode }: Video, params: MonitorParams, raster: Raster): Look {
    const { crt } = params;
    const { height } = this.canvas;
    const pitch = height / raster.scanLines;
    const depth = crt ? lineDepth(crt, mode, pitch) : 0;
    // Two greys that are darkest between the lines. An overlay adds to a line's middle what it takes from its edges,
    // but does nothing to white, so the second is multiplied in.
    const waves = new ImageData(2, height);
    waves.data.fill(255);
    for (let y = 0; y < height; y++) {
      const wave = Math.cos((2 * Math.PI * (y + 0.5)) / pitch);
      waves.data.fill(127.5 - 36 * depth * wave, 8 * y, 8 * y + 3);
      waves.data.fill(255 - 8 * resolved(pitch) * (1 + wave), 8 * y + 4, 8 * y + 7);
    }
    sized(this.#lines, 2, height).putImageData(waves, 0, 0);
    const known = new Map<number, number>();
    return {
      key,
      crt,
      blends: depth > 0 ? ['overlay', 'multiply'] : [],
      picture: new ImageData(mode.width, mode.height),
      border: new ImageData(...raster.size),
      pixelOf(register) {
        if (known.size > MOST_KNOWN_PIXELS) known.clear();
        if (!known.has(register)) known.set(register, packed(seen(driveOf(mode, register, crt), params)));
        return known.get(register)!;
      },
    };
  }
}

function drawRaster(target: CanvasRenderingContext2D, video: Video, raster: Raster, look: Look): void {
  const [{ mode }, { size, border, litBorder }] = [video, raster];
  const pixels = new Uint32Array(look.border.data.buffer);
  const [left, top] = [border[0] - litBorder[0], border[1] - litBorder[1]];
  if (left || top) {
    // Register value 0 is black on every adapter.
    pixels.fill(look.pixelOf(0));
    target.putImageData(look.border, 0, 0);
  }
  let [from, colour] = [0, video.border];
  const writes = mode.kind === 'graphics' && video.custom ? traceBeam(video, mode).colourWrites : [];
  for (const { time, pen, value } of writes) {
    if (pen !== mode.borderPen) continue;
    const to = pixelsDrawnBy(time, raster);
    pixels.fill(look.pixelOf(colour), from, to);
    [from, colour] = [to, value];
  }
  pixels.fill(look.pixelOf(colour), from);
  target.putImageData(look.border, 0, 0, left, top, size[0] - 2 * left, size[1] - 2 * top);
  scanOut(video, look.picture.data, look.pixelOf);
  target.putImageData(look.picture, ...border);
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
