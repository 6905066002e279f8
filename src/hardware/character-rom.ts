import type { RomName } from '../../display-modes/index.ts';
import cga from './character-roms/cga.ts';
import ega from './character-roms/ega.ts';
import mda from './character-roms/mda.ts';
import topaz from './character-roms/topaz.ts';
import vga9 from './character-roms/vga-9.ts';
import vga from './character-roms/vga.ts';
import { AMIGA_CHARACTERS, CODE_PAGE_437, encoderFor } from './character-sets.ts';
import { predictRom, Unpacker } from './rom-packing.ts';

/** 256 glyphs of eight dots by `height` lines. Line y of code c is `bytes[c * height + y]`, with bit 7 leftmost. */
export interface CharacterRom {
  readonly height: number;
  readonly bytes: Uint8Array;
  readonly codeOf: (character: string) => number;
}

/** A ROM as scripts/character-roms.mjs writes it: packed by its differences from the `similar` one, if it has one. */
interface PackedRom {
  readonly height: number;
  readonly similar?: RomName;
  readonly packed: string;
}

/** Unpacking takes a few milliseconds, so it waits for the first use of the bytes. */
function unpacked({ height, similar, packed }: PackedRom, characters = CODE_PAGE_437): CharacterRom {
  let bytes: Uint8Array | undefined;
  return {
    height,
    codeOf: encoderFor(characters),
    get bytes() {
      return (bytes ??= predictRom(new Unpacker(packed), height, similar && CHARACTER_ROMS[similar].bytes));
    },
  };
}

/** `vga-9` has the wider letters, such as M and W, that the VGA BIOS swaps in for nine-dot text. */
export const CHARACTER_ROMS: Readonly<Record<RomName, CharacterRom>> = {
  cga: unpacked(cga),
  mda: unpacked(mda),
  ega: unpacked(ega),
  vga: unpacked(vga),
  'vga-9': unpacked(vga9),
  topaz: unpacked(topaz, AMIGA_CHARACTERS),
};
