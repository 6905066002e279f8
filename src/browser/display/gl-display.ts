import createRegl from 'regl';
import type { DrawCommand, Framebuffer2D, Regl, Texture2D, Uniform } from 'regl';
import type { DisplayMode } from '../../../display-modes/index.ts';
import { lineBytes, type Video } from '../../hardware/video.ts';
import type { Display } from './display.ts';
import flatMonitor from './flat-monitor.glsl?raw';
import memoryAccess from './memory.glsl?raw';
import scanGraphics from './scan-graphics.glsl?raw';
import scanText from './scan-text.glsl?raw';

const MEMORY_WIDTH = 1024;

const FILL_THE_TARGET = {
  vert: 'attribute vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }',
  attributes: { corner: [-1, -1, 3, -1, -1, 3] },
  count: 3,
  depth: { enable: false },
};

type Uniforms = Record<string, Uniform | Framebuffer2D>;

/** Scan-out on the GPU, from the bytes of video memory, and then the monitor's pass. */
export class GlDisplay implements Display {
  readonly canvas = document.createElement('canvas');
  readonly #gl: WebGLRenderingContext;
  readonly #regl: Regl;
  readonly #memory: Texture2D;
  readonly #colours: Texture2D;
  readonly #picture: Framebuffer2D;
  readonly #passes = new Map<string, DrawCommand>();
  #upload = new Uint8Array();
  #size = { width: 1, height: 1 };

  /** Throws if there is no WebGL, or if a Content-Security-Policy forbids the code that regl generates. */
  constructor(onContextChange: () => void) {
    const gl = this.canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error('WebGL is not available');
    this.#gl = gl;
    try {
      this.#regl = createRegl({ gl });
    } catch (error) {
      this.#releaseContext();
      throw error;
    }
    this.#memory = this.#regl.texture();
    this.#colours = this.#regl.texture();
    this.#picture = this.#regl.framebuffer({ ...this.#size, depthStencil: false });
    this.#regl.on('lost', onContextChange);
    this.#regl.on('restore', onContextChange);
  }

  get lost(): boolean {
    return this.#gl.isContextLost();
  }

  /** Uploads everything each time, so a restored context needs no care of its own. */
  show(video: Video): void {
    const { mode, memory, rom, registers } = video;
    const memoryRows = Math.ceil((memory.length + rom.bytes.length) / MEMORY_WIDTH);
    if (this.#upload.length !== memoryRows * MEMORY_WIDTH) this.#upload = new Uint8Array(memoryRows * MEMORY_WIDTH);
    this.#upload.set(memory);
    this.#upload.set(rom.bytes, memory.length);
    this.#memory({ width: MEMORY_WIDTH, height: memoryRows, format: 'luminance', data: this.#upload });
    this.#colours({ width: registers.length, height: 1, data: video.colours() });
    this.#size = { width: mode.width, height: mode.height };
    this.#picture.resize(mode.width, mode.height);

    this.#pass(memoryAccess + (mode.kind === 'text' ? scanText : scanGraphics), this.#picture, this.#size, {
      memory: this.#memory,
      memoryRows,
      colours: this.#colours,
      colourCount: registers.length,
      ...layoutOf(video, mode),
    });

    const { width, height } = this.canvas;
    const taps = Math.ceil(Math.max(mode.width / width, mode.height / height)) + 1;
    this.#pass(`#define TAPS ${taps}\n${flatMonitor}`, null, this.canvas, {
      picture: this.#picture,
      pictureSize: [mode.width, mode.height],
      screenSize: [width, height],
    });
  }

  picture(): ImageData {
    const image = new ImageData(this.#size.width, this.#size.height);
    this.#regl.read({ framebuffer: this.#picture, data: new Uint8Array(image.data.buffer) });
    return image;
  }

  destroy(): void {
    this.#regl.destroy();
    this.#releaseContext();
  }

  /** Runs a fragment shader over a whole target, compiling it the first time. */
  #pass(frag: string, target: Framebuffer2D | null, size: { width: number; height: number }, uniforms: Uniforms): void {
    const regl = this.#regl;
    let pass = this.#passes.get(frag);
    if (!pass) {
      const prop = (name: string): never => regl.prop<Uniforms, string>(name) as never;
      pass = regl({
        ...FILL_THE_TARGET,
        frag,
        framebuffer: target,
        viewport: prop('viewport'),
        uniforms: Object.fromEntries(Object.keys(uniforms).map((name) => [name, prop(name)])),
      });
      this.#passes.set(frag, pass);
    }
    pass({ ...uniforms, viewport: { x: 0, y: 0, width: size.width, height: size.height } });
  }

  /** A page has only sixteen contexts, and an abandoned one keeps its place. */
  #releaseContext(): void {
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

function layoutOf(video: Video, mode: DisplayMode): Uniforms {
  if (mode.kind === 'graphics') {
    const { planes, bitsPerPixel, banks, bankBytes } = mode;
    return { planes, bitsPerPixel, banks, bankBytes, lineBytes: lineBytes(mode) };
  }
  const { litCursor, blinkEnabled, blinkedOut } = video;
  return {
    cellSize: [mode.width / mode.columns, video.rom.height],
    cursorLines: [...mode.cursorLines],
    columns: mode.columns,
    romAddress: video.memory.length,
    litCursor,
    blinkEnabled,
    blinkedOut,
  };
}
