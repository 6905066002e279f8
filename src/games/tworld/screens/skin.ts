/** A theme as one mode shows it: its palette, its inks and its tiles. */
import { DARK, listedPalette, LIT, nearestColour, penCount, RGBI, TEXT } from '../../../system/index.ts';
import type { GraphicsMode, Ink, PixelSurface, Rgb, Surface } from '../../../system/index.ts';
import { artPalette, drawnTiles } from '../art/index.ts';
import type { ArtPalette, TileSet } from '../art/tile-set.ts';
import { COMMON_LOOK, lookOf } from '../looks/index.ts';
import type { Theme } from '../resources/resources.ts';
import type { InkName, Look } from './look.ts';

const [BACKGROUND, PLAIN, BOLD, DIM] = [0, 1, 2, 3];

/** Each ink's colour, its colour in text, its pen of four, and which of `rc`'s colours replaces it. */
const ROLES = {
  paper: [0x0a0c16, TEXT.black, 0, BACKGROUND],
  well: [0x1e2648, TEXT.blue, 0, BACKGROUND],
  edge: [0x4a568c, TEXT.lightBlue, 1, DIM],
  dim: [0x98a2c4, TEXT.cyan, 1, DIM],
  text: [0xd4d8e4, TEXT.grey, 3, PLAIN],
  bold: [0xffffff, TEXT.white, 3, BOLD],
  accent: [0xffc838, TEXT.yellow, 2, BOLD],
  good: [0x58dc68, TEXT.lightGreen, 1, BOLD],
  bad: [0xff5c50, TEXT.lightRed, 2, BOLD],
} as const;

export type Inks = Readonly<Record<InkName, Ink>>;

function remembered<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function byRole<Value>(make: (name: InkName) => Value): Record<InkName, Value> {
  const names = Object.keys(ROLES) as InkName[];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<InkName, Value>;
}

const palettes = new WeakMap<Theme, Map<Look | GraphicsMode, ArtPalette>>();

/** With 256 pens the words have colours of their own. With fewer they take the nearest of the tiles'. */
function paletteOf({ tiles, colours: given }: Theme, mode: GraphicsMode, look: Look): ArtPalette {
  const pens = penCount(mode);
  const byName = byRole((name) => given?.[ROLES[name][3]] ?? ROLES[name][0]);
  const wanted = pens === 256 ? Object.values(byName) : [];
  if (pens < 16 || !tiles) {
    const { colours, cycles } = look.palette ?? artPalette(mode);
    // The Amiga's pixel art leaves pen 0 to the background.
    const isPaperFree = given && pens === 32 && look.palette;
    return { colours: isPaperFree ? colours.with(0, byName.paper) : [...colours, ...wanted], cycles };
  }
  const reserved = [...new Set(pens === 256 ? [0, ...wanted] : [0, given?.[BACKGROUND] ?? 0, 0xffffff])];
  const colours = look.sheetColours?.(tiles, byName) ?? [...reserved, ...tiles.colours(pens - reserved.length)];
  return { colours, cycles: [] };
}

export function coloursOf(theme: Theme, mode: GraphicsMode): readonly Rgb[] {
  return knownPalette(theme, mode).colours;
}

function knownPalette(theme: Theme, mode: GraphicsMode): ArtPalette {
  const [known, look] = [remembered(palettes, theme, () => new Map()), lookOf(mode)];
  return remembered(known, look === COMMON_LOOK ? mode : look, () => paletteOf(theme, mode, look));
}

export class Skin {
  readonly inks: Inks;
  /** The mode's look, without the parts that the theme replaces. */
  readonly look: Look;
  readonly cycles: ArtPalette['cycles'];
  readonly #theme: Theme;
  readonly #tiles = new Map<number, TileSet>();

  constructor(surface: Surface, theme: Theme, look: Look) {
    const isOwn = !theme.tiles && !theme.colours;
    this.#theme = theme;
    this.look = isOwn ? look : { ...look, decor: undefined, copper: undefined };
    this.cycles = surface.kind === 'pixels' ? knownPalette(theme, surface.mode).cycles : [];
    const shown = surface.kind === 'pixels' && surface.depth >= 16 ? [...pensOf(surface, theme)] : [[0, 0]];
    const steady = shown.filter(([pen]) => !this.cycles.some(([first, count]) => pen >= first && pen < first + count));
    const colours = listedPalette(steady.map(([, colour]) => colour));
    const background = theme.colours?.[BACKGROUND] ?? ROLES.paper[0];
    this.inks = byRole((name): Ink => {
      const [own, text, four, replacement] = ROLES[name];
      const given = theme.colours?.[replacement];
      const isPaper = replacement === BACKGROUND;
      // Colours that differ may have the same nearest pen, and words must still show.
      const nearest = (palette: { fromRgb(colour: Rgb): number }): number => {
        const pen = palette.fromRgb(given ?? own);
        const isLost = !isPaper && pen === palette.fromRgb(background);
        return isLost ? palette.fromRgb(background & 0x8000 ? 0x000000 : 0xffffff) : pen;
      };
      const pen = (isOwn ? look.palette?.inks?.[name] : undefined) ?? steady[nearest(colours)][0];
      return { pen, four: { pen: four }, text: given === undefined ? text : nearest(RGBI), mono: isPaper ? DARK : LIT };
    });
  }

  tiles(surface: PixelSurface, width: number, height: number): TileSet {
    return remembered(this.#tiles, 1000 * width + height, () => {
      const [{ look }, custom] = [this, this.#theme.tiles];
      if (!custom) return look.tiles?.(surface, width, height) ?? drawnTiles(surface, width, height);
      const pens = pensOf(surface, this.#theme);
      return look.sheetTiles?.(custom, pens, width, height) ?? custom.reduced(pens, width, height);
    });
  }
}

const skins = new WeakMap<Surface, WeakMap<Theme, Map<Look, Skin>>>();

export function skinOf(surface: Surface, theme: Theme): Skin {
  const byTheme = remembered(skins, surface, () => new WeakMap());
  const byLook = remembered(byTheme, theme, () => new Map());
  const look = surface.kind === 'pixels' && surface.monochrome ? COMMON_LOOK : lookOf(surface.mode);
  return remembered(byLook, look, () => new Skin(surface, theme, look));
}

/** The pixel values that a surface shows, each with the colour that the hardware makes of it. */
function pensOf(surface: PixelSurface, theme: Theme): Map<number, Rgb> {
  const { palette, programmable, registers } = surface.mode;
  const lit = surface.brushFor({ pen: 0, text: 0, mono: LIT }).dot;
  if (surface.depth === 2) return new Map([0x000000, 0xffffff].map((colour) => [colour && lit, colour]));
  if (!programmable) return new Map(registers.map((register, pen) => [pen, palette.toRgb(register)]));
  return new Map(coloursOf(theme, surface.mode).map((colour, pen) => [pen, nearestColour(surface.mode, colour)]));
}
