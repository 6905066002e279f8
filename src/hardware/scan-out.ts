/** Turns video memory into pixels without a GPU. The shaders in src/browser/display must agree with it exactly. */
import type { GraphicsMode, TextMode } from '../../display-modes/index.ts';
import { lineAddress, lineBytes, planeBytes, type Video } from './video.ts';

export type Pixels = Uint8ClampedArray<ArrayBuffer>;

/**
 * The picture as RGBA, top line first. Pass `rgba` to have it reused, and `palette` to show colours other than the
 * registers'.
 */
export function scanOut(
  video: Video,
  rgba: Pixels = new Uint8ClampedArray(4 * video.mode.width * video.mode.height),
  palette: Uint8Array = video.colours(),
): Pixels {
  const pixels = new Uint32Array(rgba.buffer);
  const colours = new Uint32Array(palette.buffer);
  if (video.mode.kind === 'text') scanText(video, video.mode, colours, pixels);
  else scanGraphics(video.memory, video.mode, colours, pixels);
  return rgba;
}

function scanText(video: Video, mode: TextMode, colours: Uint32Array, pixels: Uint32Array): void {
  const { memory, rom, blinkEnabled, blinkedOut, litCursor } = video;
  const cellWidth = mode.width / mode.columns;
  let out = 0;
  for (let y = 0; y < mode.height; y++) {
    const line = y % rom.height;
    const firstCell = Math.floor(y / rom.height) * mode.columns;
    const isCursorLine = line >= mode.cursorLines[0] && line <= mode.cursorLines[1];
    for (let cell = firstCell; cell < firstCell + mode.columns; cell++) {
      const code = memory[2 * cell];
      const attribute = memory[2 * cell + 1];
      const foreground = colours[attribute & 15];
      const background = colours[(attribute >> 4) & (blinkEnabled ? 7 : 15)];
      const glyph = blinkedOut && attribute & 0x80 ? 0 : rom.bytes[code * rom.height + line];
      // The ninth dot repeats the eighth for the line-drawing codes, so that they join up.
      const ninthDot = code >= 0xc0 && code <= 0xdf ? glyph & 1 : 0;
      const dots = isCursorLine && cell === litCursor ? 0x1ff : (glyph << 1) | ninthDot;
      for (let dot = 0; dot < cellWidth; dot++) pixels[out++] = dots & (0x100 >> dot) ? foreground : background;
    }
  }
}

function scanGraphics(memory: Uint8Array, mode: GraphicsMode, colours: Uint32Array, pixels: Uint32Array): void {
  const { planes, bitsPerPixel } = mode;
  const mask = (1 << bitsPerPixel) - 1;
  const stride = planeBytes(mode);
  let out = 0;
  for (let y = 0; y < mode.height; y++) {
    const start = lineAddress(mode, y);
    for (let address = start, end = start + lineBytes(mode); address < end; address++) {
      // Like the hardware's latches: one byte from each of up to four planes.
      let latches = 0;
      for (let plane = 0; plane < planes; plane++) latches |= memory[plane * stride + address] << (8 * plane);
      for (let shift = 8 - bitsPerPixel; shift >= 0; shift -= bitsPerPixel) {
        const bits = latches >>> shift;
        const pen = (bits & mask) | ((bits >> 7) & 2) | ((bits >> 14) & 4) | ((bits >> 21) & 8);
        pixels[out++] = colours[pen];
      }
    }
  }
}
