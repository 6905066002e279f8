// Writes src/hardware/character-roms/ from the outline fonts in Debian's fonts-pc and in @fontsource/workbench.
// Usage: npm run roms [-- FOLDER_OF_THE_PC_FONTS]
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import opentype from 'opentype.js';
import { runnerImport } from 'vite';

const { CODE_PAGE_437 } = (await runnerImport('./src/hardware/character-sets.ts')).module;
const { BASE, CERTAIN, FIRST_DIGIT, LOWEST_STATE, predictRom } = (await runnerImport('./src/hardware/rom-packing.ts'))
  .module;
const folder = process.argv[2] ?? '/usr/share/fonts/pc';

/** The PC fonts redraw the Greek letters, and keep IBM's own glyphs under code points that look alike. */
const LOOK_ALIKES = {
  0xe0: 0x0251,
  0xe1: 0x03d0,
  0xe2: 0x1d26,
  0xe3: 0x1d28,
  0xe4: 0x2211,
  0xe5: 0x01a1,
  0xe7: 0x1d1b,
  0xe8: 0x0278,
  0xe9: 0x03f4,
  0xea: 0x2126,
  0xeb: 0x1e9f,
  0xed: 0x2205,
  0xee: 0x2208,
};

const PC_CHARACTERS = Array.from(CODE_PAGE_437, (character, code) =>
  code in LOOK_ALIKES ? String.fromCharCode(LOOK_ALIKES[code]) : character,
);

/** The glyphs of the CGA card's ROM that its font does not have, top line first. */
const CGA_PATCHES = {
  0x32: [0x78, 0xcc, 0x0c, 0x38, 0x60, 0xcc, 0xfc, 0x00],
  0x3b: [0x00, 0x30, 0x30, 0x00, 0x00, 0x30, 0x30, 0x60],
  0xed: [0x06, 0x0c, 0x7e, 0xdb, 0xdb, 0x7e, 0x60, 0xc0],
};

/** At `size`, the outlines fall exactly on a grid of `dot` units, with `ascent` lines above the baseline. */
const pcFont = (name, file, size, height, ascent, similar) => ({
  name,
  similar,
  path: `${folder}/${file}`,
  size,
  height,
  ascent,
  dot: [1, 1],
  characters: PC_CHARACTERS,
  credit: 'The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/',
  licence: 'CC-BY-SA-4.0',
});

const isPrintable = (code) => (code >= 32 && code < 127) || (code > 160 && code !== 173);

/** Each ROM comes after the `similar` one, by which it is packed. */
const ROMS = [
  { ...pcFont('cga', 'Px_IBM_CGA.ttf', 8, 8, 7), patches: CGA_PATCHES },
  pcFont('ega', 'Px_IBM_EGA8.ttf', 16, 14, 11, 'cga'),
  pcFont('mda', 'Px_IBM_MDA.ttf', 16, 14, 11, 'ega'),
  pcFont('vga', 'Px_IBM_VGA8.ttf', 16, 16, 12, 'ega'),
  pcFont('vga-9', 'Px_IBM_VGA9.ttf', 16, 16, 12, 'vga'),
  {
    name: 'topaz',
    similar: 'cga',
    // The Amiga has no pictures below 20h, so it borrows the PC's.
    borrowed: 0x20,
    path: 'node_modules/@fontsource/workbench/files/workbench-latin-400-normal.woff',
    size: 128,
    height: 8,
    ascent: 7,
    dot: [8, 16],
    characters: Array.from({ length: 256 }, (_, code) => String.fromCharCode(isPrintable(code) ? code : 0)),
    credit: 'Workbench, (c) 2021 The Workbench Project Authors, https://github.com/jenskutilek/homecomputer-fonts',
    licence: 'OFL-1.1',
  },
];

/** The outline's edges, as pairs of points. Curves only round the ends of strokes, so they count as straight. */
function edgesOf({ commands }) {
  const contours = [];
  for (const command of commands) {
    if (command.type === 'M') contours.push([]);
    if (command.type !== 'Z') contours.at(-1).push(command);
  }
  return contours.flatMap((points) => points.map((point, index) => [point, points[(index + 1) % points.length]]));
}

/** The non-zero winding rule. */
function isInside(edges, x, y) {
  const crossings = edges.filter(
    ([a, b]) => a.y <= y !== b.y <= y && a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y) > x,
  );
  return crossings.reduce((winding, [a, b]) => winding + Math.sign(b.y - a.y), 0) !== 0;
}

function glyphRows(font, character, { path, size, height, ascent, dot: [across, down] }) {
  if (character !== '\0' && !font.hasChar(character)) throw new Error(`${path} has no "${character}"`);
  const edges = character === '\0' ? [] : edgesOf(font.charToGlyph(character).getPath(0, ascent * down, size));
  return Array.from({ length: height }, (_, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((row, x) => (row << 1) | isInside(edges, (x + 0.5) * across, (y + 0.5) * down), 0),
  );
}

/** The inverse of `Unpacker`. An ANS code is read in the opposite order to its writing, so this starts at the last answer. */
function pack(bytes, height, similar) {
  const answers = [];
  function answer(chance, at, mask, guess) {
    const isRight = (bytes[at] & mask) === (guess & mask);
    answers.push(isRight ? { start: 0, width: chance } : { start: chance, width: CERTAIN - chance });
    return Number(isRight);
  }
  predictRom({ answer }, height, similar);
  const code = [];
  let state = LOWEST_STATE;
  const shiftOutTo = (limit) => {
    for (; state >= limit; state = Math.floor(state / BASE)) code.unshift(FIRST_DIGIT + (state % BASE));
  };
  for (const { start, width } of answers.toReversed()) {
    shiftOutTo((LOWEST_STATE / CERTAIN) * BASE * width);
    state = Math.floor(state / width) * CERTAIN + start + (state % width);
  }
  shiftOutTo(1);
  return String.fromCharCode(...code);
}

const made = {};
for (const rom of ROMS) {
  const { name, height, similar, borrowed } = rom;
  const font = opentype.parse(Uint8Array.from(readFileSync(rom.path)).buffer);
  const glyphs = rom.characters.map((character, code) => rom.patches?.[code] ?? glyphRows(font, character, rom));
  made[name] = Uint8Array.from(glyphs.flat());
  if (borrowed) made[name].set(made[similar].subarray(0, borrowed * height));
  writeFileSync(
    `src/hardware/character-roms/${name}.ts`,
    `// Made by scripts/character-roms.mjs from ${basename(rom.path)}: 256 glyphs, packed as in ../rom-packing.ts.
// ${rom.credit}
// SPDX-License-Identifier: ${rom.licence}
const packed: string = ${JSON.stringify(pack(made[name], height, made[similar]))};
export default { height: ${height}, ${similar ? `similar: '${similar}', ` : ''}packed } as const;
`,
  );
}
