import type { Framebuffer2D, Texture2D } from 'regl';
import { lineBytes, type Video } from '../../../hardware/video.ts';
import type { Gpu, Uniforms } from './gpu.ts';
import memoryAccess from './memory.glsl?raw';
import scanGraphics from './scan-graphics.glsl?raw';
import scanText from './scan-text.glsl?raw';
import type { Store } from './store.ts';

const MEMORY_WIDTH = 1024;

/** Scan-out on the GPU, from the bytes of video memory. */
export class Scanner {
  readonly #gpu: Gpu;
  readonly #memory: Texture2D;
  readonly #colours: Texture2D;
  readonly #picture: Framebuffer2D;
  #upload = new Uint8Array();

  constructor(gpu: Gpu, store: Store) {
    this.#gpu = gpu;
    this.#memory = store.texture();
    this.#colours = store.texture();
    this.#picture = store.target();
  }

  /** Uploads everything each time, so a restored context needs no care of its own. `colours` is RGBA. */
  scan(video: Video, colours: Uint8Array): Framebuffer2D {
    const { mode, memory, rom, registers } = video;
    const memoryRows = Math.ceil((memory.length + rom.bytes.length) / MEMORY_WIDTH);
    if (this.#upload.length !== memoryRows * MEMORY_WIDTH) this.#upload = new Uint8Array(memoryRows * MEMORY_WIDTH);
    this.#upload.set(memory);
    this.#upload.set(rom.bytes, memory.length);
    this.#memory({ width: MEMORY_WIDTH, height: memoryRows, format: 'luminance', data: this.#upload });
    this.#colours({ width: registers.length, height: 1, data: colours });

    const parts = [memoryAccess, mode.kind === 'text' ? scanText : scanGraphics];
    this.#gpu.run({ parts }, this.#picture, [mode.width, mode.height], {
      memory: this.#memory,
      memoryRows,
      colours: this.#colours,
      colourCount: registers.length,
      ...layoutOf(video),
    });
    return this.#picture;
  }
}

function layoutOf(video: Video): Uniforms {
  const { mode } = video;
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
