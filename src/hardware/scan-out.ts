/** Turns video memory into pixels without a GPU. The shaders in src/browser/display must agree with it exactly. */
import type { GraphicsMode, TextMode } from '../../display-modes/index.ts';
import { channels, rgb } from '../../palettes/palette.ts';
import { timeOfLine, traceBeam, type Beam } from './beam.ts';
import { SPRITE_COLUMNS } from './sprites.ts';
import { lineBytes, type Video } from './video.ts';

export type Pixels = Uint8ClampedArray<ArrayBuffer>;

/** Gives the pixel for a colour register's value, as a word whose bytes from the lowest are red, green, blue, alpha. */
export type PixelOf = (register: number) => number;

const [DARK, DIM, NORMAL, BRIGHT] = [0, 1, 2, 3];
const UNDERLINE = 12;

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
): Pixels {
  const pixels = new Uint32Array(rgba.buffer);
  if (video.mode.kind === 'text') scanText(video, video.mode, video.registers.map(pixelOf), pixels);
  else scanGraphics(video, video.mode, pixelOf, pixels);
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
function mdaPens(attribute: number): number {
  if ((attribute & 0x77) === 0x00) return DARK;
  if ((attribute & 0x77) === 0x70) return (NORMAL << 4) | (attribute & 8 ? DIM : DARK);
  return attribute & 8 ? BRIGHT : NORMAL;
}

function scanGraphics(video: Video, mode: GraphicsMode, pixelOf: PixelOf, pixels: Uint32Array): void {
  const { width } = mode;
  const beam = traceBeam(video, mode);
  const colours = video.registers.map(pixelOf);
  const pens = new Uint8Array(width);
  const dots = width / SPRITE_COLUMNS;
  let written = 0;
  for (let y = 0; y < mode.height; y++) {
    fetchLine(video.memory, mode, beam, y, pens);
    beam.sprites.get(y)?.forEach((pen, x) => pen && pens.fill(pen, dots * x, dots * (x + 1)));
    for (let x = 0; x < width;) {
      const write = beam.colourWrites.at(written);
      // A clock lasts two low-resolution pixels.
      const end = write ? Math.min(2 * dots * (write.time - timeOfLine(y)), width) : width;
      for (; x < end; x++) pixels[y * width + x] = colours[pens[x]];
      if (!write || end === width) continue;
      colours[write.pen] = pixelOf(write.value);
      written++;
    }
  }
}

/** Gathers the pixel values of one line from its planes. */
function fetchLine(memory: Uint8Array, mode: GraphicsMode, beam: Beam, y: number, pens: Uint8Array): void {
  const { planes, bitsPerPixel } = mode;
  const [mask, within, bytes] = [(1 << bitsPerPixel) - 1, beam.blockBytes - 1, lineBytes(mode)];
  const fours = new Int32Array(pens.buffer).fill(0);
  for (let plane = 0; plane < planes; plane++) {
    const start = beam.starts[planes * y + plane];
    const [first, skipped] = [start >> 3, start & 7];
    const block = first & ~within;
    let latch = memory[first];
    for (let byte = 1, x = 0; byte <= bytes; byte++) {
      latch = (latch << 8) | memory[block | ((first + byte) & within)];
      const bits = (latch >> (8 - skipped)) & 0xff;
      if (bitsPerPixel === 1) {
        fours[x++] |= spread(bits >> 4) << plane;
        fours[x++] |= spread(bits & 15) << plane;
      } else {
        for (let shift = 8 - bitsPerPixel; shift >= 0; shift -= bitsPerPixel) pens[x++] = (bits >> shift) & mask;
      }
    }
  }
}

/** Four bits as four bytes, the highest bit in the lowest byte. */
function spread(nibble: number): number {
  return (Math.imul(nibble, 0x08040201) >> 3) & 0x01010101;
}
