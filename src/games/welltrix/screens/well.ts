/** What is to be seen in the well, however it is painted. */
import { movingSquares, type WelltrixGame } from '../rules/game.ts';
import { landingOf, partsOf, type Piece } from '../rules/piece.ts';
import { FLOOR_PLACES, placeOf, PLACES, SIDE, wallOf, type Well } from '../rules/well.ts';

const BLINK_TICKS = 7;

export type Ground = 'floor' | 'wall' | 'locked';

/** A drop would pass over the `path`, and stop on the `landing`, or be `trapping` if that is on a wall. */
export type Look = 'moving' | 'pivot' | 'settled' | 'trapped' | 'fragment' | 'path' | 'landing' | 'trapping' | 'flash';

export interface WellView {
  readonly locks: readonly number[];
  /** What lies on each place, if anything. */
  readonly squares: readonly (Look | undefined)[];
}

/** Full lines are marked all the time that they are clearing, unless the mark `blinks`. */
export function viewOf(game: WelltrixGame, blinks: boolean): WellView {
  const { phase, locks } = game;
  const squares = game.well.map((content): Look | undefined => (content === 'empty' ? undefined : content));
  if (phase.name === 'clearing' && (!blinks || Math.floor(game.ticks / BLINK_TICKS) % 2 === 0)) {
    const { rows, columns } = phase.lines;
    for (let place = 0; place < FLOOR_PLACES; place++) {
      if (rows.includes(Math.floor(place / SIDE)) || columns.includes(place % SIDE)) squares[place] = 'flash';
    }
  }
  if (phase.name === 'falling') markDrop(squares, game.well, phase.piece);
  movingSquares(game).forEach((square, at) => {
    squares[placeOf(square)] = at === 0 && phase.name === 'falling' ? 'pivot' : 'moving';
  });
  return { locks, squares };
}

function markDrop(squares: (Look | undefined)[], well: Well, piece: Piece): void {
  const starts = partsOf(piece).flat();
  landingOf(well, piece).forEach((end, at) => {
    for (let { depth } = starts[at]; depth < end.depth; depth++) squares[placeOf({ lane: end.lane, depth })] ??= 'path';
    squares[placeOf(end)] = placeOf(end) < FLOOR_PLACES ? 'landing' : 'trapping';
  });
}

export function groundOf(place: number, locks: readonly number[]): Ground {
  return place < FLOOR_PLACES ? 'floor' : locks[wallOf(place - FLOOR_PLACES)] ? 'locked' : 'wall';
}

/**
 * A locked wall has chevrons, which tell it even on a monitor that has no colours. The point is given in lanes from
 * the wall's end, and in rows from its rim.
 */
export function isOnChevron(lanes: number, rows: number): boolean {
  return ((0.875 * Math.abs(lanes - SIDE / 2) + 0.42 * rows) & 1) === 0;
}

export type PlacePainter = (place: number, ground: Ground, look: Look | undefined) => void;

const painted = new WeakMap<object, { paint: PlacePainter; grounds: Ground[]; squares: WellView['squares'] }>();

/** Paints the places that have changed since a picture was last painted. `prepare` is called only the first time. */
export function repaint(picture: object, { locks, squares }: WellView, prepare: () => PlacePainter): void {
  const last = painted.get(picture) ?? { paint: prepare(), grounds: [], squares };
  for (let place = 0; place < PLACES; place++) {
    const ground = groundOf(place, locks);
    if (ground === last.grounds[place] && squares[place] === last.squares[place]) continue;
    last.grounds[place] = ground;
    last.paint(place, ground, squares[place]);
  }
  painted.set(picture, { ...last, squares });
}
