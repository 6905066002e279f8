import type { Framebuffer2D, Regl, Texture2D } from 'regl';

/** One display's textures, which it must give back itself, since its context may go on serving others. */
export class Store {
  readonly #regl: Regl;
  readonly #held: (Texture2D | Framebuffer2D)[] = [];

  constructor(regl: Regl) {
    this.#regl = regl;
  }

  texture(filter: 'nearest' | 'linear' = 'nearest'): Texture2D {
    const texture = this.#regl.texture({ width: 1, height: 1, min: filter, mag: filter });
    this.#held.push(texture);
    return texture;
  }

  /** Something to draw into, and then to read as a texture. */
  target(filter?: 'nearest' | 'linear'): Framebuffer2D {
    const target = this.#regl.framebuffer({ color: this.texture(filter), depthStencil: false });
    this.#held.unshift(target);
    return target;
  }

  destroy(): void {
    for (const resource of this.#held.splice(0)) resource.destroy();
  }
}
