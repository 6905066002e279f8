/**
 * A display adapter in one mode: its memory, its registers and its blink counter.
 *
 * It has the registers that programs here use, as fields rather than behind I/O ports. It leaves out the write modes and
 * latches, and CGA snow. On VGA, a pixel value picks its DAC entry directly, as if the attribute controller's registers
 * held 0 to 15. docs/display-modes.md has the facts.
 */
import type { DisplayMode, GraphicsMode } from '../../display-modes/index.ts';
import { SCREEN_PENS } from '../../palettes/amiga.ts';
import { channels } from '../../palettes/palette.ts';
import { CHIP_BYTES, customRegistersFor } from './amiga-registers.ts';
import { CHARACTER_ROMS, type CharacterRom } from './character-rom.ts';
import type { ColourWrite } from './copper.ts';
import type { SpriteLines } from './sprites.ts';

const TEXT_PAGE_BYTES = 4096;
const CURSOR_BLINK_FRAMES = 8;
const TEXT_BLINK_FRAMES = 16;

export const NO_CURSOR = -1;
export const NO_SPLIT = 0x3ff;

/** Bits of Mode Control. Black and white switches the colour burst off. */
export const [BLACK_AND_WHITE, PICTURE_ON] = [0x04, 0x08];
/** Bits of Color Select. */
export const [BRIGHT_SET, SECOND_PALETTE] = [0x10, 0x20];

/** What a graphics adapter fetches on each line of one frame. */
export interface Beam {
  /** At `planes * y + plane`: the address, in bits, of the line's first pixel. Bit 7 of a byte counts as its first. */
  readonly starts: Int32Array;
  /** A fetch wraps round within a block of this many bytes, a power of two. */
  readonly blockBytes: number;
  /** The copper's changes of colour in the whole frame, in order. */
  readonly colourWrites: readonly ColourWrite[];
  readonly sprites: SpriteLines;
}

export class Video {
  /** On the Amiga this is chip memory, with the copper's list and the sprites after the planes. */
  readonly memory: Uint8Array;
  /** The colour of each pixel value: the palette registers, the DAC, or COLOR00 to COLOR31. */
  readonly registers: Uint32Array;
  /** The Amiga's other registers as each frame begins, at half their offsets. */
  readonly custom: Uint16Array | undefined;
  /** Runs the Amiga's copper and sprites, whose code loads when first wanted. Without it, the planes show as they lie. */
  tracer: ((video: Video, mode: GraphicsMode) => Beam) | undefined;
  readonly rom: CharacterRom;
  /** CRTC 0Ch and 0Dh: the first address shown. It counts bytes on EGA, fours in 256 colours, and else pairs. */
  startAddress = 0;
  /** CRTC 13h: from one line to the next, in twice the start address's units. The older cards cannot change it. */
  offset: number;
  /** CRTC 18h: below this scan line the address restarts at 0. */
  lineCompare = NO_SPLIT;
  /** Attribute register 13h: how many dots the picture moves to the left. */
  pelPanning = 0;
  /** Attribute register 11h, or Tandy's Border Color, in a mode whose border is no pen. */
  overscanColor = 0;
  /** What attribute bit 7 does: blink the glyph, or else brighten the background. */
  blinkEnabled = true;
  /** The cursor's cell, counted along the rows. */
  cursor = NO_CURSOR;
  /** Vertical retraces so far. */
  frame = 0;
  /** A count that must go up by one with each change to the picture, so that a still screen costs nothing. */
  revision = 0;
  #modeControl: number;
  #colorSelect: number;

  constructor(readonly mode: DisplayMode) {
    const isAmiga = mode.kind === 'graphics' && mode.adapter === 'amiga';
    const bytes = mode.kind === 'text' ? TEXT_PAGE_BYTES : mode.planes * planeBytes(mode);
    this.memory = new Uint8Array(isAmiga ? CHIP_BYTES : bytes);
    this.registers = Uint32Array.from(isAmiga ? SCREEN_PENS : mode.registers);
    this.custom = isAmiga ? customRegistersFor(mode) : undefined;
    this.rom = CHARACTER_ROMS[mode.rom];
    this.offset = mode.kind === 'text' ? mode.columns / 2 : lineBytes(mode) / addressUnit(mode) / 2;
    this.#modeControl = mode.modeControl ?? PICTURE_ON;
    this.#colorSelect = mode.colorSelect ?? 0;
  }

  get modeControl(): number {
    return this.#modeControl;
  }

  get colorSelect(): number {
    return this.#colorSelect;
  }

  /** CGA and MDA have no colour registers: these two ports choose what `registers` and the border hold. */
  writePorts(modeControl: number, colorSelect: number): void {
    const { mode, registers } = this;
    [this.#modeControl, this.#colorSelect] = [modeControl, colorSelect];
    const chosen = colorSelect & 15;
    if (mode.kind === 'text') {
      registers.set(mode.registers);
      this.overscanColor = chosen;
    } else if (mode.bitsPerPixel === 1) {
      registers.set([0, chosen]);
    } else {
      const set = modeControl & BLACK_AND_WHITE ? [3, 4, 7] : colorSelect & SECOND_PALETTE ? [3, 5, 7] : [2, 4, 6];
      registers.set([chosen, ...set.map((index) => (colorSelect & BRIGHT_SET ? index + 8 : index))]);
    }
    if (!(modeControl & PICTURE_ON)) registers.fill(0);
    this.revision++;
  }

  /** The border's colour, as a register would hold it, unless the copper changes it. */
  get border(): number {
    return this.mode.borderPen === undefined ? this.overscanColor : this.registers[this.mode.borderPen];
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

/** The bytes in one unit of the start address. */
export function addressUnit({ planes, bitsPerPixel }: GraphicsMode): number {
  return planes > 1 ? 1 : bitsPerPixel === 8 ? 4 : 2;
}
