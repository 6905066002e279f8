// Writes src/hardware/character-roms/ from the outline fonts in Debian's fonts-pc and in @fontsource/workbench.
// Usage: npm run roms [-- FOLDER_OF_THE_PC_FONTS]
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import opentype from 'opentype.js';
import { runnerImport } from 'vite';

const { CODE_PAGE_437 } = (await runnerImport('./src/hardware/character-sets.ts')).module;
const folder = process.argv[2] ?? '/usr/share/fonts/pc';

/** At `size`, the outlines fall exactly on a grid of `dot` units, with `ascent` lines above the baseline. */
const pcFont = (name, file, size, height, ascent) => ({
  name,
  path: `${folder}/${file}`,
  size,
  height,
  ascent,
  dot: [1, 1],
  characters: CODE_PAGE_437,
  credit: 'The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/',
  licence: 'CC-BY-SA-4.0',
});

const isPrintable = (code) => (code >= 32 && code < 127) || (code > 160 && code !== 173);

const ROMS = [
  pcFont('cga', 'Px_IBM_CGA.ttf', 8, 8, 7),
  pcFont('ega', 'Px_IBM_EGA8.ttf', 16, 14, 11),
  pcFont('vga', 'Px_IBM_VGA8.ttf', 16, 16, 12),
  pcFont('vga-9', 'Px_IBM_VGA9.ttf', 16, 16, 12),
  {
    name: 'topaz',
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

for (const rom of ROMS) {
  const font = opentype.parse(Uint8Array.from(readFileSync(rom.path)).buffer);
  const bytes = Array.from(rom.characters).flatMap((character) => glyphRows(font, character, rom));
  writeFileSync(
    `src/hardware/character-roms/${rom.name}.ts`,
    `// Made by scripts/character-roms.mjs from ${basename(rom.path)}: 256 glyphs of ${rom.height} bytes, in hex.
// ${rom.credit}
// SPDX-License-Identifier: ${rom.licence}
export default '${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}' as string;
`,
  );
}
