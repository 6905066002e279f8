import type { RomName } from '../../display-modes/index.ts';
import cga from './character-roms/cga.ts';
import ega from './character-roms/ega.ts';
import mda from './character-roms/mda.ts';
import topaz from './character-roms/topaz.ts';
import vga9 from './character-roms/vga-9.ts';
import vga from './character-roms/vga.ts';
import { AMIGA_CHARACTERS, CODE_PAGE_437, encoderFor } from './character-sets.ts';

/** 256 glyphs of eight dots by `height` lines. Line y of code c is `bytes[c * height + y]`, with bit 7 leftmost. */
export interface CharacterRom {
  readonly height: number;
  readonly bytes: Uint8Array;
  readonly codeOf: (character: string) => number;
}

function fromHex(hex: string, characters = CODE_PAGE_437): CharacterRom {
  const bytes = Uint8Array.from({ length: hex.length / 2 }, (_, at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16));
  return { height: bytes.length / 256, bytes, codeOf: encoderFor(characters) };
}

/** The hex digits in the first 32 glyphs of an 8 x 8 ROM, which are the PC's pictures. */
const PICTURES_HEX = 32 * 8 * 2;

/** `vga-9` has the wider letters, such as M and W, that the VGA BIOS swaps in for nine-dot text. */
export const CHARACTER_ROMS: Readonly<Record<RomName, CharacterRom>> = {
  cga: fromHex(cga),
  mda: fromHex(mda),
  ega: fromHex(ega),
  vga: fromHex(vga),
  'vga-9': fromHex(vga9),
  topaz: fromHex(cga.slice(0, PICTURES_HEX) + topaz.slice(PICTURES_HEX), AMIGA_CHARACTERS),
};
