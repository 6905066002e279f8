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
import { unrolled, type Defines, type Gpu, type Uniforms } from './gpu.ts';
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
  readonly defines: Defines;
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
    this.#memory.update(memory);
    const defines = {
      ...layout.defines,
      MEMORY_ROWS: this.#memory.rows,
      PICTURE_SIZE: [mode.width, mode.height],
      BORDER_SIZE: raster.border,
      LIT_BORDER: raster.litBorder,
      BORDER_PEN: mode.borderPen ?? registers.length,
      HAS_WRITES: colours.width > firstWrite + 1,
      FIRST_WRITE: firstWrite,
      MOST_WRITES: MOST_WRITES_IN_A_LINE,
    };
    this.#gpu.run({ parts: [memoryAccess, layout.shader, scan], defines }, this.#picture, raster.size, {
      memory: this.#memory.texture,
      ...this.#upload('colours', colours),
      ...layout.uniforms,
    });
    return this.#picture;
  }

  #text({ rom, litCursor, blinkEnabled, blinkedOut }: Video, mode: TextMode): Layout {
    this.#rom.update(rom.bytes);
    const defines = {
      MDA: mode.adapter === 'hercules',
      ROM_ROWS: this.#rom.rows,
      CELL_SIZE: [mode.width / mode.columns, rom.height],
      CURSOR_LINES: mode.cursorLines,
      COLUMNS: mode.columns,
    };
    const uniforms = { rom: this.#rom.texture, litCursor, blinkEnabled, blinkedOut };
    return { shader: scanText, defines, uniforms, colourWrites: [] };
  }

  #graphics(mode: GraphicsMode, beam: Beam): Layout {
    const uniforms = {
      fetches: this.#tables.fetches(fetchTable(mode, beam)),
      ...this.#upload('sprites', spriteTable(beam)),
    };
    const defines = {
      PLANES: mode.planes,
      ...unrolled('EACH_PLANE', mode.planes),
      PIXEL_BITS: mode.bitsPerPixel,
      BLOCK_BYTES: beam.blockBytes,
      HAS_SPRITES: mode.adapter === 'amiga',
    };
    return { shader: scanGraphics, defines, uniforms, colourWrites: beam.colourWrites };
  }

  /** Returns the uniforms for a table: its texture under its name, and its size. */
  #upload(name: 'colours' | 'sprites', table: Table): Uniforms {
    return { [name]: this.#tables[name](table), [`${name}Size`]: [table.width, table.height] };
  }
}
