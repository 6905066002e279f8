import type { Framebuffer2D } from 'regl';
import type { Pair } from '../geometry.ts';
import average from './average.glsl?raw';
import type { Shader, Uniforms } from './gpu.ts';
import light from './light.glsl?raw';

/** The shader and uniforms that bring a picture from one size to another. `main` is a part that calls `average`. */
export function averaging(main: string, picture: Framebuffer2D, from: Pair, to: Pair): [Shader, Uniforms] {
  const footprint = from.map((texels, axis) => texels / to[axis]);
  const defines = { PICTURE_SIZE: from, TAPS: footprint.map((texels) => Math.ceil(texels) + 1) };
  return [
    { parts: [light, average, main], defines },
    { picture, footprint },
  ];
}
