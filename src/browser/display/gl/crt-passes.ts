import type { Framebuffer2D } from 'regl';
import type { DisplayMode } from '../../../../display-modes/index.ts';
import type { MonitorParams } from '../display.ts';
import { bulgeOf, CORNER_RADIUS, lineDepth, rasterOf, resolved, type Pair } from '../geometry.ts';
import { amplifierOf, GAMMA, greyOf, signalOf } from '../light.ts';
import { decodesSignal, type Crt } from '../monitors.ts';
import { averaging } from './average.ts';
import cable from './cable.glsl?raw';
import glass from './crt.glsl?raw';
import { unrolled, type Defines, type Gpu } from './gpu.ts';
import light from './light.glsl?raw';
import lines from './lines.glsl?raw';
import rasterShader from './raster.glsl?raw';
import shrink from './shrink.glsl?raw';
import spread from './spread.glsl?raw';
import type { Store } from './store.ts';
import taps from './taps.glsl?raw';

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

/** A cathode-ray tube. The picture goes on a raster, is blurred into a glow and along its lines, and meets glass. */
export class CrtPasses {
  readonly #gpu: Gpu;
  readonly #lines: Framebuffer2D;
  readonly #halfGlow: Framebuffer2D;
  readonly #glow: Framebuffer2D;
  #raster: Framebuffer2D;
  /** The raster as it was when time last moved, for the afterglow, and the mode and tube that it was drawn for. */
  #last: Framebuffer2D;
  #lastOf: { mode: DisplayMode; crt: Crt } | undefined;

  constructor(gpu: Gpu, store: Store) {
    this.#gpu = gpu;
    [this.#raster, this.#last, this.#lines] = [store.target(), store.target(), store.target()];
    [this.#halfGlow, this.#glow] = [store.target(), store.target('linear')];
  }

  draw(signal: Signal, params: CrtParams, screen: Pair, ms: number): void {
    const raster = this.#drawRaster(signal, params, ms);
    this.#drawGlow(raster, signal.size, params.crt);
    this.#drawLines(raster, signal, params, screen);
    this.#drawGlass(signal.mode, params, screen);
  }

  #drawRaster({ picture, size, mode }: Signal, params: CrtParams, ms: number): Framebuffer2D {
    const { crt } = params;
    const { afterglowMs = 0 } = crt;
    const isSameTube = this.#lastOf?.mode === mode && this.#lastOf.crt === crt;
    const remains = isSameTube && ms > 0 ? 0.1 ** (ms / afterglowMs) : 0;
    const raster = this.#raster;
    const isEncoded = crt.composite === true && !decodesSignal(crt, mode);
    const defines = { ENCODED: isEncoded, DOTS: isEncoded && size[0], HAS_AFTERGLOW: afterglowMs > 0 };
    this.#gpu.run({ parts: [light, cable, rasterShader], defines }, raster, size, {
      picture,
      last: this.#last,
      remains,
      ...amplifierOf(params),
    });
    if (ms > 0 || !isSameTube) [this.#raster, this.#last, this.#lastOf] = [this.#last, raster, { mode, crt }];
    return raster;
  }

  #drawGlow(raster: Framebuffer2D, size: Pair, crt: Crt): void {
    const [shader, uniforms] = averaging(shrink, raster, size, GLOW_SIZE);
    this.#gpu.run(shader, this.#glow, GLOW_SIZE, uniforms);
    // Averaging into a texel and spreading from the whole of it have each added a twelfth to the variance.
    const blur = Math.sqrt(((GLOW_MM * GLOW_SIZE[0]) / crt.widthMm) ** 2 - 2 / 12);
    const blurring = { parts: [light, spread], defines: { REACH: Math.floor(tapsFor(blur) / 2) } };
    const [across, down] = GLOW_SIZE;
    this.#gpu.run(blurring, this.#halfGlow, GLOW_SIZE, { source: this.#glow, texelStep: [1 / across, 0], blur });
    this.#gpu.run(blurring, this.#glow, GLOW_SIZE, { source: this.#halfGlow, texelStep: [0, 1 / down], blur });
  }

  #drawLines(raster: Framebuffer2D, { size: [dots, rows], mode }: Signal, params: CrtParams, screen: Pair): void {
    const [{ crt }, [width, height]] = [params, screen];
    const spot = Math.max((crt.spotMm * dots) / crt.widthMm, pixelBlur(dots / width));
    const defines = { ...tapsOf(spot), DOTS: dots, WHITE: whiteOf(crt), GLOW: crt.glow };
    this.#gpu.run({ parts: [light, taps, lines], defines }, this.#lines, [width, rows], {
      raster,
      glow: this.#glow,
      bulge: bulgeOf(params),
      spot,
      headroom: headroomOf(crt, height / rasterOf(mode, crt).scanLines),
    });
  }

  #drawGlass(mode: DisplayMode, params: CrtParams, [width, height]: Pair): void {
    const { crt } = params;
    const { scanLines } = rasterOf(mode, crt);
    const linePitch = height / scanLines;
    const gaps = lineDepth(crt, mode, linePitch);
    const lineBlur = [LINE_BLUR * (1 - gaps), LINE_BLUR].map((blur) => Math.max(blur, pixelBlur(1 / linePitch)));
    const { mask } = crt;
    // The rows of a lattice of dots lie closer than the dots do.
    const maskPitch = mask ? ((mask.pitchMm * width) / crt.widthMm) * (mask.kind === 'dots' ? Math.sqrt(0.75) : 1) : 0;
    const hasMask = resolved(maskPitch) > 0;
    const defines = {
      ...tapsOf(lineBlur[1]),
      LINES: scanLines,
      HAS_LINES: gaps > 0,
      HAS_DOTS: hasMask && mask?.kind === 'dots',
      HAS_SLOTS: hasMask && mask?.kind === 'slots',
      CORNER_RADIUS,
    };
    this.#gpu.run({ parts: [light, taps, glass], defines }, null, [width, height], {
      lines: this.#lines,
      lineBlur,
      gaps,
      fullLight: Math.max(...whiteOf(crt)) * (1 - crt.glow) * (1 - headroomOf(crt, linePitch)),
      shaping: resolved(linePitch / 2),
      // A whole number of pixels, or the triads' colours would drift across the screen.
      maskPitch: Math.max(Math.round(maskPitch), 3),
      maskDepth: resolved(maskPitch),
      bulge: bulgeOf(params),
      roundness: Math.min(2 * params.curvature, 1),
      edgeWidth: Math.max(0.008, 1.5 / height),
    });
  }
}

const whiteOf = ({ white }: Crt): number[] => signalOf(white).map((level) => level ** GAMMA);

/** The share of its light that white gives up to leave room for its scan lines. */
function headroomOf({ white, mask }: Crt, linePitch: number): number {
  // A coloured phosphor is judged against its own colour, but a tinted white has spent some of the allowance.
  return (1 - DIMMEST_WHITE / (mask ? greyOf(signalOf(white)) ** GAMMA : 1)) * resolved(linePitch);
}

/** A blur's size in texels. It is a little more when the texels are no larger than pixels. */
function pixelBlur(texelsPerPixel: number): number {
  return texelsPerPixel * PIXEL_BLUR * (1.3 - 0.3 * resolved(2 / texelsPerPixel));
}

/** How many texels a blurred point can touch. The blur in light.glsl reaches 2.65 deviations each way. */
function tapsFor(blur: number): number {
  return Math.ceil(5.3 * blur) + 1;
}

function tapsOf(blur: number): Defines {
  return { TAPS: tapsFor(blur), ...unrolled('EACH_TAP', tapsFor(blur)) };
}
