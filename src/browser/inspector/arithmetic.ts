/** The sum that gives a pixel's place in memory, term by term. */
import type { TextMode } from '../../../display-modes/index.ts';
import { addressUnit, lineBytes } from '../../hardware/video.ts';
import { marked } from './notation.ts';
import type { GraphicsFrame } from './pixel.ts';
import type { TextCell } from './text-cell.ts';

export interface Term {
  readonly written: string;
  readonly meaning: string;
  readonly value: number;
}

export function textTerms({ columns }: TextMode, { row, column }: TextCell): Term[] {
  return [product(2 * columns, row, 'bytes a row × row'), product(2, column, 'bytes a cell × column')];
}

/** The terms add up to the offset of the pixel's byte in the first plane. */
export function pixelTerms(frame: GraphicsFrame, x: number, y: number): Term[] {
  const { mode, beam } = frame;
  const terms = frame.video.custom ? amigaTerms(frame, x, y) : pcTerms(frame, x, y);
  const wraps = Math.floor(terms.reduce((sum, { value }) => sum + value, 0) / beam.blockBytes) * beam.blockBytes;
  if (wraps) terms.push({ written: marked(mode, wraps, 4), meaning: 'wrapping round', value: -wraps });
  if (mode.banks === 1) return terms;
  const bank = y % mode.banks;
  const written = `${marked(mode, mode.bankBytes, 4)} × ${bank}`;
  return [{ written, meaning: `bank size × (y mod ${mode.banks})`, value: mode.bankBytes * bank }, ...terms];
}

function pcTerms({ video, mode }: GraphicsFrame, x: number, y: number): Term[] {
  const [unit, scans] = [addressUnit(mode), mode.isDoubleScanned ? 2 : 1];
  const split = Math.ceil((video.lineCompare + 1) / scans);
  const pitch = 2 * unit * video.offset;
  const across = acrossTerm(x, Math.floor(video.pelPanning / scans), 'panning', 8 / mode.bitsPerPixel);
  if (y >= split) return [product(pitch, y - split, 'bytes a line × lines below the split'), across];
  const start = unit * video.startAddress;
  return [
    ...(start ? [{ written: marked(mode, start, 4), meaning: 'start address', value: start }] : []),
    product(pitch, Math.floor(y / mode.banks), `bytes a line × ${mode.banks > 1 ? `(y ÷ ${mode.banks})` : 'y'}`),
    across,
  ];
}

/** The copper may move a plane on any line, so this counts from the top of the evenly spaced lines that `y` is among. */
function amigaTerms({ mode, beam }: GraphicsFrame, x: number, y: number): Term[] {
  const startOf = (line: number): number => beam.starts[mode.planes * line];
  const stepTo = (line: number): number => startOf(line) - startOf(line - 1);
  const step = [stepTo(y - 1), stepTo(y + 1)].includes(stepTo(y)) ? stepTo(y) : stepTo(y + 1);
  const pitch = step > 0 && step % 8 === 0 ? step / 8 : lineBytes(mode);
  let top = y;
  while (stepTo(top) === 8 * pitch) top--;
  const start = startOf(top) >> 3;
  return [
    { written: marked(mode, start, 6), meaning: top ? `start of line ${top}` : 'start of plane 1', value: start },
    product(pitch, y - top, `bytes a line × ${top ? `(y − ${top})` : 'y'}`),
    acrossTerm(x, startOf(top) & 7, 'scroll', 8),
  ];
}

function product(bytes: number, count: number, meaning: string): Term {
  return { written: `${bytes} × ${count}`, meaning, value: bytes * count };
}

function acrossTerm(x: number, shift: number, shiftName: string, perByte: number): Term {
  const [written, meaning] = shift ? [`(${x} + ${shift})`, `(x + ${shiftName})`] : [`${x}`, 'x'];
  const value = Math.floor((x + shift) / perByte);
  if (perByte === 1) return { written, meaning, value };
  return { written: `⌊${written} ÷ ${perByte}⌋`, meaning: `${meaning} ÷ pixels a byte`, value };
}
