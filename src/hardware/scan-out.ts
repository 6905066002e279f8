/** Turns video memory into pixels without a GPU. The shaders in src/browser/display must agree with it exactly. */
import type { GraphicsMode, TextMode } from '../../display-modes/index.ts';
import { channels, rgb } from '../../palettes/palette.ts';
import { timeOfLine, traceBeam } from './beam.ts';
import { SPRITE_COLUMNS } from './amiga-registers.ts';
import { lineBytes, type Video } from './video.ts';

export type Pixels = Uint8ClampedArray<ArrayBuffer>;

/** Gives the pixel for a colour register's value, as a word whose bytes from the lowest are red, green, blue, alpha. */
export type PixelOf = (register: number) => number;

/** Is given each line of a graphics mode as it was fetched, before sprites and colours, and may change it. */
export type LineTap = (pens: Uint8Array, y: number) => void;

const [DARK, DIM, NORMAL, BRIGHT] = [0, 1, 2, 3];
export const UNDERLINE = 12;

/** The registers' own colours. */
export function truePixels({ mode }: Video): PixelOf {
  return (register) => {
    const [red, green, blue] = channels(mode.palette.toRgb(register));
    return 0xff000000 | rgb(blue, green, red);
  };
}

/** The picture as RGBA, top line first. Pass `rgba` to have it reused, and `pixelOf` to show other colours. */
export function scanOut(
  video: Video,
  rgba: Pixels = new Uint8ClampedArray(4 * video.mode.width * video.mode.height),
  pixelOf = truePixels(video),
  tap?: LineTap,
): Pixels {
  const pixels = new Uint32Array(rgba.buffer);
  if (video.mode.kind === 'text') scanText(video, video.mode, video.registers.map(pixelOf), pixels);
  else scanGraphics(video, video.mode, pixelOf, pixels, tap);
  return rgba;
}

function scanText(video: Video, mode: TextMode, colours: Uint32Array, pixels: Uint32Array): void {
  const { memory, rom, blinkEnabled, blinkedOut, litCursor } = video;
  const cellWidth = mode.width / mode.columns;
  const isMda = mode.adapter === 'hercules';
  let out = 0;
  for (let y = 0; y < mode.height; y++) {
    const line = y % rom.height;
    const firstCell = Math.floor(y / rom.height) * mode.columns;
    const isCursorLine = line >= mode.cursorLines[0] && line <= mode.cursorLines[1];
    for (let cell = firstCell; cell < firstCell + mode.columns; cell++) {
      const code = memory[2 * cell];
      const attribute = memory[2 * cell + 1];
      const pens = isMda ? mdaPens(attribute) : blinkEnabled ? attribute & 0x7f : attribute;
      const foreground = colours[pens & 15];
      const background = colours[pens >> 4];
      const glyph = rom.bytes[code * rom.height + line];
      // The ninth dot repeats the eighth for the line-drawing codes, so that they join up.
      let dots = (glyph << 1) | (code >= 0xc0 && code <= 0xdf ? glyph & 1 : 0);
      if (isMda && line === UNDERLINE && (attribute & 7) === 1) dots = 0x1ff;
      if (blinkedOut && attribute & 0x80) dots = 0;
      if (isCursorLine && cell === litCursor) dots = 0x1ff;
      for (let dot = 0; dot < cellWidth; dot++) pixels[out++] = dots & (0x100 >> dot) ? foreground : background;
    }
  }
}

/** The levels that an MDA attribute stands for: the background's in the high nibble, the foreground's in the low. */
export function mdaPens(attribute: number): number {
  if ((attribute & 0x77) === 0x00) return DARK;
  if ((attribute & 0x77) === 0x70) return (NORMAL << 4) | (attribute & 8 ? DIM : DARK);
  return attribute & 8 ? BRIGHT : NORMAL;
}

function scanGraphics(video: Video, mode: GraphicsMode, pixelOf: PixelOf, pixels: Uint32Array, tap?: LineTap): void {
  const { width, planes, bitsPerPixel } = mode;
  const { starts, blockBytes, colourWrites, sprites } = traceBeam(video, mode);
  const colours = video.registers.map(pixelOf);
  const fetched = new Uint8Array(lineBytes(mode));
  const pens = new Uint8Array(width);
  const words = new Int32Array(pens.buffer);
  const dots = width / SPRITE_COLUMNS;
  let written = 0;
  for (let y = 0; y < mode.height; y++) {
    pens.fill(0);
    for (let plane = 0; plane < planes; plane++) {
      fetchLine(video.memory, starts[planes * y + plane], blockBytes, fetched);
      if (bitsPerPixel === 1) addPlane(fetched, plane, words);
      else unpack(fetched, bitsPerPixel, pens);
    }
    tap?.(pens, y);
    sprites.get(y)?.forEach((pen, x) => pen && pens.fill(pen, dots * x, dots * (x + 1)));
    let x = 0;
    for (; written < colourWrites.length; written++) {
      const { time, pen, value } = colourWrites[written];
      // A clock lasts two low-resolution pixels.
      const landing = Math.max(2 * dots * (time - timeOfLine(y)), 0);
      if (landing >= width) break;
      paint(pens, x, landing, colours, pixels, y * width);
      colours[pen] = pixelOf(value);
      x = landing;
    }
    paint(pens, x, width, colours, pixels, y * width);
  }
}

/** Fills `line` from the bit at `start`, wrapping round within its block. */
function fetchLine(memory: Uint8Array, start: number, blockBytes: number, line: Uint8Array): void {
  const [first, skipped, within] = [start >> 3, start & 7, blockBytes - 1];
  if (skipped === 0 && (first & within) + line.length <= blockBytes) {
    return line.set(memory.subarray(first, first + line.length));
  }
  for (let at = 0, latch = memory[first]; at < line.length; at++) {
    latch = (latch << 8) | memory[(first & ~within) | ((first + at + 1) & within)];
    line[at] = latch >> (8 - skipped);
  }
}

/** Gives each pixel, four to a word, its bit from one plane. */
function addPlane(bytes: Uint8Array, plane: number, words: Int32Array): void {
  for (let at = 0, { length } = bytes; at < length; at++) {
    const byte = bytes[at];
    if (byte === 0) continue;
    words[2 * at] |= spread(byte >> 4) << plane;
    words[2 * at + 1] |= spread(byte & 15) << plane;
  }
}

/** Four bits as four bytes, the highest bit in the lowest byte. */
function spread(nibble: number): number {
  return (Math.imul(nibble, 0x08040201) >> 3) & 0x01010101;
}

function unpack(bytes: Uint8Array, bitsPerPixel: number, pens: Uint8Array): void {
  if (bitsPerPixel === 8) return pens.set(bytes);
  const mask = (1 << bitsPerPixel) - 1;
  for (let x = 0, bit = 0; x < pens.length; x++, bit += bitsPerPixel) {
    pens[x] = (bytes[bit >> 3] >> (8 - bitsPerPixel - (bit & 7))) & mask;
  }
}

/** `from` and `to` are even. */
function paint(
  pens: Uint8Array,
  from: number,
  to: number,
  colours: Uint32Array,
  pixels: Uint32Array,
  at: number,
): void {
  for (let x = from; x < to; x += 2) {
    pixels[at + x] = colours[pens[x]];
    pixels[at + x + 1] = colours[pens[x + 1]];
  }
}
