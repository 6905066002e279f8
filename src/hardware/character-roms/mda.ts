// Made by scripts/character-roms.mjs from Px_IBM_MDA.ttf: 256 glyphs, packed as in ../rom-packing.ts.
// The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/
// SPDX-License-Identifier: CC-BY-SA-4.0
const packed: string = ".sl7l{K\\$Mh*SW@[Q9YQJ5An^n?aHe?sU#Y#yJ?w,*<4<oK6GD31:qZ7}Y@Go^usI^=yw>w*8g6T]#&6G2O9c]\\A'hUH@TXJy0/nOH%qmk0Et,zmV/Wt1t{xl0=qy(g/tRU^B#Q,g]b/4vZTTYa{S^$S/4}fW/F)Wt~zjT[8)c#9[ie</&gAarF%k66PM*2Hq^KU4of=N*|+`G(R\\tD^.Xl\\pa`${=,+qF@UA@B/%\\,U9kj`ej5tx~aP=&O^Y.F^yC4%tVRaeU}P{I|ijUFH?~nCnzf(+";
export default { height: 14, similar: 'ega', packed } as const;
