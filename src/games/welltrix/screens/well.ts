import type { Bitmap, Rect } from '../../../system/surface/bitmap.ts';
import type { Ink } from '../../../system/surface/ink.ts';
import type { PixelSurface } from '../../../system/surface/pixel-surface.ts';
import { movingSquares } from '../rules/dump.ts';
import type { WelltrixGame } from '../rules/game.ts';
import { landingOf } from '../rules/piece.ts';
import { FLOOR_PLACES, placeOf, SIDE, wallOf, wallSquare } from '../rules/well.ts';
import { INK } from './inks.ts';
import { perspectiveOf, type Part, type Perspective } from './perspective.ts';

const BLINK_TICKS = 7;

type Look = Partial<Record<Part, Ink>>;

const filled = (border: Ink, face: Ink): Look => ({
  upright: INK.background,
  level: INK.background,
  seam: border,
  border,
  face,
  cross: face,
  centre: face,
});

/** The deepest squares are only a line or two high, so each kind has a fill of its own as well as its marks. */
export const LOOKS = {
  // A line of pixels is thicker than a column of them, so it is dotted.
  open: { edge: INK.wire, upright: INK.wire, level: INK.dottedWire, seam: INK.dottedWire },
  locked: {
    ...filled(INK.lockedWall, INK.lockedWall),
    edge: INK.lock,
    upright: INK.lock,
    level: INK.lock,
    seam: INK.lock,
  },
  moving: filled(INK.square, INK.square),
  pivot: { ...filled(INK.square, INK.square), centre: INK.background },
  settled: filled(INK.square, INK.settled),
  trapped: filled(INK.trapped, INK.trapped),
  fragment: { ...filled(INK.frozen, INK.frozen), cross: INK.background, centre: INK.background },
  landing: { centre: INK.square },
  trapping: { seam: INK.lock, border: INK.lock, centre: INK.lock },
  flash: filled(INK.wire, INK.wire),
} satisfies Record<string, Look>;

/** The well in an area of the screen. */
export class WellPicture {
  readonly #perspective: Perspective;

  constructor(area: Rect, squareWidth: number, squareHeight: number) {
    this.#perspective = perspectiveOf(area, squareWidth, squareHeight);
  }

  paint(picture: Bitmap, place: number, look: Look): void {
    for (const { x, y, part } of this.#perspective[place]) {
      const ink = look[part];
      if (ink) picture.plot(x, y, ink);
    }
  }

  paintFrame(picture: Bitmap, locks: readonly number[]): void {
    this.#perspective.forEach((_, place) => {
      this.paint(
        picture,
        place,
        place >= FLOOR_PLACES && locks[wallOf(wallSquare(place).lane)] ? LOOKS.locked : LOOKS.open,
      );
    });
  }
}

const FLOOR_SHARE = 0.44;
const wells = new WeakMap<PixelSurface, WellPicture>();

/** The largest well that fits at the left of an area, with squares of whole pixels that are square on the tube. */
function wellArea(surface: PixelSurface, room: Rect): { area: Rect; width: number; height: number } {
  const lines = Math.min(room.height, Math.floor(room.width * surface.aspect)) & ~1;
  const height = Math.round((FLOOR_SHARE * lines) / SIDE);
  const width = Math.round(height / surface.aspect);
  const area = {
    x: room.x,
    y: room.y + ((room.height - lines) >> 1),
    width: 2 * Math.round((lines * width) / height / 2),
    height: lines,
  };
  return { area, width, height };
}

/** Fills the whole screen, with the well inside `room`. Returns the well's area. */
export function drawWell(surface: PixelSurface, room: Rect, game: WelltrixGame): Rect {
  const { area, width, height } = wellArea(surface, room);
  const well = wells.get(surface) ?? new WellPicture(area, width, height);
  wells.set(surface, well);
  const locked = game.locks.map((lock) => Math.min(lock, 1));
  surface.copy(
    surface.picture(`well ${locked.join()}`, surface.width, surface.height, (frame) => well.paintFrame(frame, locked)),
    0,
    0,
  );

  const { phase } = game;
  game.well.forEach((content, place) => content !== 'empty' && well.paint(surface, place, LOOKS[content]));
  if (phase.name === 'clearing' && Math.floor(game.ticks / BLINK_TICKS) % 2 === 0) {
    for (let place = 0; place < FLOOR_PLACES; place++) {
      const { rows, columns } = phase.lines;
      if (rows.includes(Math.floor(place / SIDE)) || columns.includes(place % SIDE))
        well.paint(surface, place, LOOKS.flash);
    }
  }
  for (const place of phase.name === 'falling' ? landingOf(game.well, phase.piece).map(placeOf) : []) {
    well.paint(surface, place, place < FLOOR_PLACES ? LOOKS.landing : LOOKS.trapping);
  }
  movingSquares(game).forEach((square, at) => {
    well.paint(surface, placeOf(square), at === 0 && phase.name === 'falling' ? LOOKS.pivot : LOOKS.moving);
  });
  return area;
}
