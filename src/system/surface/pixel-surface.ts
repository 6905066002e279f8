import { penCount, pixelAspect, type GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { CharacterRom } from '../../hardware/character-rom.ts';
import { BLACK_AND_WHITE, type Video } from '../../hardware/video.ts';
import { Hotspots } from '../ui/hotspots.ts';
import { Bitmap, colourBrush, type Brush, type Rect } from './bitmap.ts';
import { ColourWriter } from './colour-writer.ts';
import type { CopperWriter } from './copper-writer.ts';
import { COPPER } from './copper.ts';
import { Effects, type Moment } from './effects.ts';
import { FrameBuffer, type Scroll } from './frame-buffer.ts';
import { widened, type Ink } from './ink.ts';
import { Mixer } from './mixer.ts';
import { cellCount, type CellSurface } from './surface.ts';
import { Transcript } from './transcript.ts';

const CELL_WIDTH = 8;
const MONOCHROME = [0x000000, 0xffffff];
const COARSE_STEP = 8;
const CURSOR_BLINK_FRAMES = 16;

/** A screen is drawn whole in main memory, and only what differs from the last one is written to video memory. */
export class PixelSurface extends Bitmap implements CellSurface {
  readonly kind = 'pixels';
  readonly columns: number;
  readonly rows = 25;
  readonly transcript = new Transcript();
  readonly hotspots = new Hotspots();
  /** The glyphs that `print` draws. A program may give its own for a frame. */
  rom: CharacterRom;
  /** A pixel's width divided by its height. */
  readonly aspect: number;
  /** Whether inks show as patterns, by choice or for want of colours. */
  readonly monochrome: boolean;
  /** How many pens there are to draw with: 2, 4, 16, 32 or 256. */
  readonly depth: number;
  readonly mode: GraphicsMode;
  readonly effects: Effects;
  reducedMotion = false;
  readonly #video: Video;
  readonly #frameBuffer: FrameBuffer;
  readonly #colourWriter: ColourWriter;
  readonly #copperWriter: CopperWriter | undefined;
  readonly #pictures = new Map<string, Bitmap>();
  readonly #mixer: Mixer | undefined;
  #colours: readonly Rgb[] | undefined;
  #scroll: Scroll | undefined;

  /** A mode that is drawn in artifact colours has a pixel for each two of its dots. A colour needs two such pixels. */
  constructor(video: Video, mode: GraphicsMode, wantsMonochrome: boolean) {
    const depth = wantsMonochrome ? 2 : penCount(mode);
    const colourWriter = new ColourWriter(video);
    const mixer = depth === 256 ? new Mixer((pen, colour) => colourWriter.load(pen, colour)) : undefined;
    const width = mode.artifacts ? mode.width / 2 : mode.width;
    super(width, mode.height, mixer ? (ink) => mixer.brushFor(ink) : brushes(depth, mode));
    this.#mixer = mixer;
    this.depth = depth;
    this.monochrome = depth === 2;
    this.columns = Math.floor(width / CELL_WIDTH);
    this.aspect = (pixelAspect(mode) * mode.width) / width;
    this.rom = video.rom;
    this.#video = video;
    this.mode = mode;
    this.effects = new Effects(mode, this.monochrome);
    this.#frameBuffer = new FrameBuffer(video, mode, this);
    this.#colourWriter = colourWriter;
    this.#copperWriter = video.custom && COPPER.loaded && new COPPER.loaded.CopperWriter(video, mode);
    if (mode.artifacts && wantsMonochrome)
      colourWriter.ports = [video.modeControl | BLACK_AND_WHITE, video.colorSelect];
    if (this.monochrome) this.#load(MONOCHROME);
  }

  /** Only the registers change, so nothing needs drawing again. Throws if the mode has too few pens. */
  loadColours(colours: readonly Rgb[]): void {
    if (this.monochrome || colours === this.#colours) return;
    if (colours.length > this.depth) {
      throw new RangeError(`The program asks for ${colours.length} colours, but ${this.mode.id} has ${this.depth}`);
    }
    this.#load(colours);
  }

  /** Chooses among the palettes of a mode that has fixed ones. With no name, it gets its usual one. */
  choosePalette(name: string | undefined): void {
    const { fixedPalettes } = this.mode;
    if (fixedPalettes) this.#colourWriter.ports = fixedPalettes[name ?? ''] ?? Object.values(fixedPalettes)[0];
  }

  /** How many lines look as long on the tube as this many pixels across. At least one. */
  lines(pixels: number): number {
    return Math.max(1, Math.round(pixels * this.aspect));
  }

  /** How many pixels across are as long as this many of a 640 x 480 screen. At least one. */
  across(dots: number): number {
    return Math.max(1, Math.round((dots * this.width) / 640));
  }

  /** How many lines are as tall as this many of a 640 x 480 screen. At least one. */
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

  /**
   * Fills the top `lines` of the screen from a larger picture, starting at its pixel (x, y), and returns the place that
   * was used. Planar adapters do this by their registers. VGA copies, and the slower machines copy in coarse steps.
   */
  scroll(picture: Bitmap, x: number, y: number, lines = this.height): [x: number, y: number] {
    const step = this.mode.banks > 1 ? COARSE_STEP : 1;
    const within = (at: number, most: number): number => Math.max(Math.min(step * Math.floor(at / step), most), 0);
    [x, y] = [within(x, picture.width - this.width), within(y, picture.height - lines)];
    for (let line = 0; line < lines; line++) {
      const from = (y + line) * picture.width + x;
      this.pens.set(picture.pens.subarray(from, from + this.width), line * this.width);
    }
    this.#scroll = { picture, x, y, lines };
    return [x, y];
  }

  begin(moment: Moment): void {
    this.rom = this.#video.rom;
    this.#scroll = undefined;
    this.effects.begin(moment);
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

  present(light = 1): void {
    this.#frameBuffer.write(this.#scroll);
    this.#colourWriter.write(this.effects, light);
    this.#copperWriter?.write(this.effects, light, this.#frameBuffer.scrolled);
  }

  #load(colours: readonly Rgb[]): void {
    this.#colours = colours;
    if (this.mode.artifacts) this.#frameBuffer.artifactColours = colours;
    else if (this.mode.programmable) colours.forEach((colour, pen) => this.#colourWriter.load(pen, colour));
    if (this.#mixer) this.#mixer.colours = colours;
  }

  #glyphsInCells(column: number, row: number, text: string, ink: Ink, scale: number): void {
    const { x, y, height } = this.cells({ x: column, y: row, width: 1, height: scale });
    this.glyphs(x, y + Math.ceil((height - this.rom.height * scale) / 2), text, this.rom, ink, scale);
  }
}

function brushes(depth: number, mode: GraphicsMode): (ink: Ink) => Brush {
  const { programmable, registers, artifacts } = mode;
  const lit = programmable ? 1 : registers.length - 1;
  const brushFor = (ink: Ink): Brush => {
    if (depth === 2) return { pattern: ink.mono, dot: lit, gap: 0 };
    return colourBrush(depth > 4 ? ink : ((programmable ? undefined : ink.fixed) ?? ink.four ?? ink));
  };
  if (!artifacts) return brushFor;
  // A finer weave would make other colours of its two.
  return (ink) => {
    const { pattern, dot, gap } = brushFor(ink);
    return { pattern: widened(pattern), dot, gap };
  };
}
