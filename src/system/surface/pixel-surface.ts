import { pixelAspect, type GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { CharacterRom } from '../../hardware/character-rom.ts';
import type { Video } from '../../hardware/video.ts';
import { Hotspots } from '../ui/hotspots.ts';
import { Bitmap, colourBrush, type Brush, type Rect } from './bitmap.ts';
import { FrameWriter } from './frame-writer.ts';
import type { Ink } from './ink.ts';
import { Mixer } from './mixer.ts';
import { cellCount, type CellSurface } from './surface.ts';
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
  readonly hotspots = new Hotspots();
  readonly rom: CharacterRom;
  /** A pixel's width divided by its height. */
  readonly aspect: number;
  /** Whether inks show as patterns, by choice or for want of colours. */
  readonly monochrome: boolean;
  /** How many pens there are to draw with: 2, 4, 16 or 256. */
  readonly depth: number;
  readonly mode: GraphicsMode;
  reducedMotion = false;
  readonly #video: Video;
  readonly #writer: FrameWriter;
  readonly #pictures = new Map<string, Bitmap>();
  readonly #mixer: Mixer | undefined;
  #colours: readonly Rgb[] | undefined;

  /** `video` must be freshly set, so that its memory is clear. */
  constructor(video: Video, mode: GraphicsMode, colours: readonly Rgb[], wantsMonochrome: boolean) {
    const { length } = mode.registers;
    const depth = wantsMonochrome || colours.length > length ? 2 : length;
    const mixer = depth === 256 ? new Mixer((pen, colour) => loadRegister(video, pen, colour)) : undefined;
    super(mode.width, mode.height, mixer ? (ink) => mixer.brushFor(ink) : brushes(depth, mode));
    this.#mixer = mixer;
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
    if (!this.mode.programmable || colours === this.#colours) return;
    this.#colours = colours;
    (this.monochrome ? BLACK_AND_WHITE : colours).forEach((colour, pen) => loadRegister(this.#video, pen, colour));
    if (this.#mixer) this.#mixer.colours = colours;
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

  /** How many pixels across are as long as this many of a 640 x 480 screen. At least one. */
  across(dots: number): number {
    return Math.max(1, Math.round((dots * this.width) / 640));
  }

  /** The same in lines. */
  down(dots: number): number {
    return Math.max(1, Math.round((dots * this.height) / 480));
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
    this.hotspots.clear();
  }

  clear(area: Rect, paper: Ink): void {
    this.transcript.cover(area, this.cells(area));
    this.fill(this.cells(area), paper);
  }

  /** Text that is `scale` times the size takes as many more columns and rows. */
  print(column: number, row: number, text: string, ink: Ink, scale = 1): void {
    this.transcript.add(
      column,
      row,
      text,
      this.cells({ x: column, y: row, width: cellCount(text) * scale, height: scale }),
    );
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

function loadRegister(video: Video, pen: number, colour: Rgb): void {
  video.registers[pen] = video.mode.palette.fromRgb(colour);
  video.revision++;
}

function brushes(depth: number, { programmable, registers }: GraphicsMode): (ink: Ink) => Brush {
  const lit = programmable ? 1 : registers.length - 1;
  if (depth === 2) return (ink) => ({ pattern: ink.mono, dot: lit, gap: 0 });
  if (depth > 4) return colourBrush;
  return (ink) => colourBrush((programmable ? undefined : ink.fixed) ?? ink.four ?? ink);
}
