/** Follows one pixel of a text mode from memory, through the character ROM, to its colour. */
import type { TextMode } from '../../../display-modes/index.ts';
import { mdaPens, UNDERLINE } from '../../hardware/scan-out.ts';
import type { Video } from '../../hardware/video.ts';
import { range } from './notation.ts';

export interface TextCell {
  readonly column: number;
  readonly row: number;
  /** Of the character byte. The attribute byte follows it. */
  readonly offset: number;
  readonly code: number;
  readonly attribute: number;
  readonly foreground: number;
  readonly background: number;
  /** The ROM's byte for each line. */
  readonly glyph: Uint8Array;
  /** For each line, whether each dot has the foreground's colour, after the ninth dot, underline, blink and cursor. */
  readonly lit: readonly (readonly boolean[])[];
  /** The pixel's place in the cell, and its colour register. */
  readonly dot: number;
  readonly line: number;
  readonly pen: number;
}

export function cellAt(video: Video, mode: TextMode, x: number, y: number): TextCell {
  const { memory, rom } = video;
  const width = mode.width / mode.columns;
  const [column, row, dot, line] = [Math.floor(x / width), Math.floor(y / rom.height), x % width, y % rom.height];
  const offset = 2 * (row * mode.columns + column);
  const [code, attribute] = memory.subarray(offset, offset + 2);
  const isMda = mode.adapter === 'hercules';
  const pens = isMda ? mdaPens(attribute) : video.blinkEnabled ? attribute & 0x7f : attribute;
  const [foreground, background] = [pens & 15, pens >> 4];
  const glyph = rom.bytes.subarray(code * rom.height, (code + 1) * rom.height);

  const isLit = (across: number, down: number): boolean => {
    if (video.litCursor === offset / 2 && down >= mode.cursorLines[0] && down <= mode.cursorLines[1]) return true;
    if (video.blinkedOut && attribute & 0x80) return false;
    if (isMda && down === UNDERLINE && (attribute & 7) === 1) return true;
    return (glyph[down] & (across === 8 && code >> 5 === 6 ? 1 : 0x80 >> across)) !== 0;
  };
  const lit = range(rom.height).map((down) => range(width).map((across) => isLit(across, down)));
  const pen = lit[line][dot] ? foreground : background;
  return { column, row, offset, code, attribute, foreground, background, glyph, lit, dot, line, pen };
}
