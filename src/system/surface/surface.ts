import type { Hotspots } from '../ui/hotspots.ts';
import type { Rect } from './bitmap.ts';
import type { Effects, Moment } from './effects.ts';
import type { Ink } from './ink.ts';
import type { Transcript } from './transcript.ts';

/** What text and pixel surfaces share: a grid of character cells, so that one layout serves both. */
export interface CellSurface {
  readonly columns: number;
  readonly rows: number;
  readonly transcript: Transcript;
  readonly hotspots: Hotspots;
  readonly effects: Effects;
  /** Whether inks show without their colours. */
  readonly monochrome: boolean;
  /** The player has asked for nothing to flash or flicker. */
  reducedMotion: boolean;
  clear(area: Rect, paper: Ink): void;
  /** Words: they are drawn over what is there, and go into the transcript. */
  print(column: number, row: number, text: string, ink: Ink): void;
  cursor(column: number, row: number, ink: Ink): void;
  /** The machine calls `begin`, lets the program draw the whole screen, and calls `present` to fill video memory. */
  begin(moment: Moment): void;
  /** `light` is 1 except in a fade. */
  present(light?: number): void;
}

export function wholeScreen({ columns, rows }: CellSurface): Rect {
  return { x: 0, y: 0, width: columns, height: rows };
}

/** How many cells a text takes. */
export function cellCount(text: string): number {
  return Array.from(text).length;
}

/** The text, cut short with a mark if it takes more cells than there are. */
export function fitted(text: string, cells: number): string {
  // A cell takes two code units at most, and a name from a file may have a million.
  const start = Array.from(text.slice(0, 2 * cells + 2));
  return start.length <= cells ? text : `${start.slice(0, cells - 1).join('')}»`;
}

export function printCentred(surface: CellSurface, area: Rect, row: number, text: string, ink: Ink): void {
  surface.print(area.x + Math.floor((area.width - cellCount(text)) / 2), row, text, ink);
}

/** Breaks at blanks where it can, and keeps the text's own line ends and indents. */
export function wrapped(text: string, cells: number): string[] {
  const line = new RegExp(`(.{1,${cells}})(?: +|$)|(.{${cells}})`, 'gsu');
  return text
    .split(/\r\n?|\n/)
    .flatMap((given) => (given ? Array.from(given.matchAll(line), (m) => m[1] ?? m[2]) : ['']));
}
