/** What a graphics adapter's registers make it fetch on each line of one frame. Both scan-outs go by this. */
import type { GraphicsMode } from '../../display-modes/index.ts';
import { CHIP_BYTES, LINE_CLOCKS, PICTURE_CLOCK, TOP_LINE } from './amiga-registers.ts';
import { addressUnit, planeBytes, type Beam, type Video } from './video.ts';

export function traceBeam(video: Video, mode: GraphicsMode): Beam {
  return (video.tracer ?? tracePc)(video, mode);
}

/** The copper's time at which the beam is at the left edge of a line of the picture. */
export function timeOfLine(y: number): number {
  return (TOP_LINE + y) * LINE_CLOCKS + PICTURE_CLOCK;
}

/** The PC's adapters. It also serves for the Amiga's planes as they lie, until its copper's code has loaded. */
function tracePc({ startAddress, offset, lineCompare, pelPanning, custom }: Video, mode: GraphicsMode): Beam {
  const { height, planes, banks, bankBytes, bitsPerPixel } = mode;
  const starts = new Int32Array(height * planes);
  const unit = addressUnit(mode);
  const split = Math.ceil((lineCompare + 1) / (mode.isDoubleScanned ? 2 : 1));
  const panned = bitsPerPixel * (mode.isDoubleScanned ? pelPanning >> 1 : pelPanning);
  for (let y = 0; y < height; y++) {
    const [start, row] = y < split ? [startAddress, Math.floor(y / banks)] : [0, y - split];
    const bit = (8 * unit * (start + 2 * offset * row) + panned) % (8 * bankBytes);
    for (let plane = 0; plane < planes; plane++) {
      starts[planes * y + plane] = 8 * (plane * planeBytes(mode) + (y % banks) * bankBytes) + bit;
    }
  }
  return { starts, blockBytes: custom ? CHIP_BYTES : bankBytes, colourWrites: [], sprites: new Map() };
}
