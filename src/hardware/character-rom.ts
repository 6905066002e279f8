import type { RomName } from '../../display-modes/index.ts';
import cga from './character-roms/cga.ts';
import ega from './character-roms/ega.ts';
import vga9 from './character-roms/vga-9.ts';
import vga from './character-roms/vga.ts';

/** 256 glyphs of eight dots by `height` lines. Line y of code c is `bytes[c * height + y]`, with bit 7 leftmost. */
export interface CharacterRom {
  readonly height: number;
  readonly bytes: Uint8Array;
}

function fromHex(hex: string): CharacterRom {
  const bytes = Uint8Array.from({ length: hex.length / 2 }, (_, at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16));
  return { height: bytes.length / 256, bytes };
}

/** `vga-9` has the wider letters, such as M and W, that the VGA BIOS swaps in for nine-dot text. */
export const CHARACTER_ROMS: Readonly<Record<RomName, CharacterRom>> = {
  cga: fromHex(cga),
  ega: fromHex(ega),
  vga: fromHex(vga),
  'vga-9': fromHex(vga9),
};
