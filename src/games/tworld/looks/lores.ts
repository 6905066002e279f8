/** The looks of the modes that are 320 pixels across and have sixteen colours or more. */
import { ARTIFACT_COLOURS, RGBI_COLOURS } from '../../../system/index.ts';
import { rampThrough } from '../art/drawing/colours.ts';
import { times } from '../art/drawing/shapes.ts';
import { AMIGA, COMPOSITE, RGBI, VGA, type PixelPalette } from '../art/pixels/palettes.ts';
import { dotOf } from '../art/pixels/picture.ts';
import { pixelTiles } from '../art/pixels/pixel-tiles.ts';
import type { Sprite, TileSet } from '../art/tile-set.ts';
import type { InkName, Look } from '../screens/look.ts';
import { copperFor, duskOver, STATUS_BAR } from './copper.ts';
import { decorFor } from './decor.ts';
import type { Scheme } from './easel.ts';
import { letteringFor } from './lettering.ts';
import { DUSK, LAKE } from './sky.ts';

/** The paint of each ink. Paper is always pen 0. */
const INKS = { well: 'n', edge: 'I', dim: 'C', text: 'l', bold: 'w', accent: 'Y', good: 'G', bad: 'R' };

/** `paints` has the inks that differ from `INKS`. */
function lookOf(palette: PixelPalette, scheme: Omit<Scheme, 'pens'>, paints: Partial<typeof INKS> = {}): Look {
  const pens = Object.entries({ ...INKS, ...paints }).map(([name, paint]) => [name, palette.pens[0][dotOf(paint)]]);
  return {
    palette: { ...palette, inks: { paper: 0, ...Object.fromEntries(pens) } as Record<InkName, number> },
    tiles: (_, width, height) => pixelTiles(palette, width, height),
    sizes: { tile: [24, 21], icon: [20, 20] },
    lettering: letteringFor(palette),
    decor: decorFor({ ...palette, ...scheme }),
  };
}

const [SKY_PENS, LAKE_PENS] = [28, 12];
const lake = times(LAKE_PENS, (pen) => VGA.colours.length + SKY_PENS + pen);
const [iron, slate] = [VGA.pens[0][dotOf('i')], VGA.pens[0][dotOf('M')]];
const steel = [iron - 1, iron, iron + 1, slate, slate + 1];

const vga = lookOf(
  { ...VGA, colours: [...VGA.colours, ...rampThrough(DUSK, SKY_PENS), ...rampThrough(LAKE, LAKE_PENS)] },
  {
    sky: times(SKY_PENS, (pen) => VGA.colours.length + pen),
    lake,
    well: lake.slice(2, 9).toReversed(),
    plate: steel,
    ripple: 'b',
  },
  { good: 'H', bad: 'q' },
);

/** The sky, the lake and the wells are all pen 0, which the copper colours. */
function amiga(height: number, tileHeight: number): Look {
  return {
    ...lookOf(AMIGA, { sky: [0], lake: [0], well: [0], plate: [6], ripple: 'b' }),
    sizes: { tile: [24, tileHeight], icon: [20, height > 200 ? 24 : 20] },
    copper: copperFor(height, {
      title: [...duskOver('title'), STATUS_BAR],
      ending: [...duskOver('ending'), STATUS_BAR],
      level: [[0, 0, 24, [0x661155, 0x331166, 0x112266, 0x003355, 0x002233]], STATUS_BAR],
      page: [[0, 0, 3, [0x882266, 0x331166]], [0, 3, 24, LAKE], STATUS_BAR],
    }),
    // Pens 0 to 3 keep their roles, and 17 to 19 are the pointer's.
    sheetColours(sheet, { paper, dim, accent, bold }) {
      const own = [paper, dim, accent, bold, ...sheet.colours(25)];
      const padded = times(29, (pen) => own[pen] ?? 0);
      return padded.toSpliced(17, 0, ...AMIGA.colours.slice(17, 20));
    },
  };
}

const rgbi: Look = {
  ...lookOf(RGBI, { sky: [0, 0, 1, 1, 10, 6, 8], lake: [0], well: [0], plate: [1], ripple: 'b' }, { text: 'w' }),
  sheetColours: () => RGBI_COLOURS,
};

/** Tiles of half the width, with each pixel made two. */
function doubled(half: TileSet): TileSet {
  const known = new Map<Sprite, Sprite>();
  const twice = (dots: Uint8Array): Uint8Array => new Uint8Array(2 * dots.length).map((_, at) => dots[at >> 1]);
  const widen = (sprite: Sprite): Sprite => {
    const { width, left, pens, mask } = sprite;
    if (!known.has(sprite))
      known.set(sprite, { ...sprite, width: 2 * width, left: 2 * left, pens: twice(pens), mask: mask && twice(mask) });
    return known.get(sprite)!;
  };
  return {
    width: 2 * half.width,
    height: half.height,
    tile: (...asked) => widen(half.tile(...asked)),
    actor: (...asked) => widen(half.actor(...asked)),
  };
}

/** Its words are all pale, since colour cannot change as fast as a stroke does. */
const composite: Look = {
  ...lookOf(
    COMPOSITE,
    { sky: [0, 0, 2, 6, 14, 13], lake: [0], well: [0], plate: [2] },
    { edge: 'B', dim: 'l', text: 'w', good: 'H', bad: 'K' },
  ),
  sheetColours: () => ARTIFACT_COLOURS,
  sheetTiles: (sheet, pens, width, height) => doubled(sheet.reduced(pens, width / 2, height)),
};

export const LOOKS = {
  'vga-lores': vga,
  'amiga-lores': amiga(200, 21),
  'amiga-lores-pal': amiga(256, 27),
  tandy: rgbi,
  'ega-lores': rgbi,
  'cga-composite': composite,
};
