/** What a graphics adapter's registers make it fetch on each line of one frame. Both scan-outs go by this. */
import type { GraphicsMode } from '../../display-modes/index.ts';
import { addressIn, addressWords, BPL1MOD, BPL1PTH, BPLCON1, CHIP_BYTES, DDFSTRT } from './amiga-registers.ts';
import { EARLY_FETCH, LINE_CLOCKS, PICTURE_CLOCK, TOP_LINE, USUAL_FETCH } from './amiga-registers.ts';
import { Copper, type ColourWrite } from './copper.ts';
import { spriteLines, type SpriteLines } from './sprites.ts';
import { addressUnit, lineBytes, planeBytes, type Video } from './video.ts';

/** The sprites take their addresses as vertical blanking ends. */
const SPRITE_LINE = 20;
/** The clock at which a line's fetch is over, and the modulos are added. */
const FETCH_END = 0xd8;
const FRAME_LINES = 313;

export interface Beam {
  /** At `planes * y + plane`: the address, in bits, of the line's first pixel. Bit 7 of a byte counts as its first. */
  readonly starts: Int32Array;
  /** A fetch wraps round within a block of this many bytes, a power of two. */
  readonly blockBytes: number;
  /** The copper's changes of colour in the whole frame, in order. */
  readonly colourWrites: readonly ColourWrite[];
  readonly sprites: SpriteLines;
}

export function traceBeam(video: Video, mode: GraphicsMode): Beam {
  return video.custom ? traceAmiga(video.memory, video.custom, mode) : tracePc(video, mode);
}

/** The copper's time at which the beam is at the left edge of a line of the picture. */
export function timeOfLine(y: number): number {
  return (TOP_LINE + y) * LINE_CLOCKS + PICTURE_CLOCK;
}

function tracePc({ startAddress, offset, lineCompare, pelPanning }: Video, mode: GraphicsMode): Beam {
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
  return { starts, blockBytes: bankBytes, colourWrites: [], sprites: new Map() };
}

/** A delay with no early fetch shows the bits before the line's, where the real chip would show colour 0. */
function traceAmiga(chip: Uint8Array, registers: Uint16Array, mode: GraphicsMode): Beam {
  const { height, planes } = mode;
  const starts = new Int32Array(height * planes);
  const dots = mode.width / 320;
  const copper = new Copper(chip, registers);
  const { custom, colourWrites } = copper;
  copper.runUntil(SPRITE_LINE * LINE_CLOCKS);
  const sprites = spriteLines(chip, custom, height);
  for (let y = 0; y < height; y++) {
    const line = (TOP_LINE + y) * LINE_CLOCKS;
    copper.runUntil(line + EARLY_FETCH);
    const earlyBytes = custom[DDFSTRT / 2] < USUAL_FETCH ? 2 * dots : 0;
    if (!earlyBytes) copper.runUntil(line + USUAL_FETCH);
    for (let plane = 0; plane < planes; plane++) {
      const delay = dots * ((custom[BPLCON1 / 2] >> (4 * (plane & 1))) & 15);
      const address = addressIn(custom, BPL1PTH + 4 * plane) + earlyBytes;
      starts[planes * y + plane] = (8 * address - delay) & (8 * CHIP_BYTES - 1);
    }
    copper.runUntil(line + FETCH_END);
    for (let plane = 0; plane < planes; plane++) {
      const pointer = BPL1PTH + 4 * plane;
      const modulo = (custom[BPL1MOD / 2 + (plane & 1)] << 16) >> 16;
      custom.set(addressWords(addressIn(custom, pointer) + earlyBytes + lineBytes(mode) + modulo), pointer / 2);
    }
  }
  copper.runUntil(FRAME_LINES * LINE_CLOCKS);
  return { starts, blockBytes: CHIP_BYTES, colourWrites, sprites };
}
