// Made by scripts/character-roms.mjs from Px_IBM_VGA9.ttf: 256 glyphs, packed as in ../rom-packing.ts.
// The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/
// SPDX-License-Identifier: CC-BY-SA-4.0
const packed: string = "PUGeh[1huxpvbHGI@}Ua?bF-Y=U'Hl91dH66&h\\<NfV}e'x&$eB:fhv%giT.\\3'DsEAxVVlsUhs.Q08RukU8NCDDk^eEZ?upmB`_V6+p|rxE//3{fN'*f`w";
export default { height: 16, similar: 'vga', packed } as const;
