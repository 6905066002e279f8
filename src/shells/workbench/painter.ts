/** Draws in the desktop's measures and Workbench's four pens, on pixels or on characters. */
import { CHARACTER_ROMS, DARK, dither, LIT, pattern, TEXT, wholeScreen } from '../../system/index.ts';
import type { CharacterRom, IconPicture, Ink, Rect, Rgb, Surface, TextSurface } from '../../system/index.ts';
import { CELL, desktopOf, linesPerLine, type Desktop } from './desktop.ts';
import type { Target } from './state.ts';

export const [BLUE, WHITE, BLACK, ORANGE] = [0, 1, 2, 3];
export const COLOURS: readonly Rgb[] = [0x0055aa, 0xffffff, 0x000022, 0xff8800];

const INKS: readonly Ink[] = [
  { pen: BLUE, fixed: { pen: 0 }, text: TEXT.blue, mono: DARK },
  { pen: WHITE, fixed: { pen: 3 }, text: TEXT.white, mono: LIT },
  { pen: BLACK, fixed: { pen: 1 }, text: TEXT.black, mono: DARK },
  { pen: ORANGE, fixed: { pen: 2 }, text: TEXT.yellow, mono: dither(0.5) },
];
const GHOSTED: Ink = { ...INKS[BLUE], text: TEXT.grey };
const GHOST = pattern((x, y) => (x + 2 * y) % 4 === 0);

const { topaz } = CHARACTER_ROMS;
let tallTopaz: CharacterRom | undefined;

export class Painter {
  readonly desktop: Desktop;
  readonly #zoom: number;

  constructor(readonly surface: Surface) {
    this.desktop = desktopOf(surface.mode);
    this.#zoom = linesPerLine(surface.mode);
  }

  /** Fills an area, and forgets the words that were there. */
  clear(area: Rect, pen: number): void {
    this.surface.transcript.cover(cellsOf(area));
    this.fill(area, pen);
  }

  fill(area: Rect, pen: number): void {
    const { surface } = this;
    if (surface.kind === 'pixels')
      return surface.fill({ ...area, y: area.y * this.#zoom, height: area.height * this.#zoom }, INKS[pen]);
    const { x, y, width, height } = cellsOf(area);
    for (let row = y; row < y + height; row++) surface.put(x, row, ' '.repeat(width), INKS[pen], INKS[pen]);
  }

  /** A line round the inside of an area: two pixels at the sides, which look like one at the top. */
  outline({ x, y, width, height }: Rect, pen: number): void {
    if (this.surface.kind === 'text') return this.surface.frame(cellsOf({ x, y, width, height }), INKS[pen], '┌─┐│└┘');
    for (const top of [y, y + height - 1]) this.fill({ x, y: top, width, height: 1 }, pen);
    for (const left of [x, x + width - 2]) this.fill({ x: left, y, width: 2, height }, pen);
  }

  print(x: number, y: number, text: string, pen: number, isGhosted = false): void {
    const cells = cellsOf({ x, y, width: 0, height: 0 });
    this.surface.transcript.add(cells.x, cells.y, text);
    this.characters(x, y, text, pen, isGhosted);
  }

  /** Characters that are no words. */
  characters(x: number, y: number, text: string, pen: number, isGhosted = false): void {
    const { surface } = this;
    if (surface.kind === 'text')
      return surface.put(Math.round(x / CELL), Math.round(y / CELL), text, isGhosted ? GHOSTED : INKS[pen]);
    tallTopaz ??= { ...topaz, height: 16, bytes: Uint8Array.from({ length: 4096 }, (_, at) => topaz.bytes[at >> 1]) };
    surface.glyphs(x, y * this.#zoom, text, this.#zoom === 2 ? tallTopaz : topaz, INKS[pen]);
    if (isGhosted) this.ghost({ x, y, width: CELL * text.length, height: CELL }, pen === WHITE ? BLUE : WHITE);
  }

  /** Turns one pixel in four to a pen, as Intuition marks what is out of use. */
  ghost({ x, y, width, height }: Rect, pen: number): void {
    if (this.surface.kind === 'text') return;
    const area = { x, y: y * this.#zoom, width, height: height * this.#zoom };
    const isDot = (across: number, down: number): number =>
      GHOST[Math.floor(down / this.#zoom) & 7] & (0x80 >> (across & 7));
    this.surface.shade(area, (across, down) => (isDot(across, down) ? INKS[pen] : undefined));
  }

  /** An inverted picture has each pen's bits turned over. */
  picture(area: Rect, picture: IconPicture, isInverted = false): void {
    const { surface } = this;
    const inkAt = (across: number, down: number): Ink => INKS[picture.penAt(across, down) ^ (isInverted ? 3 : 0)];
    if (surface.kind === 'text') return this.#blocks(surface, cellsOf(area), picture, inkAt);
    const step = area.width < picture.width ? 2 : 1;
    const zoomed = { ...area, y: area.y * this.#zoom, height: area.height * this.#zoom };
    surface.shade(zoomed, (across, down) => inkAt(step * across, Math.floor(down / this.#zoom)));
  }

  /** The room that an icon's picture takes. Low resolution drops every other pixel, and characters nearly all. */
  sizeOf({ width, height }: IconPicture): { width: number; height: number } {
    if (this.desktop.isText) return { width: 8 * CELL, height: 4 * CELL };
    return { width: this.desktop.width > 320 ? width : width >> 1, height };
  }

  hotspot(area: Rect, target: Target, drags = false): void {
    this.surface.hotspots.add(area, this.desktop, target, drags);
  }

  /** The block that shows where the next character goes, over the one that is there. */
  cursor(x: number, y: number, character: string, isActive: boolean): void {
    const area = { x, y, width: CELL, height: CELL };
    if (!isActive && this.desktop.isText) return;
    this.fill(area, ORANGE);
    this.characters(x, y, character, BLACK);
    if (!isActive) this.ghost(area, BLUE);
  }

  background(pen: number): void {
    this.surface.clear(wholeScreen(this.surface), INKS[pen]);
  }

  #blocks(surface: TextSurface, cells: Rect, picture: IconPicture, inkAt: (across: number, down: number) => Ink): void {
    const nearest = (at: number, count: number, length: number): number =>
      Math.round((at * (length - 1)) / Math.max(count - 1, 1));
    const sample = (column: number, half: number): Ink =>
      inkAt(nearest(column, cells.width, picture.width), nearest(half, 2 * cells.height, picture.height));
    for (let row = 0; row < cells.height; row++) {
      for (let column = 0; column < cells.width; column++) {
        const [upper, lower] = [sample(column, 2 * row), sample(column, 2 * row + 1)];
        const lit = Number(upper.mono !== DARK) + 2 * Number(lower.mono !== DARK);
        if (surface.monochrome) surface.put(cells.x + column, cells.y + row, ' ▀▄█'[lit], INKS[WHITE], INKS[BLUE]);
        else surface.put(cells.x + column, cells.y + row, '▀', upper, lower);
      }
    }
  }
}

function cellsOf({ x, y, width, height }: Rect): Rect {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) => Math.round(edge / CELL));
  return { x: left, y: top, width: right - left, height: bottom - top };
}
