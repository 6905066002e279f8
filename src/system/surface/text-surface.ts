import type { TextMode } from '../../../display-modes/index.ts';
import { TEXT } from '../../../palettes/rgbi.ts';
import { NO_CURSOR, type Video } from '../../hardware/video.ts';
import { Hotspots } from '../ui/hotspots.ts';
import { Bitmap, colourBrush, type Rect } from './bitmap.ts';
import { ColourWriter, DIM } from './colour-writer.ts';
import { Effects, type Moment } from './effects.ts';
import { MDA, type Ink } from './ink.ts';
import { cellCount, type CellSurface } from './surface.ts';
import { Transcript } from './transcript.ts';

const [SPACE, UPPER_HALF, LOWER_HALF, BLOCK] = [0x20, 0xdf, 0xdc, 0xdb];
const REVERSED = 0x70;

export class TextSurface implements CellSurface {
  readonly kind = 'text';
  readonly columns: number;
  readonly rows: number;
  readonly transcript = new Transcript();
  readonly hotspots = new Hotspots();
  readonly effects: Effects;
  /** MDA has levels and an underline in place of colours. */
  readonly monochrome: boolean;
  reducedMotion = false;
  readonly #colourWriter: ColourWriter;
  readonly #video: Video;
  readonly #page: Uint8Array;
  readonly #pictures = new Map<string, Bitmap>();
  #cursor = NO_CURSOR;
  readonly #blinkingCells = new Set<number>();

  constructor(
    video: Video,
    readonly mode: TextMode,
  ) {
    this.#video = video;
    this.#page = new Uint8Array(video.memory.length);
    this.columns = mode.columns;
    this.rows = mode.rows;
    this.monochrome = mode.adapter === 'hercules';
    this.effects = new Effects(mode, this.monochrome);
    this.#colourWriter = new ColourWriter(video);
  }

  begin(moment: Moment): void {
    this.effects.begin(moment);
    this.transcript.clear();
    this.hotspots.clear();
    this.#blinkingCells.clear();
    this.#cursor = NO_CURSOR;
  }

  clear(area: Rect, paper: Ink): void {
    this.transcript.cover(area);
    for (let row = 0; row < area.height; row++) this.put(area.x, area.y + row, ' '.repeat(area.width), paper, paper);
  }

  print(column: number, row: number, text: string, ink: Ink): void {
    this.transcript.add(column, row, text, { x: column, y: row, width: cellCount(text), height: 1 });
    this.put(column, row, text, ink);
  }

  /** Characters that are a picture rather than words. Without `paper`, each cell keeps its background. */
  put(column: number, row: number, characters: string, ink: Ink, paper?: Ink): void {
    if (row < 0 || row >= this.rows) return;
    const { codeOf } = this.#video.rom;
    for (const character of characters) {
      const cell = row * this.columns + column;
      if (column >= 0 && column < this.columns) {
        this.#page[2 * cell] = codeOf(character);
        this.#page[2 * cell + 1] = this.#attribute(ink, paper, this.#page[2 * cell + 1] >> 4);
        if (ink.blink) this.#blinkingCells.add(cell);
        else this.#blinkingCells.delete(cell);
      }
      column++;
    }
  }

  /** A line of box-drawing characters just inside an area. `lines` has the corners and sides, in reading order. */
  frame({ x, y, width, height }: Rect, ink: Ink, lines = '╔═╗║╚╝'): void {
    const [topLeft, level, topRight, upright, bottomLeft, bottomRight] = lines;
    for (let row = y; row < y + height; row++) for (const side of [x, x + width - 1]) this.put(side, row, upright, ink);
    this.put(x, y, topLeft + level.repeat(width - 2) + topRight, ink);
    this.put(x, y + height - 1, bottomLeft + level.repeat(width - 2) + bottomRight, ink);
  }

  /** A picture for `halfBlocks`, painted the first time its name is asked for, and kept while the mode lasts. */
  picture(name: string, width: number, height: number, paint: (picture: Bitmap) => void): Bitmap {
    let picture = this.#pictures.get(name);
    if (!picture) {
      picture = new Bitmap(width, height, (ink) => colourBrush({ pen: this.monochrome ? mdaOf(ink) : ink.text }));
      paint(picture);
      this.#pictures.set(name, picture);
    }
    return picture;
  }

  /** Shows a picture at two pixels a cell, one above the other. It must lie on the screen, and nothing may blink. */
  halfBlocks({ pens, width, height }: Bitmap, column: number, row: number): void {
    for (let y = 0; y < height; y += 2) {
      let at = 2 * ((row + y / 2) * this.columns + column);
      for (let pixel = y * width; pixel < (y + 1) * width; pixel++) {
        const [upper, lower] = [pens[pixel], pens[pixel + width]];
        if (this.monochrome) {
          this.#page[at++] = upper ? (lower ? BLOCK : UPPER_HALF) : lower ? LOWER_HALF : SPACE;
          this.#page[at++] = upper | lower | MDA.normal;
        } else {
          this.#page[at++] = upper === lower ? SPACE : UPPER_HALF;
          this.#page[at++] = (lower << 4) | upper;
        }
      }
    }
  }

  cursor(column: number, row: number, ink: Ink): void {
    // The hardware draws the cursor in its cell's foreground colour.
    this.put(column, row, ' ', ink);
    this.#cursor = row * this.columns + column;
  }

  present(light = 1): void {
    const video = this.#video;
    const page = this.#page;
    const blinkEnabled = this.#blinkingCells.size > 0;
    if (blinkEnabled) {
      for (let cell = 0; cell < page.length / 2; cell++) {
        page[2 * cell + 1] = (page[2 * cell + 1] & 0x7f) | (this.#blinkingCells.has(cell) ? 0x80 : 0);
      }
    }
    // With no palette to dim, a fade drops the intensity bits.
    if (light < DIM && this.#colourWriter.ports) for (let at = 1; at < page.length; at += 2) page[at] &= 0x77;
    this.#colourWriter.write(this.effects, light);
    video.cursor = this.#cursor;
    if (video.blinkEnabled === blinkEnabled && page.every((byte, at) => byte === video.memory[at])) return;
    video.blinkEnabled = blinkEnabled;
    video.memory.set(page);
    video.revision++;
  }

  #attribute(ink: Ink, paper: Ink | undefined, background: number): number {
    if (!this.monochrome) return ((paper?.text ?? background) << 4) | ink.text;
    // The darker colours serve as backgrounds for light text, so only the light ones reverse.
    const isLit = paper ? (paper.mda ?? (paper.text === TEXT.grey || paper.text > TEXT.darkGrey)) : background & 7;
    return isLit ? REVERSED : mdaOf(ink);
  }
}

function mdaOf({ mda, text }: Ink): number {
  return mda ?? (text === TEXT.black ? MDA.dark : text > TEXT.darkGrey ? MDA.bright : MDA.normal);
}
