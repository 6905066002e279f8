/** A theme as one mode shows it: its palette, its inks and its tiles. */
import { DARK, listedPalette, LIT, nearestColour, penCount, RGBI, TEXT } from '../../../system/index.ts';
import type { GraphicsMode, Ink, PixelSurface, Rgb, Surface } from '../../../system/index.ts';
import { artColours, drawnTiles } from '../art/index.ts';
import type { TileSet } from '../art/tile-set.ts';
import type { Theme } from '../resources/resources.ts';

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

export type Inks = Readonly<Record<keyof typeof ROLES, Ink>>;

function remembered<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

const palettes = new WeakMap<Theme, Map<GraphicsMode, readonly Rgb[]>>();

/** With 256 pens the words have colours of their own. With fewer they take the nearest of the tiles'. */
export function coloursOf(theme: Theme, mode: GraphicsMode): readonly Rgb[] {
  return remembered(
    remembered(palettes, theme, () => new Map()),
    mode,
    () => {
      const pens = penCount(mode) < 256 ? Math.min(penCount(mode), 16) : 256;
      const wanted = Object.values(ROLES).map((role) => theme.colours?.[role[3]] ?? role[0]);
      if (pens < 16 || !theme.tiles) return [...artColours(mode), ...(pens > 16 ? wanted : [])];
      const reserved = [...new Set(pens > 16 ? [0, ...wanted] : [0, theme.colours?.[BACKGROUND] ?? 0, 0xffffff])];
      return [...reserved, ...theme.tiles.colours(pens - reserved.length)];
    },
  );
}

export class Skin {
  readonly inks: Inks;
  readonly #theme: Theme;
  readonly #tiles = new Map<number, TileSet>();

  constructor(surface: Surface, theme: Theme) {
    this.#theme = theme;
    const shown = surface.kind === 'pixels' && surface.depth >= 16 ? [...pensOf(surface, theme).values()] : [0];
    const background = theme.colours?.[BACKGROUND] ?? ROLES.paper[0];
    const inks = Object.entries(ROLES).map(([name, [own, text, four, replacement]]): [string, Ink] => {
      const given = theme.colours?.[replacement];
      const isPaper = replacement === BACKGROUND;
      // Colours that differ may have the same nearest pen, and words must still show.
      const nearest = (palette: { fromRgb(colour: Rgb): number }): number => {
        const pen = palette.fromRgb(given ?? own);
        const isLost = !isPaper && pen === palette.fromRgb(background);
        return isLost ? palette.fromRgb(background & 0x8000 ? 0x000000 : 0xffffff) : pen;
      };
      const pen = nearest(listedPalette(shown));
      return [
        name,
        { pen, four: { pen: four }, text: given === undefined ? text : nearest(RGBI), mono: isPaper ? DARK : LIT },
      ];
    });
    this.inks = Object.fromEntries(inks) as Inks;
  }

  tiles(surface: PixelSurface, width: number, height: number): TileSet {
    return remembered(this.#tiles, 1000 * width + height, () => {
      const custom = this.#theme.tiles;
      return custom ? custom.reduced(pensOf(surface, this.#theme), width, height) : drawnTiles(surface, width, height);
    });
  }
}

const skins = new WeakMap<Surface, WeakMap<Theme, Skin>>();

export function skinOf(surface: Surface, theme: Theme): Skin {
  const byTheme = remembered(skins, surface, () => new WeakMap());
  return remembered(byTheme, theme, () => new Skin(surface, theme));
}

/** The pixel values that a surface shows, each with the colour that the hardware makes of it. */
function pensOf(surface: PixelSurface, theme: Theme): Map<number, Rgb> {
  const { palette, programmable, registers } = surface.mode;
  const lit = surface.brushFor({ pen: 0, text: 0, mono: LIT }).dot;
  if (surface.depth === 2) return new Map([0x000000, 0xffffff].map((colour) => [colour && lit, colour]));
  if (!programmable) return new Map(registers.map((register, pen) => [pen, palette.toRgb(register)]));
  return new Map(coloursOf(theme, surface.mode).map((colour, pen) => [pen, nearestColour(surface.mode, colour)]));
}
