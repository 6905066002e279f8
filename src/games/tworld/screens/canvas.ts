import { cellCount, eachDot, inset, romFont, wholeScreen } from '../../../system/index.ts';
import type { DisplayMode, Ink, PixelSurface, Rect, Surface } from '../../../system/index.ts';
import type { TileSet } from '../art/tile-set.ts';
import type { Command } from '../keys.ts';
import type { Place } from '../play/motion.ts';
import type { Theme } from '../resources/resources.ts';
import { Tile } from '../rules/tiles.ts';
import type { Look, ScreenKind } from './look.ts';
import { skinOf, type Inks, type Skin } from './skin.ts';
import { drawSprite, drawTextTile, iconOf, TEXT_TILE } from './sprites.ts';

/** Which part of a text is at its column: the start, the middle or the end. */
export const enum Anchor {
  Left = 0,
  Centre = 0.5,
  Right = 1,
}

/** What the pointer can click. The map gives the place at its top left, and how many cells it shows each way. */
export type Target =
  | { readonly kind: 'screen' | 'seek-bar' }
  | { readonly kind: 'hint'; readonly command: Command }
  | { readonly kind: 'row' | 'choice'; readonly row: number }
  | { readonly kind: 'map'; readonly corner: Place; readonly side: number };

/** How wide a mode's screen is, and an icon on it, in columns. An icon takes a little over two rows. */
export function gridOf(mode: DisplayMode): Pick<Canvas, 'columns' | 'isNarrow' | 'iconColumns'> {
  const columns = mode.kind === 'text' ? mode.columns : mode.width >> (mode.artifacts ? 4 : 3);
  return { columns, isNarrow: columns < 80, iconColumns: mode.kind === 'text' ? TEXT_TILE.width : columns / 16 };
}

const TALL_LINES = Array.from({ length: 14 }, (_, line) => line >> 1);

/** One frame's drawing, in character cells, whether the mode has text or pixels. */
export class Canvas {
  readonly skin: Skin;
  readonly inks: Inks;
  readonly look: Look;
  readonly columns: number;
  readonly isNarrow: boolean;
  readonly iconColumns: number;
  readonly #theme: Theme;

  constructor(
    readonly surface: Surface,
    theme: Theme,
  ) {
    this.#theme = theme;
    this.skin = skinOf(surface, theme);
    ({ inks: this.inks, look: this.look } = this.skin);
    ({ columns: this.columns, isNarrow: this.isNarrow, iconColumns: this.iconColumns } = gridOf(surface.mode));
  }

  /** Whether words are in the player's own font. */
  get hasOwnFont(): boolean {
    const [{ surface }, { font }] = [this, this.#theme];
    return (
      surface.kind === 'pixels' && font !== undefined && font.canShow(surface, '', this.look.lettering !== undefined)
    );
  }

  /** Starts a screen. One whose name is not that of the last fades in. */
  clear(screen: ScreenKind, name: string = screen): void {
    const { surface, look } = this;
    surface.effects.screen = name;
    look.copper?.(surface.effects, screen);
    if (surface.kind === 'pixels' && look.decor) look.decor.backdrop(surface, screen);
    else surface.clear(wholeScreen(surface), this.inks.paper);
  }

  /** Tiles of a size, with their colours set cycling. */
  tiles(surface: PixelSurface, width: number, height: number): TileSet {
    if (surface.effects.cycles.length === 0) for (const cycle of this.skin.cycles) surface.effects.cycle(...cycle);
    return this.skin.tiles(surface, width, height);
  }

  /** Text of scale 2 takes two rows and twice the columns, except in a text mode. */
  text(column: number, row: number, text: string, ink: Ink, anchor = Anchor.Left, scale = 1): void {
    const { surface } = this;
    const width = cellCount(text) * (surface.kind === 'text' ? 1 : scale);
    const x = column - anchor * width;
    if (surface.kind === 'text') return surface.print(Math.floor(x), row, text, ink);
    const [{ font }, { lettering }] = [this.#theme, this.look];
    const start = Math.floor(2 * x) / 2;
    if (font?.canShow(surface, text, lettering !== undefined)) {
      surface.transcript.add(x, row, text);
      const faint = ink === this.inks.paper ? ink : this.inks.edge;
      const area = surface.cells({ x, y: row, width, height: scale });
      font.draw(surface, area, text, { ink, faint, lean: anchor, scale });
    } else if (lettering) {
      const area = surface.cells({ x: start, y: row, width, height: scale });
      surface.transcript.add(start, row, text, area);
      lettering.text(surface, area, text, ink, anchor, scale);
    } else surface.print(start, row, text, ink, scale);
  }

  /** Centred figures that are two rows high. On a narrow screen they are no wider than other text. */
  figures(middle: number, row: number, text: string, ink: Ink, room: number): void {
    const { surface, isNarrow } = this;
    if (surface.kind === 'text' || !isNarrow || this.hasOwnFont)
      return this.text(middle, row, text, ink, Anchor.Centre, 2 * text.length <= room - Number(isNarrow) ? 2 : 1);
    const area = surface.cells({ x: middle - text.length / 2, y: row, width: text.length, height: 2 });
    surface.transcript.add(middle, row, text, area);
    if (this.look.lettering) return this.look.lettering.figures(surface, area, text, ink);
    const top = area.y + ((area.height - 14) >> 1);
    eachDot(romFont(surface.rom, TALL_LINES), text, (x, y) => surface.plot(area.x + x, top + y, ink));
  }

  /** A dark area, with a line round it where there are pixels to draw one. */
  well(area: Rect, edge = this.inks.edge): void {
    const { surface } = this;
    if (surface.kind === 'pixels' && this.look.decor) return this.look.decor.well(surface, surface.cells(area));
    if (surface.kind === 'text' && this.look.signs) return this.look.signs.well(surface, area);
    surface.clear(area, this.inks.well);
    if (surface.kind === 'pixels') surface.outline(surface.cells(area), edge, Math.ceil(1 / surface.aspect - 0.5), 1);
  }

  /** A framed well that lies over other things. What it holds must keep a row and a column from its edge. */
  card(area: Rect, edge: Ink): void {
    const { surface } = this;
    surface.clear(area, this.inks.paper);
    if (surface.kind === 'text') return surface.frame(area, edge);
    if (this.look.decor) return this.look.decor.card(surface, surface.cells(area), edge);
    const [gap, line] = this.isNarrow ? [1, 1] : [3, 2];
    surface.outline(inset(surface.cells(area), gap, surface.lines(gap)), edge, line, surface.lines(line));
  }

  /** A bar one row high, filled from the left by a share of 0 to 1. */
  bar(column: number, row: number, width: number, share: number, ink: Ink): void {
    const { surface, inks } = this;
    if (surface.kind === 'text') {
      const filled = Math.ceil(share * width);
      surface.put(column, row, '·'.repeat(width), ink);
      return surface.put(column, row, '■'.repeat(filled), ink);
    }
    const cells = surface.cells({ x: column, y: row, width, height: 1 });
    const track = inset(cells, 0, Math.floor(cells.height / 4) - Number(cells.height < 12));
    surface.fill(track, inks.paper);
    surface.outline(track, inks.edge);
    const inner = inset(track, 2, track.height > 6 ? 2 : 1);
    surface.fill(
      { ...inner, width: Math.ceil(share * inner.width) },
      ink !== inks.paper ? ink : inks.good.pen === inks.accent.pen ? inks.dim : inks.good,
    );
  }

  /**
   * Draws tiles side by side on floor, each `iconColumns` wide, as the nth line of them from a row. Undefined leaves
   * a place empty. Returns where the line is, in pixels or in text cells.
   */
  icons(column: number, row: number, codes: readonly (Tile | undefined)[], line = 0): Rect {
    const { surface } = this;
    if (surface.kind === 'text') {
      const { width, height } = TEXT_TILE;
      const y = row + line * height;
      codes.forEach((code, at) => {
        if (code === undefined) return;
        drawTextTile(surface, this.look.signs, [code, Tile.Floor], column + at * width, y, wholeScreen(surface));
      });
      return { x: column, y, width: codes.length * width, height };
    }
    const tiles = this.#iconTiles(surface);
    const { width, height } = tiles;
    const corner = surface.cells({ x: column, y: row, width: 0, height: 0 });
    const [left, y] = [Math.round(corner.x), corner.y + line * height];
    codes.forEach((code, at) => {
      if (code !== undefined) drawSprite(surface, iconOf(tiles, code), left + at * width, y, surface.whole);
    });
    return { x: left, y, width: codes.length * width, height };
  }

  /** Stands figures, with nothing behind them, in the middle of the screen on the top of a row. */
  parade(row: number, codes: readonly (Tile | undefined)[]): void {
    const { surface } = this;
    if (surface.kind === 'text') return;
    const tiles = this.#iconTiles(surface);
    const [pitch, ground] = [tiles.width + 4, surface.cells({ x: 0, y: row, width: 0, height: 0 }).y];
    codes.forEach((code, at) => {
      const x = surface.width / 2 + (at - codes.length / 2) * pitch;
      if (!code) return;
      const sprite = tiles.tile(code);
      const feet = Math.floor(sprite.mask!.lastIndexOf(1) / sprite.width);
      drawSprite(surface, sprite, x, ground - feet, surface.whole);
    });
  }

  #iconTiles(surface: PixelSurface): TileSet {
    const width = Math.floor(8 * this.iconColumns);
    return this.tiles(surface, ...(this.look.sizes?.icon ?? [width, surface.lines(width)]));
  }

  /** Makes cells answer a click. */
  hotspot(target: Target, cells = wholeScreen(this.surface)): void {
    this.surface.hotspots.add(cells, wholeScreen(this.surface), target, target.kind === 'seek-bar');
  }
}
