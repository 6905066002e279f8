import createRegl from 'regl';
import type { DrawCommand, Framebuffer2D, Regl, Uniform } from 'regl';
import { releaseContext, resize } from '../canvas.ts';
import type { Pair } from '../geometry.ts';

/** Browsers allow a page about sixteen contexts, and the page may want some. Mirrors and further displays share one more. */
const PRIVATE_CONTEXTS = 3;

/**
 * `targetShare` runs from 0 to 1 across the target. `targetPixel` stands in for `gl_FragCoord`, whose medium precision
 * fails beyond 1,024 pixels on some GPUs.
 */
const PREAMBLE = `precision highp float;
precision highp sampler2D;
varying vec2 targetShare, targetPlace;
#define targetPixel floor(targetPlace)`;

const FILL_THE_TARGET = {
  vert: `attribute vec2 corner;
uniform vec2 targetPixels;
varying vec2 targetShare, targetPlace;
void main() {
  targetShare = 0.5 + 0.5 * corner;
  targetPlace = targetShare * targetPixels;
  gl_Position = vec4(corner, 0.0, 1.0);
}`,
  attributes: { corner: [-1, -1, 3, -1, -1, 3] },
  count: 3,
  depth: { enable: false },
};

export type Uniforms = Record<string, Uniform | Framebuffer2D>;

export type Defines = Readonly<Record<string, boolean | number | readonly number[] | string>>;

/**
 * A fragment shader: its parts in order, and the macros that are defined ahead of them, which are named in capitals.
 * A software GPU fetches every uniform anew for each pixel, so what depends only on the mode and the monitor is a macro.
 * What follows the size or a knob is not, since each new value would be compiled.
 */
export interface Shader {
  readonly parts: readonly string[];
  readonly defines?: Defines;
}

/** A macro that calls another with each number below `count`. A software GPU does not unroll loops, and is slow at them. */
export function unrolled(name: string, count: number): Defines {
  return { [`${name}(step)`]: Array.from({ length: count }, (_, at) => `step(${at}.0)`).join(' ') };
}

function glslOf(value: Defines[string]): string {
  if (typeof value === 'object') return `vec${value.length}(${value.join()})`;
  if (typeof value === 'number') return `float(${value})`;
  return typeof value === 'boolean' ? `${Number(value)}` : value;
}

const inUse = new Set<Gpu>();

/** A WebGL context, and the shaders that have been compiled for it. */
export class Gpu {
  readonly canvas = document.createElement('canvas');
  readonly regl: Regl;
  /** How many times the context has been lost, and with it what every texture held. */
  losses = 0;
  readonly #gl: WebGLRenderingContext;
  readonly #commands = new Map<string, DrawCommand>();
  /** Each display, with the size that it last drew at. */
  readonly #users = new Map<() => void, Pair>();

  /**
   * `onContextChange` hears of a loss or a restoration, and is what `release` takes. Throws if there is no WebGL, or
   * if a Content-Security-Policy forbids the code that regl generates.
   */
  static acquire(onContextChange: () => void, isOneOfMany = false): Gpu {
    const shared = [...inUse].find(({ isShared }) => isShared);
    const shares = isOneOfMany || inUse.size - (shared ? 1 : 0) >= PRIVATE_CONTEXTS;
    const gpu = shares && shared ? shared : new Gpu(shares);
    inUse.add(gpu);
    gpu.#users.set(onContextChange, [1, 1]);
    return gpu;
  }

  private constructor(readonly isShared: boolean) {
    const gl = this.canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error('WebGL is not available');
    this.#gl = gl;
    try {
      this.regl = createRegl({ gl });
    } catch (error) {
      releaseContext(gl);
      throw error;
    }
    const tellUsers = (): void => this.#users.forEach((_, tell) => tell());
    this.regl.on('lost', () => this.losses++);
    this.regl.on('lost', tellUsers);
    this.regl.on('restore', tellUsers);
  }

  get lost(): boolean {
    return this.#gl.isContextLost();
  }

  /** The canvas is as large as its largest user needs, since a change of size for each would take new memory each time. */
  makeRoom(onContextChange: () => void, size: Pair): void {
    const sizes = Array.from(this.#users.set(onContextChange, size).values());
    resize(this.canvas, Math.max(...sizes.map(([width]) => width)), Math.max(...sizes.map(([, height]) => height)));
  }

  release(onContextChange: () => void): void {
    this.#users.delete(onContextChange);
    if (this.#users.size > 0) return;
    inUse.delete(this);
    this.regl.destroy();
    releaseContext(this.#gl);
  }

  /** Runs a shader over the whole of a target, which it brings to `size`. `null` is the canvas. Throws if it will not compile. */
  run({ parts, defines = {} }: Shader, target: Framebuffer2D | null, [width, height]: Pair, uniforms: Uniforms): void {
    const constants = Object.entries(defines).map(([name, value]) => `#define ${name} ${glslOf(value)}`);
    const frag = [PREAMBLE, ...constants, ...parts].join('\n');
    let command = this.#commands.get(frag);
    const isNew = !command;
    if (!command) {
      const prop = (name: string): never => this.regl.prop<Uniforms, string>(name) as never;
      command = this.regl({
        ...FILL_THE_TARGET,
        frag,
        framebuffer: prop('target'),
        viewport: prop('viewport'),
        uniforms: Object.fromEntries(['targetPixels', ...Object.keys(uniforms)].map((name) => [name, prop(name)])),
      });
      this.#commands.set(frag, command);
    }
    target?.resize(width, height);
    command({ ...uniforms, target, targetPixels: [width, height], viewport: { x: 0, y: 0, width, height } });
    // The small build of regl checks nothing, and would leave the screen black.
    if (!isNew || this.#gl.getError() === this.#gl.NO_ERROR || this.lost) return;
    this.#commands.delete(frag);
    throw new Error('a shader did not compile or run');
  }
}
