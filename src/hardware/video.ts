/**
 * A display adapter in one mode: its memory, colour registers, cursor and blink counter.
 *
 * It leaves out the I/O ports, the write modes and latches, further pages, and CGA snow. On VGA, a pixel value picks
 * its DAC entry directly, as if the attribute controller's registers held 0 to 15. docs/display-modes.md has the facts.
 */
import type { DisplayMode, GraphicsMode } from '../../display-modes/index.ts';
import { channels } from '../../palettes/palette.ts';
import { CHARACTER_ROMS, type CharacterRom } from './character-rom.ts';

const TEXT_PAGE_BYTES = 4096;
const CURSOR_BLINK_FRAMES = 8;
const TEXT_BLINK_FRAMES = 16;

export const NO_CURSOR = -1;

export class Video {
  readonly memory: Uint8Array;
  readonly registers: Uint32Array;
  readonly rom: CharacterRom;
  /** What attribute bit 7 does: blink the glyph, or else brighten the background. */
  blinkEnabled = true;
  /** The cursor's cell, counted along the rows. */
  cursor = NO_CURSOR;
  /** Vertical retraces so far. */
  frame = 0;
  /** A count that must go up by one with each change to the picture, so that a still screen costs nothing. */
  revision = 0;

  constructor(readonly mode: DisplayMode) {
    this.memory = new Uint8Array(mode.kind === 'text' ? TEXT_PAGE_BYTES : mode.planes * planeBytes(mode));
    this.registers = Uint32Array.from(mode.registers);
    this.rom = CHARACTER_ROMS[mode.rom];
  }

  /** The cell where the cursor is lit in this frame. */
  get litCursor(): number {
    return this.frame & CURSOR_BLINK_FRAMES ? NO_CURSOR : this.cursor;
  }

  /** Whether blinking glyphs are dark in this frame. */
  get blinkedOut(): boolean {
    return this.blinkEnabled && (this.frame & TEXT_BLINK_FRAMES) !== 0;
  }

  /** A key that changes whenever scan-out would give another picture. */
  get pictureKey(): string {
    if (this.mode.kind === 'graphics') return `${this.revision}`;
    const blinking = this.blinkedOut && this.memory.some((byte, at) => at & 1 && byte & 0x80);
    return `${this.revision} ${this.litCursor} ${blinking}`;
  }

  /** The registers' colours, four bytes of RGBA each. */
  colours(): Uint8Array {
    const rgba = new Uint8Array(4 * this.registers.length);
    this.registers.forEach((register, pen) => rgba.set([...channels(this.mode.palette.toRgb(register)), 255], 4 * pen));
    return rgba;
  }
}

export function planeBytes(mode: GraphicsMode): number {
  return mode.banks * mode.bankBytes;
}

export function lineBytes(mode: GraphicsMode): number {
  return (mode.width * mode.bitsPerPixel) / 8;
}

/** Where line y starts in each plane. */
export function lineAddress(mode: GraphicsMode, y: number): number {
  return (y % mode.banks) * mode.bankBytes + Math.floor(y / mode.banks) * lineBytes(mode);
}
