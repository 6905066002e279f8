import type { Framebuffer2D } from 'regl';
import { COMPOSITE_DOTS, compositeSignal, SATURATION, WHITE_LEVEL } from '../../../hardware/composite.ts';
import type { Video } from '../../../hardware/video.ts';
import type { Pair, Raster } from '../geometry.ts';
import { ByteTexture } from './byte-texture.ts';
import composite from './composite.glsl?raw';
import type { Gpu } from './gpu.ts';
import memoryAccess from './memory.glsl?raw';
import type { Scanner } from './scanner.ts';
import type { Store } from './store.ts';

/** The shader that decodes CGA's and Tandy's composite signal. */
export class CompositeDecoder {
  readonly #gpu: Gpu;
  readonly #scanner: Scanner;
  readonly #levels: ByteTexture;
  readonly #picture: Framebuffer2D;

  constructor(gpu: Gpu, store: Store, scanner: Scanner) {
    this.#gpu = gpu;
    this.#scanner = scanner;
    this.#levels = new ByteTexture(gpu, store);
    this.#picture = store.target();
  }

  /** The picture in its border, one texel to each of the card's dots. */
  decode(video: Video, raster: Raster): { picture: Framebuffer2D; size: Pair } {
    const { levels, hasBurst, hue } = compositeSignal(video);
    const dots = COMPOSITE_DOTS / video.mode.width;
    const size: Pair = [dots * raster.size[0], raster.size[1]];
    this.#levels.update(levels);
    this.#gpu.run({ parts: [memoryAccess, composite] }, this.#picture, size, {
      indices: this.#scanner.scan(video, raster, (register) => register & 15),
      rasterSize: size,
      levels: this.#levels.texture,
      levelRows: this.#levels.rows,
      whiteLevel: WHITE_LEVEL,
      firstDot: dots * raster.border[0],
      hue,
      saturation: SATURATION,
      hasBurst,
    });
    return { picture: this.#picture, size };
  }
}
