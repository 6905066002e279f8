/** The well in characters: shaded lanes, pieces in half blocks on the walls, and whole tiles on the floor. */
import { MDA, TEXT, type Ink, type Rect } from '../../../system/index.ts';
import type { Polyomino } from '../rules/shapes.ts';
import { FLOOR_PLACES, PLACES, WALL_DEPTH } from '../rules/well.ts';
import { INK } from './inks.ts';
import { eachLogoRun } from './logo.ts';
import { squaresIn, WALL_SHARE } from './miniatures.ts';
import { perspectiveOf, type Cell, type Size } from './perspective.ts';
import { SQUARE_WIDTH, TextPainter } from './text-painter.ts';
import { groundOf, type Look, type WellView } from './well.ts';

type Tile = readonly [characters: string, ink: Ink, paper: Ink];

const inText = (text: number, mda?: Ink['mda']): Ink => ({ ...INK.background, text, mda });
const tile = (characters: string, ink: number, paper: number = TEXT.black): Tile => [
  characters,
  inText(ink),
  inText(paper),
];

/** The colours of the squares on a wall. */
const HALF_BLOCKS: Readonly<Partial<Record<Look, Ink>>> = {
  moving: inText(TEXT.yellow),
  pivot: inText(TEXT.white),
  trapped: inText(TEXT.yellow),
  fragment: inText(TEXT.grey),
  trapping: inText(TEXT.lightRed),
};

const EMPTY = tile(' · ', TEXT.darkGrey);
const FLOOR_TILES: Readonly<Partial<Record<Look | 'empty', Tile>>> = {
  moving: tile('███', TEXT.yellow),
  pivot: tile('█■█', TEXT.white),
  settled: ['[ ]', inText(TEXT.yellow), inText(TEXT.brown, MDA.normal)],
  path: tile(' · ', TEXT.yellow),
  landing: tile('[ ]', TEXT.yellow),
  flash: tile('***', TEXT.white),
};

const BARS = tile('╬', TEXT.lightRed, TEXT.red);
/** Without colours, bright bars would hide the squares that are trapped among them. */
const PLAIN_BARS = tile('╬', TEXT.grey);
const WARNING = tile('X', TEXT.white);
/** Every other lane is darker. The side walls have a colour of their own, which shows where the corners are. */
const LEVEL_LANES = [tile('█', TEXT.blue), tile('▒', TEXT.blue)];
const UPRIGHT_LANES = [tile('▒', TEXT.cyan, TEXT.blue), tile('░', TEXT.cyan)];
const PLAIN_LANES = [tile('░', TEXT.grey), tile(' ', TEXT.grey)];

/** The colour of each line of the name. */
const LOGO_BANDS = [TEXT.white, TEXT.lightCyan, TEXT.yellow, TEXT.lightRed].flatMap((text) =>
  Array<Ink>(3).fill(inText(text)),
);

/** The place that each half of a character shows, and each place's cell. */
interface Plan {
  readonly places: Uint16Array;
  readonly cells: readonly Cell[];
}

const plans = new Map<string, Plan>();

function planOf({ width, height }: Size, floor: Size): Plan {
  const name = `${width} ${height} ${floor.width}`;
  if (!plans.has(name)) {
    const cellOf = perspectiveOf({ width, height: 2 * height }, { ...floor, height: 2 * floor.height });
    const cells = Array.from({ length: PLACES }, (_, place) => cellOf(place));
    const places = new Uint16Array(2 * width * height);
    cells.forEach(({ strips, isUpright }, place) => {
      for (const { x, y, length } of strips)
        for (let at = 0; at < length; at++) places[y * width + x + at * (isUpright ? width : 1)] = place;
    });
    plans.set(name, { places, cells });
  }
  return plans.get(name)!;
}

export class CharacterPainter extends TextPainter {
  /** The well covers the rest. */
  override backdrop(): void {
    const { well } = this.layOut();
    this.fill({ ...well, x: 0, width: well.x }, INK.background);
    this.fill({ ...well, x: well.x + well.width, width: this.screen.width - well.x - well.width }, INK.background);
  }

  override well(area: Rect, floor: Rect, view: WellView): void {
    const { places, cells } = planOf(area, floor);
    for (let row = 0; row < area.height; row++) {
      let [start, run] = [0, EMPTY];
      // Neighbours that look alike are written together.
      for (let column = 0; column <= area.width; column++) {
        const upper = 2 * row * area.width + column;
        const next =
          column < area.width ? this.#tileAt(view, cells, places[upper], places[upper + area.width]) : undefined;
        if (next === run) continue;
        const [characters, ink, paper] = run;
        this.surface.put(
          area.x + start,
          area.y + row,
          characters.repeat((column - start) / characters.length),
          ink,
          paper,
        );
        [start, run] = [column, next!];
      }
    }
  }

  override title(view: WellView, isBare: boolean): Rect {
    super.title(view, true);
    const floor = this.titleFloor();
    const logo = { ...floor, y: floor.y + 1, height: LOGO_BANDS.length / 2 };
    if (!isBare) {
      this.picture('banded logo', logo, (picture) =>
        eachLogoRun(picture, (x, y, width) => picture.fill({ x, y, width, height: 1 }, LOGO_BANDS[y])),
      );
    }
    return { ...floor, y: logo.y + logo.height + 1, height: 3 };
  }

  /** MDA cannot dim a reversed row, so its ends are shaded. */
  override ghost(row: Rect): void {
    if (!this.surface.monochrome) return;
    for (const x of [row.x, row.x + row.width - 1]) this.surface.put(x, row.y, '▒', INK.ghost);
  }

  override piece(area: Rect, shape: Polyomino): void {
    // In so small a picture, each square is one dot.
    const [width, height] = [6, 4];
    const [left, top] = [
      area.x + ((area.width - SQUARE_WIDTH * width) >> 1),
      area.y + ((area.height - height + 1) >> 1),
    ];
    for (const { x, y } of squaresIn({ width, height }, shape, 1))
      this.surface.put(left + SQUARE_WIDTH * x, top + y, '[ ]', INK.settled, INK.square);
  }

  override locks(area: Rect, locks: readonly number[]): void {
    const [side, top] = [Math.round(WALL_SHARE * area.width), Math.round(WALL_SHARE * area.height)];
    const { monochrome } = this.surface;
    const [open, locked] = monochrome ? [PLAIN_LANES[0], PLAIN_BARS] : [LEVEL_LANES[0], BARS];
    for (let row = 0; row < area.height; row++) {
      const down = Math.min(row, area.height - 1 - row);
      const corner = down < top ? Math.round(((down + 0.5) * side) / top) : side + 1;
      const paint = (wall: number, x: number, length: number): void => {
        const [character, ink, paper] = locks[wall] ? locked : open;
        this.surface.put(area.x + x, area.y + row, character.repeat(length), ink, paper);
      };
      paint(3, 0, corner - 1);
      paint(1, area.width - corner + 1, corner - 1);
      if (down < top) paint(row < top ? 0 : 2, corner + 1, area.width - 2 * corner - 2);
    }
  }

  override count(wall: Rect, text: string): void {
    const label = { x: wall.x + ((wall.width - 3) >> 1), y: wall.y + (wall.height >> 1), width: 3, height: 1 };
    this.fill(label, INK.square);
    super.count(wall, text);
  }

  /** What shows two places, one above the other. */
  #tileAt({ squares, locks }: WellView, cells: readonly Cell[], upper: number, lower: number): Tile {
    if (upper < FLOOR_PLACES) return FLOOR_TILES[squares[upper] ?? 'empty'] ?? EMPTY;
    const { monochrome } = this.surface;
    const top = squares[upper] && HALF_BLOCKS[squares[upper]];
    const bottom = squares[lower] && HALF_BLOCKS[squares[lower]];
    if (top || bottom) return halfBlocks(top, bottom, monochrome);
    if (groundOf(upper, locks) === 'locked') return monochrome ? PLAIN_BARS : BARS;
    const { wall, lane, depth, isUpright } = cells[upper];
    const stripe = (lane + (wall >> 1)) % 2;
    if (!monochrome) return (isUpright ? UPRIGHT_LANES : LEVEL_LANES)[stripe];
    // Blank lanes stop short of the floor, so that it has an outline.
    return PLAIN_LANES[depth < WALL_DEPTH - 2 ? stripe : 0];
  }
}

/** A character with a square in one half or both. MDA has one level for the two, and no red for a warning. */
function halfBlocks(top: Ink | undefined, bottom: Ink | undefined, monochrome: boolean): Tile {
  const inks = [top, bottom].filter((ink) => ink !== undefined);
  const ink = monochrome ? inks.find((each) => each !== HALF_BLOCKS.trapping) : inks[0];
  if (!ink) return WARNING;
  if (top && bottom) return monochrome ? ['█', ink, INK.background] : ['▀', top, bottom];
  return [top ? '▀' : '▄', ink, INK.background];
}
