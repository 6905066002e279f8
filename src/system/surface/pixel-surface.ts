import { pixelAspect, type GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { CharacterRom } from '../../hardware/character-rom.ts';
import type { Video } from '../../hardware/video.ts';
import { Bitmap, colourBrush, type Brush, type Rect } from './bitmap.ts';
import { FrameWriter } from './frame-writer.ts';
import type { Ink } from './ink.ts';
import type { CellSurface } from './surface.ts';
import { Transcript } from './transcript.ts';

const CELL_WIDTH = 8;
const BLACK_AND_WHITE = [0x000000, 0xffffff];
const CURSOR_BLINK_FRAMES = 16;

/** A screen is drawn whole in main memory, and only what differs from the last one is written to video memory. */
export class PixelSurface extends Bitmap implements CellSurface {
  readonly kind = 'pixels';
  readonly columns: number;
  readonly rows = 25;
  readonly transcript = new Transcript();
  readonly rom: CharacterRom;
  /** A pixel's width divided by its height. */
  readonly aspect: number;
  /** Whether inks show as patterns, by choice or for want of colours. */
  readonly monochrome: boolean;
  /** How many pens there are to draw with: 2, 4, 16 or 256. */
  readonly depth: number;
  readonly mode: GraphicsMode;
  calm = false;
  readonly #video: Video;
  readonly #writer: FrameWriter;
  readonly #pictures = new Map<string, Bitmap>();
  #colours: readonly Rgb[] | undefined;

  /** `video` must be freshly set, so that its memory is clear. */
  constructor(video: Video, mode: GraphicsMode, colours: readonly Rgb[], wantsMonochrome: boolean) {
    const { length } = mode.registers;
    const depth = wantsMonochrome || colours.length > length ? 2 : length;
    super(mode.width, mode.height, brushes(depth, mode.programmable ? 1 : length - 1));
    this.depth = depth;
    this.monochrome = depth === 2;
    this.columns = Math.floor(mode.width / CELL_WIDTH);
    this.aspect = pixelAspect(mode);
    this.rom = video.rom;
    this.#video = video;
    this.mode = mode;
    this.#writer = new FrameWriter(mode, this.pens, video.memory);
    this.loadColours(colours);
  }

  /** Only the registers change, so nothing needs drawing again. */
  loadColours(colours: readonly Rgb[]): void {
    const { programmable, palette } = this.mode;
    if (!programmable || colours === this.#colours) return;
    this.#colours = colours;
    this.#video.registers.set((this.monochrome ? BLACK_AND_WHITE : colours).map((colour) => palette.fromRgb(colour)));
    this.#video.revision++;
  }

  /** Chooses among the palettes of a mode that has fixed ones. With no name, it gets its usual one. */
  choosePalette(name: string | undefined): void {
    const { fixedPalettes, registers } = this.mode;
    if (!fixedPalettes) return;
    this.#video.registers.set(fixedPalettes[name ?? ''] ?? registers);
    this.#video.revision++;
  }

  /** How many lines look as long on the tube as this many pixels across. At least one. */
  lines(pixels: number): number {
    return Math.max(1, Math.round(pixels * this.aspect));
  }

  /** The pixels of an area given in character cells. */
  cells({ x, y, width, height }: Rect): Rect {
    const top = (row: number): number => Math.floor((row * this.height) / this.rows);
    return { x: x * CELL_WIDTH, y: top(y), width: width * CELL_WIDTH, height: top(y + height) - top(y) };
  }

  /** A picture that is painted the first time its name is asked for, and kept while the mode lasts. */
  picture(name: string, width: number, height: number, paint: (picture: Bitmap) => void): Bitmap {
    let picture = this.#pictures.get(name);
    if (!picture) {
      picture = new Bitmap(width, height, this.brushFor);
      paint(picture);
      this.#pictures.set(name, picture);
    }
    return picture;
  }

  begin(): void {
    this.transcript.clear();
  }

  clear(area: Rect, paper: Ink): void {
    this.transcript.cover(area);
    this.fill(this.cells(area), paper);
  }

  /** Text that is `scale` times the size takes as many more columns and rows. */
  print(column: number, row: number, text: string, ink: Ink, scale = 1): void {
    this.transcript.add(column, row, text);
    this.#glyphsInCells(column, row, text, ink, scale);
  }

  /** Graphics modes have no hardware cursor. */
  cursor(column: number, row: number, ink: Ink): void {
    if (!(this.#video.frame & CURSOR_BLINK_FRAMES)) this.#glyphsInCells(column, row, '_', ink, 1);
  }

  present(): void {
    if (this.#writer.write()) this.#video.revision++;
  }

  #glyphsInCells(column: number, row: number, text: string, ink: Ink, scale: number): void {
    const { x, y, height } = this.cells({ x: column, y: row, width: 1, height: scale });
    this.glyphs(x, y + Math.ceil((height - this.rom.height * scale) / 2), text, this.rom, ink, scale);
  }
}

function brushes(depth: number, litPen: number): (ink: Ink) => Brush {
  if (depth === 2) return (ink) => ({ pattern: ink.mono, dot: litPen, gap: 0 });
  return depth === 4 ? (ink) => colourBrush(ink.four ?? ink) : colourBrush;
}
