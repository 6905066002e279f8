import { inset, type Bitmap, type Ink, type PixelSurface, type Rect } from '../../../system/index.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, COLOUR_COUNT, type Colour } from '../rules/board.ts';
import { paintBlock, paintBox } from './box-art.ts';
import { BOX_INKS, INK } from './inks.ts';
import { isNarrow, layoutFor, ROWS_SHOWN } from './layout.ts';
import { BLOCK_FONT, LOGO, TITLE } from './lettering.ts';
import type { BoxLook, Scenery } from './scenery.ts';
import { paintCourse, paintNight, paintPillar, paintSteps } from './temple-art.ts';

/** In pixels of a 640 x 480 screen, like the other sizes here. */
const PILLAR_WIDTH = 44;
const TEMPLE_PILLAR_WIDTH = 60;

const boxHeightOf = ({ height }: PixelSurface): number => Math.floor((0.94 * height) / ROWS_SHOWN);

/** The first line of the steps that the well stands on. */
export function floorOf(surface: PixelSurface): number {
  return ROWS_SHOWN * boxHeightOf(surface) + surface.down(6);
}

export class PixelScenery implements Scenery {
  readonly #surface: PixelSurface;
  /** Boxes start at multiples of this. */
  readonly #grain: number;
  readonly #boxWidth: number;
  readonly #boxHeight: number;
  readonly #well: Rect;
  readonly #floor: number;

  constructor(surface: PixelSurface) {
    this.#surface = surface;
    this.#boxHeight = boxHeightOf(surface);
    // On a composite monitor a hatch's colour goes by x mod 4, and a box must keep its colour from column to column.
    this.#grain = surface.mode.id === 'cga-mono' ? 4 : 1;
    this.#boxWidth = this.#aligned(this.#boxHeight / surface.aspect);
    this.#floor = floorOf(surface);
    const [width, height] = [BOARD_WIDTH * this.#boxWidth, BOARD_HEIGHT * this.#boxHeight];
    const room = surface.cells(layoutFor(surface.columns).well);
    this.#well = { x: this.#aligned(room.x + ((room.width - width) >> 1)), y: this.#floor - height, width, height };
  }

  temple(): void {
    const surface = this.#surface;
    this.#backdrop('temple', (picture) => {
      const { width, y: top, height } = surface.cells({ x: 0, y: 0, width: surface.columns, height: 7 });
      const [cornice, beam] = [surface.down(12), surface.down(14)];
      const beamTop = height - beam - surface.down(8);
      const frieze = {
        x: surface.across(14),
        y: top + cornice,
        width: width - 2 * surface.across(14),
        height: beamTop - cornice,
      };
      paintCourse(picture, { x: 0, y: top, width, height: cornice });
      picture.fill(frieze, INK.black);
      picture.outline(inset(frieze, 0, -1), INK.stone, surface.across(3), 1);
      const lintel = inset({ x: 0, y: beamTop, width, height: beam }, width >> 7, 0);
      paintCourse(picture, lintel, Math.ceil(lintel.width / 4));
      this.#logo(picture, frieze, surface.across(16), true);
      for (let colour = 0; colour < COLOUR_COUNT; colour++) {
        const x = (colour < 3 ? surface.across(46) : width - surface.across(46)) - (this.#boxWidth >> 1);
        const y = frieze.y + ((frieze.height - 3 * this.#boxHeight) >> 1) + (colour % 3) * this.#boxHeight;
        picture.copy(this.#boxPicture(colour), this.#aligned(x), y);
      }
      // Forty columns leave room for one slim pair only.
      const [pillar, lefts] = isNarrow(surface.columns) ? [14, [0]] : [surface.across(TEMPLE_PILLAR_WIDTH), [16, 84]];
      const y = beamTop + beam;
      for (const left of lefts.map((dots) => surface.across(dots))) {
        for (const x of [left, width - left - pillar]) {
          paintPillar(picture, { x, y, width: pillar, height: this.#floor - y }, surface.aspect);
        }
      }
    });
  }

  well(): void {
    const surface = this.#surface;
    const well = this.#well;
    this.#backdrop('well', (picture) => {
      const pillar = surface.across(PILLAR_WIDTH);
      picture.fill(inset(well, -(pillar >> 1), 0), INK.black);
      for (let y = this.#boxHeight - 1; y < well.height; y += this.#boxHeight) {
        for (let x = this.#boxWidth - 1; x < well.width - 1; x += this.#boxWidth)
          picture.plot(well.x + x, well.y + y, INK.grid);
      }
      const line = surface.down(2);
      picture.fill({ x: well.x - 8, y: well.y - line, width: well.width + 16, height: line }, INK.ceiling);
      for (const x of [well.x - pillar - 2, well.x + well.width + 1]) {
        const y = well.y - surface.down(5);
        paintPillar(picture, { x, y, width: pillar, height: this.#floor - y }, surface.aspect);
      }
      this.#logo(
        picture,
        surface.cells(layoutFor(surface.columns).logo),
        isNarrow(surface.columns) ? 4 : surface.across(5),
        false,
      );
    });
  }

  lane(column: number, fromHeight: number, toHeight: number): void {
    const { x, y } = this.#corner(column, toHeight - 1);
    this.#surface.fill(
      { x, y, width: this.#boxWidth - 1, height: (toHeight - fromHeight) * this.#boxHeight },
      INK.lane,
    );
  }

  box(look: BoxLook, column: number, height: number): void {
    const { x, y } = this.#corner(column, height);
    this.#surface.copy(this.#boxPicture(look), x, y);
  }

  tile(area: Rect, boxes: readonly Colour[]): void {
    const { x, y, width, height } = this.#surface.cells(area);
    const bottom = y + ((height + boxes.length * this.#boxHeight) >> 1) + this.#surface.down(4);
    boxes.forEach((colour, at) => {
      this.#surface.copy(
        this.#boxPicture(colour),
        this.#aligned(x + ((width - this.#boxWidth) >> 1)),
        bottom - (at + 1) * this.#boxHeight,
      );
    });
  }

  panel(area: Rect, title: string): void {
    const surface = this.#surface;
    const cells = surface.cells(area);
    const line = surface.down(2);
    const rowHeight = Math.floor(surface.height / surface.rows);
    // The title sits high in its row, so that the first row's letters do not touch its bar.
    const bar = { ...cells, y: cells.y - 2 * line, height: rowHeight + line };
    const frame = { ...bar, height: cells.height + 2 * line - (rowHeight >> 1) };
    surface.fill(inset(frame, -surface.across(2), -line), INK.black);
    surface.outline(frame, INK.frame, surface.across(2), line);
    surface.fill(bar, INK.frame);
    surface.fill({ ...bar, height: 1 }, INK.white);
    surface.transcript.cover(area, frame);
    this.#words(area, { ...bar, y: bar.y + 1 }, title, INK.black, 1);
  }

  figure(area: Rect, value: number, ink: Ink): void {
    const digits = String(value);
    const cells = this.#surface.cells(area);
    const scale = area.height > 1 && 2 * digits.length <= area.width ? 2 : 1;
    const drop = area.height > 2 ? this.#surface.down(4) : 0;
    this.#words(area, { ...cells, y: cells.y + drop }, digits, ink, scale);
  }

  meter(area: Rect, share: number): void {
    const surface = this.#surface;
    const bar = inset(surface.cells(area), 2, surface.down(6));
    surface.fill(bar, INK.night);
    surface.outline(inset(bar, -surface.across(2), -surface.down(2)), INK.stone, 1);
    surface.fill({ ...bar, width: Math.floor(share * bar.width) }, INK.good);
  }

  /** Words that belong to an area of cells, centred to the pixel in `box`. */
  #words(area: Rect, box: Rect, text: string, ink: Ink, scale: number): void {
    const surface = this.#surface;
    const [width, height] = [8 * scale * text.length, scale * surface.rom.height];
    const [x, y] = [box.x + ((box.width - width) >> 1), box.y + ((box.height - height) >> 1)];
    surface.transcript.add(area.x, area.y, text, { x, y, width, height });
    surface.glyphs(x, y, text, surface.rom, ink, scale);
  }

  #backdrop(name: string, paintBuilding: (picture: Bitmap) => void): void {
    const surface = this.#surface;
    const backdrop = surface.picture(name, surface.width, surface.height, (picture) => {
      paintNight(picture, this.#floor, surface.aspect);
      paintSteps(picture, this.#floor);
      paintBuilding(picture);
    });
    surface.copy(backdrop, 0, 0);
    surface.transcript.add(0, 0, TITLE);
  }

  /** The game's name in the middle of an area, in blocks of a width. */
  #logo(picture: Bitmap, area: Rect, width: number, bevelled: boolean): void {
    const surface = this.#surface;
    const height = surface.lines(width);
    const left = area.x + ((area.width - LOGO.width * width) >> 1);
    const top = area.y + ((area.height - BLOCK_FONT.height * height) >> 1);
    for (const { x, y, letter } of LOGO.blocks) {
      const inks = BOX_INKS[letter % COLOUR_COUNT];
      const block = surface.picture(`block ${width} ${letter}`, width, height, (blank) => {
        if (bevelled) paintBlock(blank, inks, surface.aspect);
        else blank.fill({ x: 0, y: 0, width, height }, inks.bright);
      });
      picture.copy(block, left + x * width, top + y * height);
    }
  }

  #boxPicture(look: BoxLook): Bitmap {
    const surface = this.#surface;
    return surface.picture(`box ${look}`, this.#boxWidth, this.#boxHeight, (picture) =>
      paintBox(picture, look, surface),
    );
  }

  #aligned(x: number): number {
    return this.#grain * Math.round(x / this.#grain);
  }

  #corner(column: number, height: number): { x: number; y: number } {
    return { x: this.#well.x + column * this.#boxWidth, y: this.#floor - Math.round((height + 1) * this.#boxHeight) };
  }
}
