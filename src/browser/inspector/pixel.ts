/** Follows one pixel of a graphics mode from memory to its colour. It must agree with the scan-out. */
import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Palette, Rgb } from '../../../palettes/palette.ts';
import { LINE_CLOCKS, SPRITE_COLUMNS, TOP_LINE } from '../../hardware/amiga-registers.ts';
import { timeOfLine, traceBeam } from '../../hardware/beam.ts';
import { type Beam, BLACK_AND_WHITE, planeBytes, type Video } from '../../hardware/video.ts';
import { range } from './notation.ts';

export interface GraphicsFrame {
  readonly video: Video;
  readonly mode: GraphicsMode;
  readonly beam: Beam;
}

/** A pixel's share of one plane. */
export interface Field {
  /** Counted from the start of the plane, or on the Amiga from the start of chip memory. */
  readonly offset: number;
  readonly byte: number;
  /** The number of the pixel's lowest bit in the byte. */
  readonly shift: number;
  readonly bits: number;
}

/** A colour register as the beam finds it. */
export interface Pen {
  readonly pen: number;
  readonly value: number;
  readonly colour: Rgb;
  /** The picture's line on which the copper wrote that value, which is negative above the picture. */
  readonly writtenOn?: number;
}

export interface Pixel extends Pen {
  /** One for each plane, from the lowest. */
  readonly fields: readonly Field[];
  /** The register that shows instead, where a sprite is in front. */
  readonly sprite?: Pen;
}

export function frameOf(video: Video, mode: GraphicsMode): GraphicsFrame {
  return { video, mode, beam: traceBeam(video, mode) };
}

/** `x` may be a little off the picture, for the rest of a byte that is partly on it. */
export function fieldAt({ video, mode, beam }: GraphicsFrame, plane: number, x: number, y: number): Field {
  const start = beam.starts[mode.planes * y + plane];
  const within = 8 * beam.blockBytes - 1;
  const bit = (start & ~within) | ((start + x * mode.bitsPerPixel) & within);
  const [byte, shift] = [video.memory[bit >> 3], 8 - mode.bitsPerPixel - (bit & 7)];
  const offset = (bit >> 3) - (video.custom ? 0 : plane * planeBytes(mode));
  return { offset, byte, shift, bits: (byte >> shift) & (2 ** mode.bitsPerPixel - 1) };
}

export function penAt({ video, mode, beam }: GraphicsFrame, pen: number, x: number, y: number): Pen {
  // The beam crosses the picture in 160 of the copper's clocks.
  const now = timeOfLine(y) + (160 * x) / mode.width;
  const write = beam.colourWrites.findLast((each) => each.pen === pen && each.time <= now);
  const value = write?.value ?? video.registers[pen];
  return { pen, value, colour: mode.palette.toRgb(value), writtenOn: write && lineAt(write.time) };
}

export function pixelAt(frame: GraphicsFrame, x: number, y: number): Pixel {
  const fields = range(frame.mode.planes).map((plane) => fieldAt(frame, plane, x, y));
  const pen = fields.reduce((sum, { bits }, plane) => sum | (bits << plane), 0);
  const spritePen = frame.beam.sprites.get(y)?.[Math.floor((x * SPRITE_COLUMNS) / frame.mode.width)];
  return { fields, ...penAt(frame, pen, x, y), sprite: spritePen ? penAt(frame, spritePen, x, y) : undefined };
}

/** The colours that a composite monitor makes of each four dots, if the mode has them and its colour burst is on. */
export function artifactsOf({ mode, modeControl }: Video): Palette | undefined {
  return mode.kind === 'graphics' && !(modeControl & BLACK_AND_WHITE) ? mode.artifacts : undefined;
}

/** The four dots that share a cycle of the colour carrier with the one at `x`, the first in bit 3. */
export function dotsAt(frame: GraphicsFrame, x: number, y: number): number {
  return range(4, x & ~3).reduce((dots, each) => (dots << 1) | fieldAt(frame, 0, each, y).bits, 0);
}

/** The line of the picture that the beam is on at a time of the copper's. */
export function lineAt(time: number): number {
  return Math.floor(time / LINE_CLOCKS) - TOP_LINE;
}
