import type { TextMode } from '../../../display-modes/index.ts';
import { NO_CURSOR, type Video } from '../../hardware/video.ts';
import type { Rect } from './bitmap.ts';
import type { Ink } from './ink.ts';
import type { CellSurface } from './surface.ts';
import { Transcript } from './transcript.ts';

export class TextSurface implements CellSurface {
  readonly kind = 'text';
  readonly columns: number;
  readonly rows: number;
  readonly transcript = new Transcript();
  calm = false;
  readonly #video: Video;
  readonly #page: Uint8Array;
  #cursor = NO_CURSOR;
  readonly #blinkingCells = new Set<number>();

  constructor(video: Video, mode: TextMode) {
    this.#video = video;
    this.#page = new Uint8Array(video.memory.length);
    this.columns = mode.columns;
    this.rows = mode.rows;
  }

  begin(): void {
    this.transcript.clear();
    this.#blinkingCells.clear();
    this.#cursor = NO_CURSOR;
  }

  clear(area: Rect, paper: Ink): void {
    this.transcript.cover(area);
    for (let row = 0; row < area.height; row++) this.put(area.x, area.y + row, ' '.repeat(area.width), paper, paper);
  }

  print(column: number, row: number, text: string, ink: Ink): void {
    this.transcript.add(column, row, text);
    this.put(column, row, text, ink);
  }

  /** Characters that are a picture rather than words. Without `paper`, each cell keeps its background. */
  put(column: number, row: number, characters: string, ink: Ink, paper?: Ink): void {
    if (row < 0 || row >= this.rows) return;
    for (const character of characters) {
      const cell = row * this.columns + column;
      if (column >= 0 && column < this.columns) {
        const background = paper?.text ?? this.#page[2 * cell + 1] >> 4;
        this.#page[2 * cell] = this.#video.rom.codeOf(character);
        this.#page[2 * cell + 1] = (background << 4) | ink.text;
        if (ink.blink) this.#blinkingCells.add(cell);
        else this.#blinkingCells.delete(cell);
      }
      column++;
    }
  }

  cursor(column: number, row: number, ink: Ink): void {
    // The hardware draws the cursor in its cell's foreground colour.
    this.put(column, row, ' ', ink);
    this.#cursor = row * this.columns + column;
  }

  present(): void {
    const video = this.#video;
    const page = this.#page;
    const blinkEnabled = this.#blinkingCells.size > 0;
    if (blinkEnabled) {
      for (let cell = 0; cell < page.length / 2; cell++) {
        page[2 * cell + 1] = (page[2 * cell + 1] & 0x7f) | (this.#blinkingCells.has(cell) ? 0x80 : 0);
      }
    }
    video.cursor = this.#cursor;
    if (video.blinkEnabled === blinkEnabled && page.every((byte, at) => byte === video.memory[at])) return;
    video.blinkEnabled = blinkEnabled;
    video.memory.set(page);
    video.revision++;
  }
}
