import type { Framebuffer2D, Texture2D } from 'regl';
import type { GraphicsMode, TextMode } from '../../../../display-modes/index.ts';
import { LINE_CLOCKS } from '../../../hardware/amiga-registers.ts';
import { traceBeam } from '../../../hardware/beam.ts';
import type { ColourWrite } from '../../../hardware/copper.ts';
import type { PixelOf } from '../../../hardware/scan-out.ts';
import type { Beam, Video } from '../../../hardware/video.ts';
import type { Raster } from '../geometry.ts';
import { colourTable, fetchTable, spriteTable, type Table } from './beam-tables.ts';
import { ByteTexture } from './byte-texture.ts';
import type { Gpu, Uniforms } from './gpu.ts';
import memoryAccess from './memory.glsl?raw';
import scanGraphics from './scan-graphics.glsl?raw';
import scanText from './scan-text.glsl?raw';
import scan from './scan.glsl?raw';
import type { Store } from './store.ts';

/** The copper takes four clocks over each write. */
const MOST_WRITES_IN_A_LINE = Math.ceil(LINE_CLOCKS / 4);

/** How a kind of mode finds each pixel's pen. */
interface Layout {
  readonly shader: string;
  readonly defines: Record<string, number | boolean>;
  readonly uniforms: Uniforms;
  readonly colourWrites: readonly ColourWrite[];
}

/** Scan-out on the GPU, from the bytes of video memory. */
export class Scanner {
  readonly #gpu: Gpu;
  readonly #memory: ByteTexture;
  readonly #rom: ByteTexture;
  readonly #tables: Record<'colours' | 'fetches' | 'sprites', Texture2D>;
  readonly #picture: Framebuffer2D;

  constructor(gpu: Gpu, store: Store) {
    this.#gpu = gpu;
    [this.#memory, this.#rom] = [new ByteTexture(gpu, store), new ByteTexture(gpu, store)];
    this.#tables = { colours: store.texture(), fetches: store.texture(), sprites: store.texture() };
    this.#picture = store.target();
  }

  /** The picture in its border, top line first. */
  scan(video: Video, raster: Raster, pixelOf: PixelOf): Framebuffer2D {
    const { mode, memory, registers } = video;
    const layout = mode.kind === 'text' ? this.#text(video, mode) : this.#graphics(mode, traceBeam(video, mode));
    const colours = colourTable(video, layout.colourWrites, raster, pixelOf);
    const firstWrite = registers.length + 1;
    const defines = { ...layout.defines, MOST_WRITES: colours.width > firstWrite + 1 ? MOST_WRITES_IN_A_LINE : 0 };
    this.#memory.update(memory);
    this.#gpu.run({ parts: [memoryAccess, layout.shader, scan], defines }, this.#picture, raster.size, {
      memory: this.#memory.texture,
      memoryRows: this.#memory.rows,
      ...this.#upload('colours', colours),
      firstWrite,
      pictureSize: [mode.width, mode.height],
      borderSize: raster.border,
      litBorder: raster.litBorder,
      borderPen: mode.borderPen ?? registers.length,
      ...layout.uniforms,
    });
    return this.#picture;
  }

  #text({ rom, litCursor, blinkEnabled, blinkedOut }: Video, mode: TextMode): Layout {
    this.#rom.update(rom.bytes);
    const uniforms = {
      rom: this.#rom.texture,
      romRows: this.#rom.rows,
      cellSize: [mode.width / mode.columns, rom.height],
      cursorLines: [...mode.cursorLines],
      columns: mode.columns,
      litCursor,
      blinkEnabled,
      blinkedOut,
    };
    return { shader: scanText, defines: { MDA: mode.adapter === 'hercules' }, uniforms, colourWrites: [] };
  }

  #graphics(mode: GraphicsMode, beam: Beam): Layout {
    const uniforms = {
      bitsPerPixel: mode.bitsPerPixel,
      blockBytes: beam.blockBytes,
      width: mode.width,
      ...this.#upload('fetches', fetchTable(mode, beam)),
      ...this.#upload('sprites', spriteTable(beam)),
    };
    const defines = { PLANES: mode.planes, SPRITES: mode.adapter === 'amiga' };
    return { shader: scanGraphics, defines, uniforms, colourWrites: beam.colourWrites };
  }

  /** Returns the uniforms for a table: its texture under its name, and its size. */
  #upload(name: 'colours' | 'fetches' | 'sprites', table: Table): Uniforms {
    return { [name]: this.#tables[name](table), [`${name}Size`]: [table.width, table.height] };
  }
}
