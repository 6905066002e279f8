/** The Amiga's video registers that are modelled, by their offsets from DFF000h, and the beam's geometry. */
import type { GraphicsMode } from '../../display-modes/index.ts';

export const CHIP_BYTES = 0x40000;

/** An address takes two registers, the high word first. */
export const [COP1LCH, BPL1PTH, SPR0PTH] = [0x080, 0x0e0, 0x120];
export const [DDFSTRT, BPLCON1, BPL1MOD, BPL2MOD, COLOR00] = [0x092, 0x102, 0x108, 0x10a, 0x180];

/** DDFSTRT in low resolution, and the value that fetches eight clocks sooner, for scrolling. */
export const [USUAL_FETCH, EARLY_FETCH] = [0x38, 0x30];

export const LINE_CLOCKS = 227;
/** The beam's line at the picture's top, and the copper's clocks at the left edges of the border and of the picture. */
export const [TOP_LINE, BORDER_CLOCK, PICTURE_CLOCK] = [44, 0x04, 0x3c];
/** A sprite's horizontal position at the picture's left edge. */
export const SPRITE_LEFT = 128;
/** Sprites are in low resolution on every screen. */
export const SPRITE_COLUMNS = 320;

/** Where a mode set puts the copper's list, after the planes. Memory that is all zero is a list that does nothing. */
export const COPPER_LIST = 0x10000;

/** The registers after a mode set: the planes lie one after another from address 0. */
export function customRegistersFor({ planes, bankBytes, width }: GraphicsMode): Uint16Array {
  const custom = new Uint16Array(COLOR00 / 2);
  custom.set(addressWords(COPPER_LIST), COP1LCH / 2);
  for (let plane = 0; plane < planes; plane++) custom.set(addressWords(plane * bankBytes), BPL1PTH / 2 + 2 * plane);
  custom[DDFSTRT / 2] = width > 320 ? USUAL_FETCH + 4 : USUAL_FETCH;
  return custom;
}

export function addressWords(address: number): [high: number, low: number] {
  return [address >> 16, address & 0xffff];
}

/** The even chip address that a pair of registers holds. */
export function addressIn(custom: Uint16Array, register: number): number {
  return ((custom[register / 2] << 16) | custom[register / 2 + 1]) & (CHIP_BYTES - 2);
}

export function wordAt(chip: Uint8Array, address: number): number {
  return (chip[address % CHIP_BYTES] << 8) | chip[(address + 1) % CHIP_BYTES];
}
