/** Draws words in the letterings that are made for 320 pixels across. */
import type { Ink, PixelSurface, Rect } from '../../../system/index.ts';
import { BOLD, SMALL } from '../art/pixels/letters.ts';
import type { PixelPalette } from '../art/pixels/palettes.ts';
import { BLACK, dotIn, painted, type Picture } from '../art/pixels/picture.ts';
import type { Lettering } from '../screens/look.ts';

const [ROWS, BLANK, SMALL_BLANK, SMALL_PITCH] = [7, 3, 2, 7];

function glyphOf(rows: readonly string[]): Picture {
  return painted(rows[0].length, rows.length, (x, y) => Number(rows[y][x] === '#'));
}

/** Twice the size, with the steps of its curves filled in. */
function doubled(glyph: Picture): Picture {
  return painted(2 * glyph.width, 2 * glyph.height, (x, y) => {
    const [column, row, across, down] = [x >> 1, y >> 1, x & 1 ? 1 : -1, y & 1 ? 1 : -1];
    const [beside, over] = [dotIn(glyph, column + across, row), dotIn(glyph, column, row + down)];
    const isStep = beside && over && !dotIn(glyph, column + across, row + down);
    return dotIn(glyph, column, row) | Number(isStep);
  });
}

/** Sets a glyph's dots to a pen. It is left out unless it lies wholly within the screen's width. */
function stamp({ pens, width, height }: PixelSurface, glyph: Picture, left: number, top: number, pen: number): void {
  if (left < 0 || left + glyph.width > width) return;
  for (let y = Math.max(-top, 0); y < Math.min(glyph.height, height - top); y++) {
    const [from, to] = [y * glyph.width, (top + y) * width + left];
    for (let x = 0; x < glyph.width; x++) if (glyph.dots[from + x]) pens[to + x] = pen;
  }
}

export function letteringFor({ pens, isWide }: PixelPalette): Lettering {
  const known = new Map<string, Picture>();
  const black = pens[0][BLACK];

  /** A character that the lettering lacks is the ROM's. */
  function bold({ rom }: PixelSurface, character: string, scale: number): Picture {
    const key = character + scale;
    if (!known.has(key)) {
      const [rows, start] = [BOLD.get(character), rom.codeOf(character) * rom.height];
      const fromRom = (x: number, y: number): number => (rom.bytes[start + y] >> (7 - x)) & 1;
      const own = rows && glyphOf(['.'.repeat(rows[0].length), ...rows]);
      const glyph = own ?? painted(character === ' ' ? BLANK : 8, ROWS + 1, fromRom);
      known.set(key, scale > 1 ? doubled(glyph) : glyph);
    }
    return known.get(key)!;
  }

  function text(surface: PixelSurface, area: Rect, words: string, ink: Ink, lean: number, scale: number): void {
    // Blanks that line figures up with those of other lines keep them at the right.
    const [, label, figure] = /^(\S+) {2,}(\d+)$/.exec(words) ?? [];
    if (figure) {
      const inner = { ...area, x: area.x + 4, width: area.width - 8 };
      return [label, figure].forEach((part, side) => text(surface, inner, part, ink, side, scale));
    }
    const glyphs = Array.from(words, (character) => bold(surface, character, scale));
    const inked = glyphs.reduce((sum, { width }) => sum + width, 0);
    const gap = Math.min(isWide ? 2 : 1, Math.floor((area.width - inked) / Math.max(glyphs.length - 1, 1)));
    let x = area.x + Math.round(lean * (area.width - inked - gap * (glyphs.length - 1)));
    const y = area.y + ((area.height - (ROWS + 1) * scale) >> 1);
    const hasShadow = ink.pen !== 0 && !isWide && surface.depth > 16;
    for (const glyph of glyphs) {
      if (hasShadow) stamp(surface, glyph, x + 1, y + 1, black);
      stamp(surface, glyph, x, y, ink.pen);
      x += glyph.width + gap;
    }
  }

  return {
    text,
    figures(surface, area, figures, ink) {
      const scale = figures.length > 3 ? 1 : 2;
      const spare = (area.width * (scale - 1)) / 2;
      text(surface, { ...area, x: area.x - spare, width: area.width + 2 * spare }, figures, ink, 0.5, scale);
    },
    note: isWide ? undefined : smallPrint,
  };
}

const SMALL_GLYPHS = new Map(Array.from(SMALL, ([character, rows]) => [character, glyphOf(rows)]));

function smallWidth(line: string): number {
  let width = -1;
  for (const character of line) width += 1 + (SMALL_GLYPHS.get(character)?.width ?? SMALL_BLANK);
  return width;
}

function smallPrint(surface: PixelSurface, area: Rect, text: string, ink: Ink): boolean {
  if (!Array.from(text).every((character) => SMALL_GLYPHS.has(character) || ' \n'.includes(character))) return false;
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    lines.push('');
    for (const word of paragraph.split(/ +/)) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (smallWidth(longer) <= area.width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
  }
  const pitch = Math.min(Math.floor((area.height + 1) / lines.length), SMALL_PITCH + 2);
  if (pitch < SMALL_PITCH || lines.some((line) => smallWidth(line) > area.width)) return false;
  lines.forEach((line, at) => {
    let x = area.x + ((area.width - smallWidth(line)) >> 1);
    const y = area.y + ((area.height - pitch * (lines.length - 1) - 5) >> 1) + at * pitch;
    for (const character of line) {
      const glyph = SMALL_GLYPHS.get(character);
      if (glyph) stamp(surface, glyph, x, y, ink.pen);
      x += 1 + (glyph?.width ?? SMALL_BLANK);
    }
  });
  return true;
}
