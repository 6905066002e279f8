/** What the Amiga fetches on each line of one frame, as its copper changes the registers. */
import type { GraphicsMode } from '../../display-modes/index.ts';
import { addressIn, addressWords, BPL1MOD, BPL1PTH, BPLCON1, CHIP_BYTES, DDFSTRT } from './amiga-registers.ts';
import { EARLY_FETCH, LINE_CLOCKS, TOP_LINE, USUAL_FETCH } from './amiga-registers.ts';
import { Copper, LONGEST_FRAME } from './copper.ts';
import { spriteLines } from './sprites.ts';
import { lineBytes, type Beam, type Video } from './video.ts';

/** The sprites take their addresses as vertical blanking ends. */
const SPRITE_LINE = 20;
/** The clock at which a line's fetch is over, and the modulos are added. */
const FETCH_END = 0xd8;

/** A delay with no early fetch shows the bits before the line's, where the real chip would show colour 0. */
export function traceAmiga({ memory: chip, custom: registers }: Video, mode: GraphicsMode): Beam {
  const { height, planes } = mode;
  const starts = new Int32Array(height * planes);
  const dots = mode.width / 320;
  const copper = new Copper(chip, registers!);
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
  copper.runUntil(LONGEST_FRAME);
  return { starts, blockBytes: CHIP_BYTES, colourWrites, sprites };
}
