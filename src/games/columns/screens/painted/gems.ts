import type { Bitmap } from '../../../../system/index.ts';
import { COLOUR_COUNT } from '../../rules/board.ts';
import { paintBox } from '../box-art.ts';
import { ROWS_SHOWN } from '../layout.ts';
import type { BoxLook } from '../scenery.ts';
import { Canvas, CLEAR, readPoints, spriteCanvas } from './canvas.ts';
import type { Easel } from './easel.ts';
import { GEMS, NARROW_GEMS, TALL_GEMS } from './gem-sprites.ts';
import { GEM, GLEAM, GLINT, INK_BLACK, MARBLE, shadeOf, tone, TOP_SHADE } from './tones.ts';

/** In the pixels of a 320 x 200 screen. */
export const GEM_WIDTH = 14;

/** Super VGA's gems are cut from these outlines, which run clockwise in a box of 28 by 24. */
const OUTLINES = [
  '14,4 18,0.5 23,0.5 27.5,5 27.5,10 23,16 14,23.5 5,16 0.5,10 0.5,5 5,0.5 10,0.5',
  '11,0.5 17,0.5 23,3.5 26.5,9 26.5,15 23,20.5 17,23.5 11,23.5 5,20.5 1.5,15 1.5,9 5,3.5',
  '11,0.5 17,0.5 20,3.5 18.5,8 24,6.5 27.5,9.5 27.5,14.5 24,17.5 18.5,16 20,20.5 17,23.5 11,23.5 8,20.5 9.5,16 ' +
    '4,17.5 0.5,14.5 0.5,9.5 4,6.5 9.5,8 8,3.5',
  '14,0 21,6 28,12 21,18 14,24 7,18 0,12 7,6',
  '4,1 24,1 27,4 27,20 24,23 4,23 1,20 1,4',
  '13,0.5 15,0.5 27.5,20.5 26,23 2,23 0.5,20.5',
];

export function gemHeight({ surface }: Easel): number {
  return Math.floor(surface.height / ROWS_SHOWN);
}

export function gemPicture(easel: Easel, look: BoxLook): Bitmap {
  const { surface, across, isComposite } = easel;
  const [name, width, height] = [`box ${look}`, GEM_WIDTH * across, gemHeight(easel)];
  if (surface.monochrome)
    return surface.picture(name, width + 2, height, (picture) => paintBox(picture, look, surface));
  return easel.picture(name, width, height, (canvas) => {
    const sprites = isComposite ? NARROW_GEMS : height > 10 ? TALL_GEMS : GEMS;
    if (typeof look !== 'number') {
      return canvas.copy(spriteCanvas(sprites[COLOUR_COUNT + Number(look === 'stone')], [MARBLE], across), 0, 0);
    }
    canvas.copy(across > 1 ? cutGem(look) : spriteCanvas(sprites[look], [GEM + look]), 0, 0);
    if (surface.depth === 4 && look >= COLOUR_COUNT / 2) hollow(canvas, look);
    else addCycles(canvas, look, surface.effects.hasCopper);
  });
}

/** CGA has three colours for six gems, so the second of each colour is an outline. */
function hollow({ tones, width }: Canvas, colour: number): void {
  const solid = tones.slice();
  solid.forEach((given, at) => {
    const isInside =
      at % width > 1 &&
      at % width < width - 2 &&
      [-2, 2, -width, width].every((step) => (solid[at + step] ?? CLEAR) !== CLEAR);
    if (given !== CLEAR) tones[at] = isInside ? INK_BLACK : tone(GEM + colour, 1);
  });
}

/** Gives a gem the pens that cycle, in slanting bands: VGA has enough for its face, and the Amiga for its highlights. */
function addCycles({ tones, width, height }: Canvas, colour: number, isAmiga: boolean): void {
  tones.forEach((given, at) => {
    const slant = ((at % width) + Math.floor(at / width)) / (width + height);
    const band = Math.min(Math.max(Math.floor(10 * slant - 2), 0), 4);
    if (given === tone(GEM + colour, 2)) tones[at] = tone(GLEAM + colour, band / 2);
    else if (isAmiga && given === tone(GEM + colour, TOP_SHADE)) tones[at] = tone(GLINT, Math.floor(12 * slant) % 3);
  });
}

/** A flat table in a ring of facets, each lit as it faces the top left. */
function cutGem(colour: number): Canvas {
  const canvas = new Canvas(28, 24);
  const outline = readPoints(OUTLINES[colour]);
  const middle = [14, colour === 5 ? 15.5 : colour === 0 ? 10.5 : 12];
  const table = outline.map((value, at) => middle[at % 2] + 0.56 * (value - middle[at % 2]));
  canvas.polygon(outline, tone(GEM + colour, 2));
  for (let at = 0; at < outline.length; at += 2) {
    const next = (at + 2) % outline.length;
    const corner = (points: readonly number[], index: number): number[] => points.slice(index, index + 2);
    const [across, down] = [outline[next] - outline[at], outline[next + 1] - outline[at + 1]];
    const light = (0.8 * across - 0.6 * down) / Math.hypot(across, down);
    const shade = (extra: number): number => tone(GEM + colour, Math.round(2 * (2 + 1.3 * light + extra)) / 2);
    canvas.polygon([...corner(outline, at), ...corner(outline, next), ...corner(table, at)], shade(0.25));
    canvas.polygon([...corner(outline, next), ...corner(table, next), ...corner(table, at)], shade(-0.35));
  }
  const { tones, width } = canvas;
  // Light that has crossed the stone gathers at the table's far edge.
  canvas.polygon(table, tone(GEM + colour, 3));
  canvas.polygon(
    table.map((value, at) => middle[at % 2] - 0.6 + 0.9 * (value - middle[at % 2])),
    tone(GEM + colour, 2),
  );
  for (let at = 0; at < tones.length - width; at++) {
    const isFarEdge = tones[at] !== CLEAR && (tones[at + 1] === CLEAR || tones[at + width] === CLEAR);
    if (isFarEdge) tones[at] = tone(GEM + colour, shadeOf(tones[at]) - 1);
  }
  const [x, y] = colour === 5 ? [12, 11] : colour === 2 || colour === 3 ? [11, 8] : [8, 6];
  canvas.rect(x - 2, y, 5, 1, tone(GEM + colour, TOP_SHADE));
  canvas.rect(x, y - 2, 1, 5, tone(GEM + colour, TOP_SHADE));
  return canvas;
}
