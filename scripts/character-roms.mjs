// Writes src/hardware/character-roms/ from the outline fonts in Debian's fonts-pc.
// Usage: npm run roms [-- FOLDER_OF_TTF_FILES]
import { readFileSync, writeFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { runnerImport } from 'vite';

const { CODE_PAGE_437 } = (await runnerImport('./src/hardware/code-page-437.ts')).module;
const folder = process.argv[2] ?? '/usr/share/fonts/pc';

// `size` is the type size at which the outlines fall exactly on the pixel grid.
const ROMS = [
  { name: 'cga', file: 'Px_IBM_CGA.ttf', size: 8, height: 8 },
  { name: 'ega', file: 'Px_IBM_EGA8.ttf', size: 16, height: 14 },
  { name: 'vga', file: 'Px_IBM_VGA8.ttf', size: 16, height: 16 },
  { name: 'vga-9', file: 'Px_IBM_VGA9.ttf', size: 16, height: 16 },
];

/** The outline's straight edges, as pairs of points. */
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

function glyphRows(font, character, { file, size, height }) {
  if (character !== '\0' && !font.hasChar(character)) throw new Error(`${file} has no "${character}"`);
  const top = font.charToGlyph('█').getPath(0, 0, size).getBoundingBox().y1;
  const edges = character === '\0' ? [] : edgesOf(font.charToGlyph(character).getPath(0, -top, size));
  return Array.from({ length: height }, (_, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((row, x) => (row << 1) | isInside(edges, x + 0.5, y + 0.5), 0),
  );
}

for (const rom of ROMS) {
  const font = opentype.parse(Uint8Array.from(readFileSync(`${folder}/${rom.file}`)).buffer);
  const bytes = Array.from(CODE_PAGE_437).flatMap((character) => glyphRows(font, character, rom));
  writeFileSync(
    `src/hardware/character-roms/${rom.name}.ts`,
    `// Made by scripts/character-roms.mjs from ${rom.file}: 256 glyphs of ${rom.height} bytes, in hex.
// The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/
// SPDX-License-Identifier: CC-BY-SA-4.0
export default '${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}' as string;
`,
  );
}
