import type { Framebuffer2D } from 'regl';
import type { DisplayMode } from '../../../../display-modes/index.ts';
import type { MonitorParams } from '../display.ts';
import { bulgeOf, CORNER_RADIUS, lineDepth, rasterOf, resolved, type Pair } from '../geometry.ts';
import { amplifierOf, GAMMA, greyOf, signalOf } from '../light.ts';
import { decodesSignal, type Crt } from '../monitors.ts';
import cable from './cable.glsl?raw';
import glass from './crt.glsl?raw';
import type { Gpu } from './gpu.ts';
import light from './light.glsl?raw';
import rasterShader from './raster.glsl?raw';
import spread from './spread.glsl?raw';
import type { Store } from './store.ts';

/** The glow has no detail, so it is worked out on a small picture. */
const GLOW_SIZE: Pair = [112, 84];
const GLOW_MM = 2.2;
/** A screen pixel's own blur, in pixels: as little as keeps dithers from beating against the pixels. */
const PIXEL_BLUR = 0.34;
/** The blur across the lines, in lines. */
const LINE_BLUR = 0.15;
/** A screen cannot go above white, so white comes down as far as this to leave room for its scan lines. */
const DIMMEST_WHITE = 0.912;

export interface Signal {
  /** The picture in its border. */
  readonly picture: Framebuffer2D;
  readonly size: Pair;
  readonly mode: DisplayMode;
}

type CrtParams = MonitorParams & { readonly crt: Crt };

/** A cathode-ray tube. The picture goes on a raster, is blurred along its lines and into a glow, and meets glass. */
export class CrtPasses {
  readonly #gpu: Gpu;
  readonly #lines: Framebuffer2D;
  readonly #halfGlow: Framebuffer2D;
  readonly #glow: Framebuffer2D;
  #raster: Framebuffer2D;
  /** The raster as it was when time last moved, for the afterglow, and the mode and tube that it was drawn for. */
  #before: Framebuffer2D;
  #beforeOf: { mode: DisplayMode; crt: Crt } | undefined;

  constructor(gpu: Gpu, store: Store) {
    this.#gpu = gpu;
    [this.#raster, this.#before, this.#halfGlow] = [store.target(), store.target(), store.target()];
    [this.#lines, this.#glow] = [store.target('linear'), store.target('linear')];
  }

  draw(signal: Signal, params: CrtParams, [width, height]: Pair, ms: number): void {
    const { crt } = params;
    const { size, mode } = signal;
    const { scanLines } = rasterOf(mode, crt);
    const [dots, lines] = size;
    const raster = this.#drawRaster(signal, params, ms);

    // A whole number of samples to a dot keeps all dots alike.
    const samples = dots * Math.ceil(Math.min(2 * width, 2600) / dots);
    const spot = Math.max((crt.spotMm * dots) / crt.widthMm, pixelBlur(dots / width));
    this.#spread(raster, size, this.#lines, [samples, lines], 0, spot);
    const glow = GLOW_MM / crt.widthMm;
    this.#spread(raster, size, this.#halfGlow, [GLOW_SIZE[0], lines], 0, glow * dots);
    this.#spread(this.#halfGlow, [GLOW_SIZE[0], lines], this.#glow, GLOW_SIZE, 1, (glow * lines * 4) / 3);

    const linePitch = height / scanLines;
    const gaps = lineDepth(crt, mode, linePitch);
    const lineBlur = [LINE_BLUR * (1 - gaps), LINE_BLUR].map((blur) => Math.max(blur, pixelBlur(1 / linePitch)));
    const white = signalOf(crt.white);
    // A coloured phosphor is judged against its own colour, but a tinted white has spent some of the allowance.
    const headroom = 1 - DIMMEST_WHITE / (crt.mask ? greyOf(white) ** GAMMA : 1);
    const { mask } = crt;
    // The rows of a lattice of dots lie closer than the dots do.
    const maskPitch = mask ? ((mask.pitchMm * width) / crt.widthMm) * (mask.kind === 'dots' ? Math.sqrt(0.75) : 1) : 0;
    const hasMask = resolved(maskPitch) > 0;
    const defines = {
      TAPS: tapsFor(lineBlur[1]),
      DOTS: hasMask && mask?.kind === 'dots',
      SLOTS: hasMask && mask?.kind === 'slots',
    };
    this.#gpu.run({ parts: [light, glass], defines }, null, [width, height], {
      lines: this.#lines,
      lineCount: scanLines,
      rowCount: lines,
      lineBlur,
      gaps,
      headroom: headroom * resolved(linePitch),
      shaping: resolved(linePitch / 2),
      glow: this.#glow,
      glowShare: crt.glow,
      // A whole number of pixels, or the triads' colours would drift across the screen.
      maskPitch: Math.max(Math.round(maskPitch), 3),
      maskDepth: resolved(maskPitch),
      white: white.map((level) => level ** GAMMA),
      screenSize: [width, height],
      bulge: bulgeOf(params),
      curvature: params.curvature,
      cornerRadius: CORNER_RADIUS,
    });
  }

  #drawRaster({ picture, size, mode }: Signal, params: CrtParams, ms: number): Framebuffer2D {
    const { crt } = params;
    const { afterglowMs = 0 } = crt;
    const isSameTube = this.#beforeOf?.mode === mode && this.#beforeOf.crt === crt;
    const remains = isSameTube && ms > 0 ? 0.1 ** (ms / afterglowMs) : 0;
    const raster = this.#raster;
    const defines = { ENCODED: crt.composite === true && !decodesSignal(crt, mode) };
    this.#gpu.run({ parts: [light, cable, rasterShader], defines }, raster, size, {
      picture,
      pictureSize: size,
      before: this.#before,
      remains,
      ...amplifierOf(params),
    });
    if (ms > 0 || !isSameTube) [this.#raster, this.#before, this.#beforeOf] = [this.#before, raster, { mode, crt }];
    return raster;
  }

  /** Resamples along one axis, with a blur of so many of the source's texels. */
  #spread(source: Framebuffer2D, from: Pair, target: Framebuffer2D, to: Pair, axis: 0 | 1, blur: number): void {
    this.#gpu.run({ parts: [light, spread], defines: { TAPS: tapsFor(blur) } }, target, to, {
      source,
      sourceSize: from,
      targetSize: to,
      along: [1 - axis, axis],
      blur,
    });
  }
}

/** A blur's size in texels. It is a little more when the texels are no larger than pixels. */
function pixelBlur(texelsPerPixel: number): number {
  return texelsPerPixel * PIXEL_BLUR * (1.3 - 0.3 * resolved(2 / texelsPerPixel));
}

/** How many texels a blurred point can touch. `share` in light.glsl reaches 2.65 deviations each way. */
function tapsFor(blur: number): number {
  return Math.ceil(5.3 * blur) + 1;
}
