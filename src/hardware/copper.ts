/** The Amiga's display coprocessor, which writes registers in step with the beam. It has no blitter to wait for. */
import { addressIn, COLOR00, COP1LCH, LINE_CLOCKS, wordAt } from './amiga-registers.ts';

const [MOVE_CLOCKS, WAIT_CLOCKS] = [4, 6];
/** The copper stops at a write to a register below this one. */
const FIRST_WRITABLE = 0x080;
/** The clocks in a PAL frame, which is longer than NTSC's. */
export const LONGEST_FRAME = 313 * LINE_CLOCKS;

/** A change of colour, at a time in clocks from the start of the frame. */
export interface ColourWrite {
  readonly time: number;
  readonly pen: number;
  readonly value: number;
}

/** One frame's run of list 1. */
export class Copper {
  /** The registers as the copper has left them so far. */
  readonly custom: Uint16Array;
  readonly colourWrites: ColourWrite[] = [];
  readonly #chip: Uint8Array;
  #address: number;
  #time = 0;

  constructor(chip: Uint8Array, custom: Uint16Array) {
    this.#chip = chip;
    this.custom = custom.slice();
    this.#address = addressIn(custom, COP1LCH);
  }

  /** Carries out the instructions that begin by that time. */
  runUntil(time: number): void {
    while (this.#time <= time) {
      const [first, second] = [wordAt(this.#chip, this.#address), wordAt(this.#chip, this.#address + 2)];
      this.#address += 4;
      if (!(first & 1)) this.#move(first & 0x1fe, second);
      else if (!(second & 1)) this.#wait(first, second);
      else this.#skip(first, second);
    }
  }

  #move(register: number, value: number): void {
    const pen = (register - COLOR00) / 2;
    if (register < FIRST_WRITABLE) this.#time = Infinity;
    else if (pen < 0) this.custom[register / 2] = value;
    else if (pen < 32) this.colourWrites.push({ time: this.#time, pen, value: value & 0xfff });
    this.#time += MOVE_CLOCKS;
  }

  #wait(position: number, mask: number): void {
    let time = this.#time + WAIT_CLOCKS;
    while (!isAtOrPast(time, position, mask)) {
      const nextLine = time - (time % LINE_CLOCKS) + LINE_CLOCKS;
      // Only a line that is not wholly too early needs searching.
      time = isAtOrPast(time, position & 0xff00, mask) ? time + 1 : nextLine;
      if (time >= LONGEST_FRAME) break;
    }
    this.#time = time < LONGEST_FRAME ? time : Infinity;
  }

  #skip(position: number, mask: number): void {
    if (isAtOrPast(this.#time, position, mask)) this.#address += 4;
    this.#time += MOVE_CLOCKS;
  }
}

/** The copper sees only the low eight bits of the line, and cannot mask the highest of those. */
function isAtOrPast(time: number, position: number, mask: number): boolean {
  const compared = (mask | 0x8000) & 0xfffe;
  const beam = (Math.floor(time / LINE_CLOCKS) << 8) | (time % LINE_CLOCKS);
  return (beam & compared) >= (position & compared);
}
