/** Paints the title and the game in stone, gold and night sky. Its windows and menus are the plain ones. */
import { condensed, inset, romFont } from '../../../../system/index.ts';
import type { Bitmap, Font, Ink, PixelSurface, Rect, Rgb } from '../../../../system/index.ts';
import type { Polyomino } from '../../rules/shapes.ts';
import type { Setup } from '../../setup.ts';
import { INK } from '../inks.ts';
import { squaresIn } from '../miniatures.ts';
import type { Layout } from '../painter.ts';
import { PixelPainter } from '../pixel-painter.ts';
import { repaint, type WellView } from '../well.ts';
import { Canvas } from './canvas.ts';
import { paintPanel, paintPlaque, paintSmallWell } from './fittings.ts';
import type { Material } from './kits.ts';
import { lettered } from './lettering.ts';
import { paletteOf, type Palette } from './palette.ts';
import { paintSquare, stoneWell } from './stone-well.ts';
import { drawTitlePicture } from './title.ts';

export { paletteOf };

/** In pixels of a screen 320 across. */
const PANEL_WIDTH = 92;
/** The lines that the panel needs under its picture, in units of its font's height. */
const PANEL_ROWS = 16.5;
/** How long the glints take to go once round their pens. */
const [TWINKLE_MS, RIPPLE_MS] = [1500, 360];
/** The copper's colours for the screen's bar, from the top down. */
const COPPER_BAR = [0xaaddff, 0xffffff, 0xaaddff, 0x88bbff, 0x66aaff, 0x4477dd];
/** The tones of the top and bottom quarters of a letter that shines. Its middle keeps its ink's own pen. */
const LETTER_TONES = [232, undefined, undefined, 176];
const LETTER_MATERIALS = new Map<Ink, Material>([
  [INK.square, 'gold'],
  [INK.words, 'stone'],
]);

export class MasonryPainter extends PixelPainter {
  readonly #palette: Palette;
  readonly #roles: readonly Rgb[];
  /** The shine is for light letters, and the player's own colours may be dark. */
  readonly #mayShine: boolean;

  constructor(surface: PixelSurface, setup: Setup) {
    const isLowResolution = surface.columns < 80;
    if (isLowResolution) surface.rom = lettered(surface);
    super(surface, setup, isLowResolution ? condensed(romFont(surface.rom)) : undefined);
    this.#palette = paletteOf(surface.mode);
    this.#roles = setup.colours;
    this.#mayShine = setup.chosenPens.length === 0;
  }

  override get blinks(): boolean {
    return super.blinks && !this.surface.effects.canCycle;
  }

  /** The pictures cover all but a line that a font of odd height leaves under the bar. */
  override backdrop(): void {
    this.fill({ ...this.bar, height: this.screen.y }, INK.background);
    this.copper.shade(INK.wire.pen, this.bar, COPPER_BAR);
  }

  /** With 256 colours, a bar is a polished rod. */
  override barFace(bar: Rect): void {
    if (this.surface.depth < 256) return super.barFace(bar);
    for (let line = 0; line < bar.height; line++) {
      const tone = Math.round(238 - 80 * Math.abs(line / bar.height - 0.2));
      this.fill(
        { ...bar, y: bar.y + line, height: 1 },
        { ...INK.wire, pen: this.#palette.solids.stone[2 * tone], weave: undefined },
      );
    }
  }

  override layOut(): Layout {
    const { screen } = this;
    const { well, floor } = this.wellIn({ ...screen, width: screen.width - this.#zoom * PANEL_WIDTH });
    return { well, floor, panel: { ...screen, x: well.width, width: screen.width - well.width } };
  }

  override well(area: Rect, floor: Rect, view: WellView): void {
    const picture = this.surface.picture(`stone well ${area.width} ${area.height}`, area.width, area.height, () => {});
    repaint(picture, view, () => {
      const canvas = this.#canvasOn(picture);
      return stoneWell(canvas, canvas.dotsOf(floor));
    });
    this.surface.copy(picture, area.x, area.y);
    this.#cycleGlints(view.squares.includes('flash') ? RIPPLE_MS : TWINKLE_MS);
  }

  override title(_view: WellView, isBare: boolean): Rect {
    const { screen, surface, measures } = this;
    const margin = this.down(8);
    const height = 3 * (Math.max(measures.font.height, measures.systemFont.height) + this.down(5)) + 2 * margin;
    const plaque = { ...inset(screen, this.across(64), 0), y: measures.height - height - margin, height };
    this.#copperSky(drawTitlePicture(surface, screen, isBare ? undefined : plaque.y));
    if (!isBare) this.#painting('words', plaque, (canvas) => paintPlaque(canvas, 0, true));
    this.#cycleGlints(TWINKLE_MS);
    return inset(plaque, 0, margin);
  }

  override heading(panel: Rect): Rect {
    const { font, systemFont } = this.measures;
    const zoom = this.#zoom;
    const needed = Math.round(PANEL_ROWS * systemFont.height) + 5 * Math.max(font.height - systemFont.height, 0);
    const height = Math.min(panel.height - needed, Math.round(0.4 * panel.height));
    const inside = inset(panel, 2 * zoom, 2 * zoom);
    this.#painting(`panel ${height}`, panel, (canvas) => paintPanel(canvas, height + 2 * zoom));
    this.#copperSky({ ...inside, height: height - 2 * zoom });
    const top = panel.y + height + this.down(6);
    return { ...inside, y: top, height: inside.y + inside.height - top };
  }

  override tray(area: Rect): void {
    this.#painting('tray', area, (canvas) => paintPlaque(canvas, 0, false));
  }

  override box(area: Rect, title: string, ink: Ink, font: Font): Rect {
    const zoom = this.#zoom;
    const plate = { ...area, height: font.height + 2 * zoom + 1 };
    const isGold = ink === INK.square;
    this.#painting(`box ${plate.height} ${isGold}`, area, (canvas) => paintPlaque(canvas, plate.height, isGold));
    this.write(plate, title, isGold ? INK.square : INK.words, 'centre', font);
    return inset(
      { ...area, y: area.y + plate.height - 2 * zoom, height: area.height - plate.height + 2 * zoom },
      2 * zoom,
    );
  }

  override piece(area: Rect, shape: Polyomino): void {
    this.#overlay(shape.join(), area, (canvas) => {
      for (const square of squaresIn(canvas, shape, canvas.aspect)) paintSquare(canvas, square);
    });
  }

  override locks(area: Rect, locks: readonly number[]): void {
    this.#overlay(`locks ${locks.join()}`, area, (canvas) => paintSmallWell(canvas, locks));
  }

  /** A wall may be no taller than a figure, so the figure has a plate of its own. */
  override count(wall: Rect, text: string): void {
    const { x, y, width, height } = wall;
    const side = this.measures.systemFont.height + 2;
    const plate = { x: x + ((width - side) >> 1), y: y + ((height - side) >> 1), width: side, height: side };
    this.fill(plate, INK.background);
    this.write(wall, text, INK.square, 'centre', this.measures.systemFont);
  }

  /** The system font's letters are closed up at 320 pixels across, and shine where there are colours to spare. */
  protected override letters(left: number, top: number, text: string, ink: Ink, font: Font): void {
    if (font !== this.measures.systemFont) return super.letters(left, top, text, ink, font);
    const { rom, pens, width } = this.surface;
    const { solids, kit } = this.#palette;
    const material = kit.isRich && this.#mayShine && LETTER_MATERIALS.get(ink);
    const { spacing } = font.glyph(' ');
    const glyphs = Array.from(text, (character) => rom.codeOf(character) * rom.height);
    for (let line = 0; line < rom.height; line++) {
      const tone = LETTER_TONES[Math.floor((line * LETTER_TONES.length) / rom.height)];
      const pen = material && tone ? solids[material][2 * tone] : ink.pen;
      glyphs.forEach((glyph, at) => {
        let pixel = (top + line) * width + left + at * spacing;
        for (let dots = rom.bytes[glyph + line]; dots & 0xff; dots <<= 1, pixel++) if (dots & 0x80) pens[pixel] = pen;
      });
    }
  }

  /** The pixels for each of a screen 320 across. */
  get #zoom(): number {
    return this.measures.width / 320;
  }

  #canvasOn(picture: Bitmap): Canvas {
    return new Canvas(picture, this.surface, this.#palette);
  }

  #painting(name: string, area: Rect, paint: (canvas: Canvas) => void): void {
    this.picture(name, area, (picture) => paint(this.#canvasOn(picture)));
  }

  /** A painting on what is there, which must be the same whenever the area is. */
  #overlay(name: string, area: Rect, paint: (canvas: Canvas) => void): void {
    this.picture(`${name} at ${area.y}`, area, (picture) => {
      picture.copy(this.surface, -area.x, -area.y);
      paint(this.#canvasOn(picture));
    });
  }

  #cycleGlints(roundMs: number): void {
    const { glint, kit } = this.#palette;
    this.surface.effects.cycle(glint, kit.glints.length, roundMs / kit.glints.length);
  }

  #copperSky({ y, height }: Rect): void {
    const { skyPen } = this.#palette;
    if (skyPen) this.surface.effects.gradient(skyPen, y, this.#palette.sky(this.#roles, height));
  }
}
